#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

/// Lines of a protocol, as the engine and the runner read them.
namespace assay {

[[nodiscard]] constexpr bool is_blank(char symbol) {
    return symbol == ' ' || (symbol >= '\t' && symbol <= '\r');
}

[[nodiscard]] constexpr std::string_view without_blanks(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

[[nodiscard]] inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Walks over the words of a line.
class Words {
public:
    explicit Words(std::string_view text) : rest_(without_blanks(text)) {}

    [[nodiscard]] bool empty() const { return rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] std::string_view peek() const {
        return rest_.substr(0, std::ranges::find_if(rest_, is_blank) - rest_.begin());
    }

    /// Empty at the end.
    std::string_view next() {
        const std::string_view word = peek();
        rest_ = without_blanks(rest_.substr(word.size()));
        return word;
    }

    /// Passes the next word if it is this one.
    bool skip(std::string_view word) {
        if (peek() != word) return false;
        next();
        return true;
    }

    /// The text up to the first word for which `is_end` holds, or all of it.
    template <typename Predicate>
    std::string_view until(Predicate is_end) {
        const std::string_view all = rest_;
        while (!empty() && !is_end(peek())) next();
        return without_blanks(all.substr(0, all.size() - rest_.size()));
    }

    /// The text before the word `keyword`, or all that is left. The keyword is passed too.
    std::string_view before(std::string_view keyword) {
        const std::string_view text = until([keyword](std::string_view word) { return word == keyword; });
        next();
        return text;
    }

private:
    std::string_view rest_;
};

}  // namespace assay
