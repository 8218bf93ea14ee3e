#include "cli/fastchess/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/fastchess/draft.hpp"
#include "cli/fastchess/engines.hpp"
#include "notation/words.hpp"
#include "platform/cpus.hpp"
#include "platform/interrupt.hpp"
#include "run/start.hpp"
#include "support/command.hpp"
#include "support/spelling.hpp"

namespace assay::runner::fastchess {
namespace {

constexpr int exit_failure = 1;

constexpr auto refused_flags = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"-config", R"(every run keeps a journal in its folder, and "matchrunner resume DIR" carries it on)"},
    {"-show-latency", "-pgnout latency=true gives the latency of each move"},
    {"--compliance", R"(with arguments, put the engine in a .json file, and run "matchrunner check FILE")"},
    {"-bookmode", "give the engines one book with -openings"},
    {"-engines", "their names are in engines.json"},
    {"-outcomeinterval", "report.html in the run's folder counts how the games ended"},
    {"-resultformat", "the table's columns are fixed, and result.json in the run's folder has every figure"},
});

std::vector<DialectFlag> dialect_flags() {
    std::vector<DialectFlag> flags(play_flags().begin(), play_flags().end());
    flags.insert(flags.end(), report_flags().begin(), report_flags().end());
    return flags;
}

Lines dialect_help() {
    Lines lines{"Usage: matchrunner -engine cmd=ENGINE -engine cmd=ENGINE -each tc=10+0.1 [FLAG...]", "",
                "These flags, their defaults and the lines printed are those of fastchess and cutechess-cli.",
                "The page fastchess.md lists the differences, and --help has matchrunner's own flags.", ""};
    for (const DialectFlag& flag : dialect_flags())
        lines.push_back("  " + std::string(without_blanks(fmt::format("{:<20}{}", flag.name, flag.takes))));
    return lines;
}

void read_clause(const Clause& clause, Draft& draft) {
    std::vector<std::string> names;
    for (const DialectFlag& flag : dialect_flags()) {
        if (flag.name == clause.flag) return flag.read(clause, draft);
        names.emplace_back(flag.name);
    }
    for (const auto& [name, instead] : refused_flags) {
        if (name == clause.flag) throw std::runtime_error(fmt::format("{} is not supported: {}", name, instead));
    }
    const std::optional<std::string> meant = closest_name(clause.flag, names);
    throw std::runtime_error(
        fmt::format("unknown flag {} ({})", clause.flag,
                    meant ? "did you mean " + *meant + '?' : "-help lists those that go with -engine"));
}

std::vector<Entrant> entrants_of(const Draft& draft) {
    if (draft.engines.size() < 2 || draft.engines.size() > most_engines) {
        throw std::runtime_error(fmt::format("give -engine from 2 to {} times", most_engines));
    }
    std::vector<Entrant> entrants;
    std::set<std::string> names;
    for (std::vector<Setting> settings : draft.engines) {
        settings.insert(settings.end(), draft.each.begin(), draft.each.end());
        std::string& name = entrants.emplace_back(read_entrant(std::move(settings))).spec.name;
        const std::string given = name;
        for (int copy = 2; !names.insert(name).second; ++copy) name = fmt::format("{}_{}", given, copy);
    }
    return entrants;
}

void settle_games(Draft& draft) {
    RunConfig& config = draft.config;
    if (draft.rounds * draft.games > most_games) throw std::runtime_error("-rounds times -games is too many games");
    config.games = draft.rounds * draft.games;
    // fastchess takes a large -games for the rounds, and cutechess-cli allows both to be large.
    if (draft.games > 2 && draft.rounds <= 2) std::swap(draft.games, draft.rounds);
    const bool shares_openings = draft.games % 2 == 0;
    config.paired = shares_openings && draft.reports_pairs && config.output.style == OutputStyle::fastchess &&
                    config.scoring.model != "bayesian";
    config.pairing.repeats_unpaired = shares_openings && !config.paired;
}

RunSetup setup_of(Draft draft) {
    RunConfig& config = draft.config;
    config.engines = entrants_of(draft);
    settle_games(draft);
    if (const auto cpus = std::ssize(platform::allowed_cpus());
        config.workers > cpus && !draft.forces_concurrency && !draft.mpi) {
        throw std::runtime_error(fmt::format("-concurrency {}: there are only {} CPUs (-force-concurrency goes ahead)",
                                             config.workers, cpus));
    }
    // The engine named first has White first, and a match's results are its own: it is the challenger.
    if (config.engines.size() == 2) {
        std::swap(config.engines[0], config.engines[1]);
        return {std::move(config), Match()};
    }
    if (config.scoring.sprt) throw std::runtime_error("-sprt needs exactly two engines");
    config.pairing.reverses_colours = !config.pairing.reverses_colours;
    Tournament tournament;
    tournament.gauntlet = draft.is_gauntlet;
    if (draft.is_gauntlet) tournament.more_seeds = draft.seeds - 1;
    return {std::move(config), tournament};
}

/// An option that the engine does not take is passed over, with the warning that frameworks look for.
void inspect_options(Entrant& engine, const EngineProfile& profile, bool is_strict, Console& console) {
    std::vector<EngineOption> taken = settled_options(profile, engine.spec.options);
    for (const EngineOption& option : std::vector(taken)) {
        try {
            check_options(profile, engine.spec.name, std::span(&option, 1));
        } catch (const std::invalid_argument& error) {
            console.print({profile.find(option.name)
                               ? fmt::format("Warning; Invalid value for option {}; {}", option.name, option.value)
                               : fmt::format("Warning; {} doesn't have option {}", engine.spec.name, option.name)});
            if (is_strict) throw;
            console.warn_of_result(fmt::format("{}, and plays without it", error.what()));
            std::erase(taken, option);
        }
    }
    for (const char* name : {"Threads", "Hash"}) {
        const EngineOption* given = find_option(taken, name);
        if (const DeclaredOption* declared = profile.find(name))
            engine.facts[name] = given ? given->value : declared->default_value;
    }
}

int play_clauses(const std::vector<Clause>& clauses, Console& console) {
    Draft draft;
    for (const Clause& clause : clauses) read_clause(clause, draft);
    const DialectOutput dialect = draft.config.output.dialect;
    RunRequest request{setup_of(draft), draft.folder, draft.mpi};
    request.emptied = draft.emptied;
    request.inspect = [&](RunSetup& /*setup*/, Entrant& engine, const EngineProfile& profile) {
        inspect_options(engine, profile, dialect.is_strict, console);
    };
    if (dialect.is_for_framework) console.hush();
    if (draft.games_overruled > 0 && draft.games == 2) {
        console.warn(fmt::format("-repeat puts -games {} back to 2, as in fastchess: -rounds gives the number of pairs",
                                 draft.games_overruled));
    }
    if (draft.config.openings.pools.empty())
        console.warn("without -openings, every game begins from the standard position");
    return start_run(std::move(request), console);
}

}  // namespace

bool is_spoken_in(const std::vector<std::string>& words) {
    if (words.empty() || std::ranges::count(words, "--help") + std::ranges::count(words, "--version") > 0) return false;
    const std::string& first = words[0];
    const bool has_one_dash = first.size() > 2 && first[0] == '-' && first[1] != '-';
    const auto is_named_first = [&first](const DialectFlag& flag) { return flag.name == first; };
    return std::ranges::count(words, "-engine") > 0 || first == "-help" ||
           (has_one_dash && std::ranges::any_of(dialect_flags(), is_named_first)) ||
           std::ranges::any_of(refused_flags, [&first](const auto& flag) { return flag.first == first; });
}

int run(const std::vector<std::string>& words) {
    Console console;
    if (std::ranges::count(words, "-help") > 0) {
        console.print(dialect_help());
        return 0;
    }
    try {
        const int status = play_clauses(clauses_of(words), console);
        return status == exit_bad_usage ? exit_failure : status;
    } catch (const std::exception& error) {
        console.error(error.what());
        return was_interrupted() ? exit_interrupted : exit_failure;
    }
}

}  // namespace assay::runner::fastchess
