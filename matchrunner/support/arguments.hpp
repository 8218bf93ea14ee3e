#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/command.hpp"

namespace assay::runner {

/// The whole text as a finite number.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
/// As a POSIX shell parts them, with quotes and backslashes.
[[nodiscard]] std::vector<std::string> shell_words(const std::string& text);

/// One value of a flag; for a switch, an empty one.
struct Setting {
    std::string flag;
    std::string value;
    std::string origin{};  ///< Such as a file and a line; empty for the command line.
};

/// A command line, checked against a command's flags. Every refusal names the flag and what was given.
class Arguments {
public:
    Arguments(const Command& command, const std::vector<std::string>& words);

    /// The same operands, with these in place of the flags. Each must be a flag of the command.
    [[nodiscard]] Arguments with_flags(const std::vector<Setting>& settings) const;
    /// What came from the command line.
    [[nodiscard]] const std::vector<Setting>& typed() const { return typed_; }
    [[nodiscard]] bool was_typed(std::string_view flag) const;

    [[nodiscard]] const Command& command() const { return *command_; }
    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
    /// Whether the command has such a flag at all.
    [[nodiscard]] bool offers(std::string_view flag) const { return command_->find(flag) != nullptr; }
    /// Whether the user gave it.
    [[nodiscard]] bool has(std::string_view flag) const { return values_.contains(flag); }
    /// The flags that were given more than once.
    [[nodiscard]] const std::vector<std::string>& repeated() const { return repeated_; }

    /// What was given last, or else the default, or else nothing.
    [[nodiscard]] std::string text(std::string_view flag) const;
    /// The same, but it throws in place of giving nothing.
    [[nodiscard]] std::string required(std::string_view flag) const;
    /// Everything that was given, or else the words of the default.
    [[nodiscard]] std::vector<std::string> list(std::string_view flag) const;
    [[nodiscard]] std::int64_t integer(std::string_view flag, std::int64_t min, std::int64_t max) const;
    [[nodiscard]] int small_integer(std::string_view flag, int min, int max) const;
    /// "MIN-MAX", or one number for both, from 0 to `max`.
    [[nodiscard]] std::pair<int, int> range(std::string_view flag, int max) const;
    [[nodiscard]] double number(std::string_view flag, double min, double max) const;

    /// To throw: "--flag value: why".
    [[nodiscard]] std::runtime_error refusal(std::string_view flag, std::string_view why) const;

private:
    void check_values() const;
    void check_operands() const;

    const Command* command_;
    std::vector<std::string> operands_;
    std::vector<std::string> repeated_;
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
    std::vector<Setting> typed_;
    /// Of each flag's last value.
    std::map<std::string, std::string, std::less<>> origins_;
};

}  // namespace assay::runner
