#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assay::runner {

class Arguments;

/// One option. Parsing, defaults, --help, the manual page and shell completion all come from these.
struct Flag {
    enum class Arity {
        one,       ///< A switch if there is no `value`. Given twice, the last counts.
        repeated,  ///< --option A --option B
        list,      ///< --pgn A B
    };

    std::string_view name;     ///< Without the dashes.
    std::string_view value{};  ///< "N", "FILE", "DIR", or choices such as "abort|forfeit", which are enforced.
    std::string_view help{};
    std::string_view fallback{};  ///< The default, as it would be typed.
    Arity arity = Arity::one;
};

struct FlagGroup {
    std::string_view title;
    std::vector<Flag> flags;

    [[nodiscard]] FlagGroup with(std::initializer_list<Flag> more) const;
    /// Only the named flags.
    [[nodiscard]] FlagGroup only(std::initializer_list<std::string_view> names) const;
    [[nodiscard]] FlagGroup with_fallback(std::string_view name, std::string_view fallback) const;
};

struct Command {
    std::string_view name;      ///< Empty for the match, which needs no word.
    std::string_view operands;  ///< "HEAD CANDIDATE"
    std::size_t min_operands = 0;
    std::size_t max_operands = 0;
    std::string_view summary;
    std::vector<FlagGroup> groups;
    /// Returns the exit status. An exception becomes "error: ..." and `exit_bad_usage`.
    int (*run)(const Arguments&) = nullptr;
    std::string_view program = "matchrunner";

    [[nodiscard]] const Flag* find(std::string_view flag) const;
    /// "matchrunner odds ENGINE"
    [[nodiscard]] std::string usage() const;
    /// What --help prints, with `notes` between the summary and the flags. scripts/packaging/manuals reads it.
    [[nodiscard]] std::string help(std::string_view notes = {}) const;
};

inline constexpr std::size_t any_number = static_cast<std::size_t>(-1);
inline constexpr int exit_bad_usage = 2;

/// The section "Commands" of a program's --help. It leaves out a command without a name.
[[nodiscard]] std::string commands_help(std::span<const Command> commands);

}  // namespace assay::runner
