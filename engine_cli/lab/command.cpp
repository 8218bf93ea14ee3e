#include "lab/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>
#include <limits>
#include <ostream>
#include <stdexcept>
#include <thread>

namespace assay::lab {
namespace {

namespace po = boost::program_options;

template <class Number>
Number parse_in_range(std::string_view name, const std::string& text, Number min, Number max) {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error == std::errc{} && stop == end && value >= min && value <= max) return value;
    throw std::runtime_error(fmt::format("--{} {}: expected a {} from {} to {}", name, text,
                                         std::is_integral_v<Number> ? "whole number" : "number", min, max));
}

void print_overview(std::span<const Command> table, std::ostream& out) {
    out << "Usage: assay-lab COMMAND [options]\n\nTunes, trains and measures the Assay engine.\n\nCommands:\n";
    for (const Command& command : table) out << fmt::format("  {:<12}{}\n", command.name, command.summary);
    out << "\n`assay-lab COMMAND --help` lists a command's options.\n";
}

void print_command_help(const Command& command, std::ostream& out) {
    out << fmt::format("Usage: assay-lab {} [options] {}\n\n{}.\n\nOptions:\n", command.name, command.operands,
                       command.summary);
    for (const Option& option : command.options) {
        const std::string fallback = option.fallback.empty() ? "" : " (default: " + option.fallback + ")";
        out << fmt::format("  --{:<22}  {}{}\n", option.name + " " + option.value, option.help, fallback);
    }
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    po::options_description known;
    for (const Option& option : command.options) {
        if (option.value.empty()) {
            known.add_options()(option.name.c_str(), "");
        } else {
            known.add_options()(option.name.c_str(), po::value<std::string>());
        }
    }
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    const po::parsed_options parsed = po::command_line_parser(words).options(known).style(style).run();

    Arguments::Values values;
    std::vector<std::string> operands;
    for (const po::option& given : parsed.options) {
        const std::string value = given.value.empty() ? "" : given.value.front();
        if (given.string_key.empty()) {
            operands.push_back(value);
        } else if (!values.emplace(given.string_key, value).second) {
            throw std::runtime_error("--" + given.string_key + " is given twice");
        }
    }
    for (const Option& option : command.options) {
        if (!option.fallback.empty()) values.emplace(option.name, option.fallback);
    }
    if (command.operands.empty() && !operands.empty()) {
        throw std::runtime_error("unexpected argument \"" + operands.front() + "\"");
    }
    if (!command.operands.empty() && operands.empty()) {
        throw std::runtime_error(command.name + " needs " + command.operands);
    }
    return {std::move(values), std::move(operands)};
}

bool asks_for_help(const std::string& word) {
    return word == "--help" || word == "-h";
}

void dispatch_command(std::span<const Command> table, const std::vector<std::string>& words, const Console& console) {
    const auto command = std::ranges::find(table, words.front(), &Command::name);
    if (asks_for_help(words.front())) {
        print_overview(table, console.out);
    } else if (words.front() == "--version") {
        console.out << "assay-lab " ASSAY_LAB_VERSION "\n";
    } else if (command == table.end()) {
        throw std::runtime_error("unknown command \"" + words.front() + "\" (see assay-lab --help)");
    } else if (std::ranges::any_of(words, asks_for_help)) {
        print_command_help(*command, console.out);
    } else {
        command->run(parse_arguments(*command, {words.begin() + 1, words.end()}), console);
    }
}

}  // namespace

const std::string& Arguments::text(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) throw std::runtime_error(fmt::format("--{} is required", name));
    return found->second;
}

std::int64_t Arguments::integer(std::string_view name, std::int64_t min, std::int64_t max) const {
    return parse_in_range(name, text(name), min, max);
}

double Arguments::number(std::string_view name, double min, double max) const {
    return parse_in_range(name, text(name), min, max);
}

std::shared_ptr<const nnue::Network> Arguments::network(std::string_view name) const {
    return has(name) ? nnue::load_network(text(name)) : nullptr;
}

int Arguments::threads() const {
    if (has("threads")) return static_cast<int>(integer("threads", 1, 1024));
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::uint64_t Arguments::seed() const {
    return parse_in_range<std::uint64_t>("seed", text("seed"), 0, std::numeric_limits<std::uint64_t>::max());
}

Option threads_option() {
    return {"threads", "N", "", "Threads to work on (default: one for each core)"};
}

Option seed_option() {
    return {"seed", "N", "1", "Seed of every random choice"};
}

int run_command_line(std::span<const Command> table, const std::vector<std::string>& words, const Console& console) {
    if (words.empty()) {
        print_overview(table, console.progress);
        return 2;
    }
    try {
        dispatch_command(table, words, console);
        return 0;
    } catch (const std::exception& error) {
        console.progress << "error: " << error.what() << '\n';
        return 2;
    }
}

}  // namespace assay::lab
