#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

/// The command line of fastchess and cutechess-cli.
namespace assay::runner::fastchess {

/// One word after a flag: "tc=10+0.1", or "ponder". Every refusal names the flag and the word.
struct Setting {
    std::string flag;
    std::string key;  ///< Empty for a flag's plain value.
    std::string value;
    bool is_bare = false;  ///< It has no "=".

    [[nodiscard]] std::int64_t integer(std::int64_t min, std::int64_t max) const;
    [[nodiscard]] int count(int min = 0, int max = 1'000'000) const { return static_cast<int>(integer(min, max)); }
    [[nodiscard]] double number(double min, double max) const;
    /// "true", "false", or a bare key for true.
    [[nodiscard]] bool truth() const;
    /// The value's place among these.
    [[nodiscard]] std::size_t choice(std::initializer_list<std::string_view> choices) const;
    /// The value, which must not be empty.
    [[nodiscard]] const std::string& text() const;

    [[nodiscard]] std::runtime_error refusal(std::string_view why) const;
};

/// A flag, and the words up to the next.
struct Clause {
    std::string flag;
    std::vector<std::string> words;

    /// For a flag that takes no word: true.
    [[nodiscard]] bool alone() const;
    /// For a flag that takes one word.
    [[nodiscard]] Setting only() const;
    /// For a flag that takes these keys. One that ends in a dot stands for all that begin with it.
    [[nodiscard]] std::vector<Setting> settings(const std::vector<std::string>& keys) const;
};

[[nodiscard]] std::vector<Clause> clauses_of(const std::vector<std::string>& words);

}  // namespace assay::runner::fastchess
