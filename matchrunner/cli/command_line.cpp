#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/fastchess/dialect.hpp"
#include "cli/presets.hpp"
#include "platform/interrupt.hpp"
#include "platform/terminal.hpp"
#include "report/console.hpp"
#include "support/arguments.hpp"
#include "support/spelling.hpp"
#include "workers/cluster.hpp"

namespace assay::runner {
namespace {

std::string help_text(const Command& command) {
    if (!command.name.empty()) return command.help();
    return command.help(
        "An engine is a path, a name on PATH, or a .json file. It may speak UCI or xboard.\n"
        "Each of the other commands has its own --help.\n"
        "The command lines of fastchess and cutechess-cli work as they are: see -help.\n\n" +
        commands_help(command_table()));
}

/// A match needs no word, so a mistyped command would be taken for an engine.
std::string command_hint(const std::vector<std::string>& words) {
    std::vector<std::string> names;
    for (const Command& command : command_table()) names.emplace_back(command.name);
    std::error_code unreachable;
    if (words.empty() || words[0].size() < 4 || std::filesystem::exists(words[0], unreachable)) return {};
    const std::optional<std::string> meant = closest_name(words[0], names);
    return meant && *meant != words[0] ? fmt::format(" (did you mean \"matchrunner {}\"?)", *meant) : "";
}

bool has_word(const std::vector<std::string>& words, std::string_view word) {
    return std::ranges::count(words, word) > 0;
}

int dispatch(std::vector<std::string> words) {
    if (words.size() == 2 && words[0] == "--compliance") words[0] = "check";
    if (words == std::vector<std::string>{"-version"}) words[0] = "--version";
    if (fastchess::is_spoken_in(words)) return fastchess::run(words);
    const std::vector<Command>& table = command_table();
    const auto named =
        words.empty() ? table.end() : std::ranges::find(table.begin() + 1, table.end(), words[0], &Command::name);
    const Command& command = named == table.end() ? table.front() : *named;
    if (named != table.end()) words.erase(words.begin());
    if (has_word(words, "--help") || has_word(words, "-h")) {
        std::fputs(help_text(command).c_str(), stdout);
        return 0;
    }
    if (has_word(words, "--version")) {
        std::puts("matchrunner (Assay) " ASSAY_VERSION);
        return 0;
    }
    return command.run(with_presets(Arguments(command, words)));
}

/// Not for a command that looks at stored runs, which keep the settings that they began with.
Command taking_presets(Command command) {
    command.groups.push_back(preset_flags());
    return command;
}

/// A reader that stopped early, as `head` does, is not an error.
void check_stdout() {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
    if (!platform::stdout_is_pipe()) throw std::runtime_error("cannot write to standard output");
}

}  // namespace

const std::vector<Command>& command_table() {
    static const std::vector<Command> table{
        taking_presets(match_command()),
        taking_presets(screen_command()),
        taking_presets(revisions_command()),
        init_command(),
        runs_command(),
        resume_command(),
        report_command(),
        taking_presets(openings_command()),
        taking_presets(selfplay_command()),
        taking_presets(odds_command()),
        taking_presets(tournament_command()),
        taking_presets(spsa_command()),
        taking_presets(suite_command()),
        taking_presets(check_command()),
    };
    return table;
}

int run_command_line(const std::vector<std::string>& words) {
    // It outlives the error message, which the launcher might otherwise never pass on.
    std::optional<ClusterMembership> cluster;
    try {
        if (has_word(words, "--mpi") && !has_word(words, "--help")) cluster.emplace();
        handle_signals();
        if (cluster && !cluster->is_leader()) {
            serve_cluster();
            return 0;
        }
        const int status = dispatch(words);
        check_stdout();
        return status;
    } catch (const std::exception& error) {
        const std::string message = error.what() + command_hint(words);
        std::fputs(("error: " + message + '\n').c_str(), stderr);
        if (has_word(words, "--json")) Console(true).event("error", {{"message", message}});
        return was_interrupted() ? exit_interrupted : exit_bad_usage;
    }
}

}  // namespace assay::runner
