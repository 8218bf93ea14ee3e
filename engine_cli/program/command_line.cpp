#include "program/command_line.hpp"

#include "api/text.hpp"
#include "notation/words.hpp"

namespace assay::program {
namespace {

/// Such as 256m, 2g or 64MB. A bare number counts mebibytes.
std::string megabytes_in(const std::string& size) {
    const std::size_t digits = std::min(size.find_first_not_of("0123456789"), size.size());
    const std::optional<std::uint32_t> number = to_number<std::uint32_t>(size.substr(0, digits));
    const auto has_unit = [unit = size.substr(digits)](const std::string& letter) {
        return std::ranges::any_of(std::array{"", "b", "ib"},
                                   [&](const char* ending) { return equal_ignoring_case(unit, letter + ending); });
    };
    if (number && (digits == size.size() || has_unit("m"))) return std::to_string(*number);
    if (number && has_unit("g")) return std::to_string(std::uint64_t{*number} * 1024);
    if (number && has_unit("k")) return std::to_string(*number / 1024);
    throw std::invalid_argument("--hash takes a size such as 256m or 2g, not " + in_quotes(size));
}

struct Flag {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
    void (*apply)(CommandLine&, const std::string& value);
};

constexpr std::array flags{
    Flag{"--hash", "SIZE", "Size of the hash table, such as 256m or 2g",
         [](CommandLine& line, const std::string& size) { line.options.emplace_back("Hash", megabytes_in(size)); }},
    Flag{"--cpus", "N", "Search threads",
         [](CommandLine& line, const std::string& threads) { line.options.emplace_back("Threads", threads); }},
    Flag{"--logfile", "FILE", "Append all input and output to FILE; - is no log, the default",
         [](CommandLine& line, const std::string& file) { line.log_file = file == "-" ? "" : file; }},
    Flag{"--book", "FILE", "Play from this Polyglot book",
         [](CommandLine& line, const std::string& file) {
             line.options.insert(line.options.end(), {{"BookFile", file}, {"OwnBook", "true"}});
         }},
    Flag{"--egtbpath", "DIR", "Folders of Syzygy tables, separated as in PATH",
         [](CommandLine& line, const std::string& folders) { line.options.emplace_back("SyzygyPath", folders); }},
    Flag{"--version", "", "Print the version", [](CommandLine& line, const std::string&) { line.version = true; }},
    Flag{"--help", "", "Print this help", [](CommandLine& line, const std::string&) { line.help = true; }},
};

const Flag& find_flag(std::string_view name) {
    const auto flag = std::ranges::find(flags, name == "-h" ? "--help" : name, &Flag::name);
    if (flag == flags.end()) throw std::invalid_argument("unknown flag " + in_quotes(name) + " (see --help)");
    return *flag;
}

std::string help_row(std::string term, std::string_view text) {
    constexpr std::size_t column = 28;
    term.resize(std::max(column, term.size() + 2), ' ');
    return term.insert(0, "  ").append(text).append("\n");
}

}  // namespace

CommandLine parse_command_line(std::span<const std::string> arguments) {
    CommandLine line;
    for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
        if (!argument->starts_with('-')) {
            // OpenBench follows its command with "quit".
            if (*argument != "quit" || line.command.empty()) line.command.append(*argument).append(" ");
            continue;
        }
        const std::size_t sign = argument->find('=');
        const Flag& flag = find_flag(argument->substr(0, sign));
        if (sign != std::string::npos || flag.value_name.empty()) {
            flag.apply(line, argument->substr(sign + 1));
        } else if (++argument != arguments.end()) {
            flag.apply(line, *argument);
        } else {
            throw std::invalid_argument(std::string(flag.name) + " needs a value");
        }
    }
    const std::string_view command = Words(line.command).next();
    // Some GUIs name the protocol on the command line, where it is not needed.
    if (is_one_of(command, {"", "uci", "xboard"})) {
        line.command.clear();
    } else if (!is_one_of(command, {"bench", "genfens"})) {
        throw std::invalid_argument("unknown command " + in_quotes(command) + " (see --help)");
    }
    return line;
}

std::string help_text(const Options& options) {
    std::string text =
        "Usage: assay [options] [COMMAND]\n\n"
        "A chess engine. With no command it speaks UCI or xboard, whichever its input starts with.\n\nCommands:\n";
    text += help_row("bench [DEPTH]", "Search fixed positions, and print the nodes and the speed");
    text += help_row("genfens N", "Print N random, roughly level positions; takes seed S, book FILE and plies P");
    text += "\nOptions:\n";
    for (const Flag& flag : flags)
        text += help_row(std::string(flag.name).append(" ").append(flag.value_name), flag.help);
    text += "\nEngine options, set through the protocol:\n";
    for (const Option& option : options.all()) {
        text += help_row(option.name, option.help + (option.value.empty() ? "" : " (default " + option.value + ")"));
    }
    return text;
}

}  // namespace assay::program
