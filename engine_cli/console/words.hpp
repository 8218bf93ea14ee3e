#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace assay::console {

/// Reads a command word by word.
class Words {
public:
    explicit Words(std::string_view line) : rest_(trimmed(line)) {}

    [[nodiscard]] bool empty() const { return rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] std::string_view peek() const { return {rest_.begin(), std::ranges::find_if(rest_, is_blank)}; }

    /// The next word, or an empty one at the end.
    std::string_view next() {
        const std::string_view word = peek();
        rest_ = trimmed(rest_.substr(word.size()));
        return word;
    }

    /// The text before the word `keyword`, or all that is left. The keyword is consumed too.
    std::string_view until(std::string_view keyword) {
        const std::string_view all = rest_;
        while (!empty()) {
            const std::size_t length = all.size() - rest_.size();
            if (next() == keyword) return trimmed(all.substr(0, length));
        }
        return all;
    }

private:
    static bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

    static std::string_view trimmed(std::string_view text) {
        while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
        while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
        return text;
    }

    std::string_view rest_;
};

[[nodiscard]] inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

}  // namespace assay::console
