#include "lab/program/command_line.hpp"

#include <algorithm>
#include <iostream>

#include "lab/data/command.hpp"
#include "lab/export/command.hpp"
#include "lab/fail_high/command.hpp"
#include "lab/policy/command.hpp"
#include "lab/pool/command.hpp"
#include "lab/speed/command.hpp"
#include "lab/suites/command.hpp"
#include "lab/train/command.hpp"
#include "lab/tune/command.hpp"
#include "lab/wdl/command.hpp"

namespace assay::lab {
namespace {

std::string overview(std::span<const Command> table) {
    return "Usage: assay-lab COMMAND [options]\n\nTunes, trains and measures the Assay engine.\n\n" +
           runner::commands_help(table) + "\n`assay-lab COMMAND --help` lists a command's options.\n";
}

bool asks_for_help(const std::string& word) {
    return word == "--help" || word == "-h";
}

int dispatch_command(std::span<const Command> table, const std::vector<std::string>& words) {
    const auto command = std::ranges::find(table, words.front(), &Command::name);
    if (asks_for_help(words.front())) {
        std::cout << overview(table);
    } else if (words.front() == "--version") {
        std::cout << "assay-lab " ASSAY_LAB_VERSION "\n";
    } else if (command == table.end()) {
        throw std::runtime_error("unknown command \"" + words.front() + "\" (see assay-lab --help)");
    } else if (std::ranges::any_of(words, asks_for_help)) {
        std::cout << command->help();
    } else {
        const Arguments arguments(*command, {words.begin() + 1, words.end()});
        if (!arguments.repeated().empty()) throw std::runtime_error("--" + arguments.repeated()[0] + " is given twice");
        return command->run(arguments);
    }
    return 0;
}

}  // namespace

std::vector<Command> commands() {
    std::vector<Command> table{tune_command(),   data_command(),      export_command(), train_command(),
                               speed_command(),  fail_high_command(), policy_command(), pool_command(),
                               suites_command(), wdl_command()};
    for (Command& command : table) command.program = "assay-lab";
    return table;
}

int run_command_line(std::span<const Command> table, const std::vector<std::string>& words) {
    if (words.empty()) {
        std::cerr << overview(table);
        return runner::exit_bad_usage;
    }
    try {
        return dispatch_command(table, words);
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        return runner::exit_bad_usage;
    }
}

}  // namespace assay::lab
