#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/nnue/network.hpp"

namespace assay::lab {

struct Option {
    std::string name;      ///< Without the dashes.
    std::string value;     ///< What the help calls the value; empty for a switch.
    std::string fallback;  ///< The default; empty for none.
    std::string help;
};

/// A parsed command line. A missing or unusable value throws an error that names its option.
class Arguments {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Arguments(Values values, std::vector<std::string> operands)
        : values_(std::move(values)), operands_(std::move(operands)) {}

    [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    [[nodiscard]] const std::string& text(std::string_view name) const;
    [[nodiscard]] std::int64_t integer(std::string_view name, std::int64_t min, std::int64_t max) const;
    [[nodiscard]] double number(std::string_view name, double min, double max) const;
    /// The net in the file that the option names, or null if it was not given.
    [[nodiscard]] std::shared_ptr<const nnue::Network> network(std::string_view name) const;

    /// The values of `threads_option()` and `seed_option()`.
    [[nodiscard]] int threads() const;
    [[nodiscard]] std::uint64_t seed() const;

private:
    Values values_;
    std::vector<std::string> operands_;
};

[[nodiscard]] Option threads_option();
[[nodiscard]] Option seed_option();

struct Console {
    std::ostream& out;       ///< Results.
    std::ostream& progress;  ///< Progress, warnings and errors.
};

struct Command {
    std::string name;
    std::string operands;  ///< Such as "FILE...", of which one at least is then required; empty if it takes none.
    std::string summary;
    std::vector<Option> options;
    void (*run)(const Arguments&, const Console&);  ///< Throws to fail.
};

/// Every command of `assay-lab`.
[[nodiscard]] std::vector<Command> commands();

/// Runs the command that `words` (argv without the program) asks for. Returns the exit status: 0, or 2 on any error.
int run_command_line(std::span<const Command> table, const std::vector<std::string>& words, const Console& console);

}  // namespace assay::lab
