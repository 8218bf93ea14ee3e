#include "cli/read_config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "cli/bundled_pool.hpp"
#include "cli/read_budget.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_extras.hpp"
#include "cli/read_limits.hpp"
#include "cli/read_pool.hpp"
#include "endgame/syzygy.hpp"
#include "notation/numbers.hpp"
#include "notation/records.hpp"
#include "platform/system.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

constexpr int most_plies = 1'000'000;
constexpr double longest_timeout = 1'000'000;

/// Whole numbers from 0 to `most`, or nothing.
std::vector<int> integer_fields(std::string_view text, char separator, int most) {
    std::vector<int> fields;
    for (const std::string& field : split(text, separator)) {
        const std::optional<std::int64_t> value = parse_integer(field);
        if (!value || *value < 0 || *value > most) return {};
        fields.push_back(static_cast<int>(*value));
    }
    return fields;
}

std::uint64_t read_seed(const Arguments& arguments) {
    if (!arguments.has("opening-seed")) return std::random_device()();
    const std::optional<std::uint64_t> seed = to_number<std::uint64_t>(arguments.text("opening-seed"));
    if (!seed) throw arguments.refusal("opening-seed", "must be a whole number from 0 to 2^64 - 1");
    return *seed;
}

void read_adjudication(const Arguments& arguments, GameRules& rules) {
    if (arguments.has("resign")) {
        const std::vector<int> fields = integer_fields(arguments.text("resign"), ':', 30'000);
        if (fields.size() != 2 || fields[0] == 0 || fields[1] == 0) {
            throw arguments.refusal("resign", "must be MOVES:CP, each from 1 to 30000, such as 3:600");
        }
        rules.resign = {fields[0], fields[1]};
    }
    if (arguments.has("draw")) {
        const std::vector<int> fields = integer_fields(arguments.text("draw"), ':', 30'000);
        if (fields.size() != 3 || fields[1] == 0) {
            throw arguments.refusal("draw", "must be FROM:MOVES:CP with at least one move, such as 40:8:10");
        }
        rules.draw = {fields[0], fields[1], fields[2]};
    }
    if (!arguments.has("syzygy")) return;
    for (const std::string& folder : split(arguments.text("syzygy"), platform::list_separator)) {
        if (folder.empty()) continue;
        if (!rules.syzygy_path.empty()) rules.syzygy_path += platform::list_separator;
        rules.syzygy_path += absolute_path(folder);
    }
    try {
        Tablebases::check(rules.syzygy_path);
    } catch (const std::runtime_error& error) {
        throw arguments.refusal("syzygy", error.what());
    }
}

std::string optional_path(const Arguments& arguments, std::string_view flag) {
    return arguments.has(flag) ? absolute_path(arguments.text(flag)) : "";
}

}  // namespace

OpeningConfig read_openings(const Arguments& arguments) {
    OpeningConfig openings;
    for (const std::string& pool : arguments.list("pgn")) openings.pools.push_back({pool, ""});
    constexpr int longest = static_cast<int>(max_game_plies);
    const std::vector<int> range = integer_fields(arguments.text("opening-plies"), '-', longest);
    if (range.empty() || range.size() > 2 || range.front() > range.back()) {
        throw arguments.refusal("opening-plies", fmt::format("must be MIN-MAX, with 0 <= MIN <= MAX <= {}", longest));
    }
    read_opening_order(arguments, openings);
    openings.min_plies = range.front();
    openings.max_plies = range.back();
    openings.seed = read_seed(arguments);
    openings.reader = newest_pool_reader;
    read_named_pool(arguments, openings);
    if (openings.pools.empty() && !openings.generated) {
        openings.pools.push_back(
            {bundled_pool(arguments.has("chess960") ? "chess960.epd" : "default.pgn").string(), ""});
    }
    return openings;
}

GameRules read_rules(const Arguments& arguments) {
    GameRules rules;
    rules.chess960 = plays_chess960(arguments);
    rules.restart = arguments.has("restart");
    rules.keep_pv = arguments.has("post");
    rules.scratch = optional_path(arguments, "scratch");
    if (arguments.offers("max-plies")) rules.max_plies = arguments.small_integer("max-plies", 0, most_plies);
    if (arguments.offers("time-margin"))
        rules.time_margin = from_seconds(arguments.number("time-margin", 0, 1e9) / 1000);
    const auto read_timeout = [&arguments](std::string_view flag, Duration& timeout) {
        if (arguments.offers(flag)) timeout = from_seconds(arguments.number(flag, 0.001, longest_timeout));
    };
    read_timeout("move-timeout", rules.move_timeout);
    read_timeout("startup-timeout", rules.startup_timeout);
    read_adjudication(arguments, rules);
    return rules;
}

SprtConfig read_sprt(const Arguments& arguments) {
    const auto chance = [&arguments](std::string_view flag) {
        const std::optional<double> value = parse_number(arguments.text(flag));
        if (!value || *value <= 0 || *value >= 1) throw arguments.refusal(flag, "must be above 0 and below 1");
        return *value;
    };
    const SprtConfig sprt{arguments.number("elo0", -largest_elo, largest_elo),
                          arguments.number("elo1", -largest_elo, largest_elo), chance("alpha"), chance("beta")};
    if (sprt.elo0 >= sprt.elo1) {
        throw std::runtime_error(fmt::format("--elo0 {} must be below --elo1 {}", sprt.elo0, sprt.elo1));
    }
    if (sprt.alpha + sprt.beta >= 1) throw std::runtime_error("--alpha and --beta must add up to less than 1");
    return sprt;
}

ScoringConfig read_scoring(const Arguments& arguments) {
    ScoringConfig scoring;
    if (arguments.offers("model") && arguments.text("model") != "logistic") scoring.model = arguments.text("model");
    scoring.forfeit_faults = arguments.text("on-fault") == "forfeit";
    if (!arguments.offers("sprt")) return scoring;
    const SprtConfig sprt = read_sprt(arguments);
    if (arguments.has("sprt")) scoring.sprt = sprt;
    scoring.gate = arguments.has("gate");
    scoring.max_faults = arguments.integer("max-faults", 0, most_games);
    return scoring;
}

std::int64_t read_games(const Arguments& arguments, bool paired) {
    if (arguments.text("games").empty()) return 0;
    if (arguments.has("sprt") && !arguments.has("games")) return sprt_games;
    const std::int64_t games = arguments.integer("games", paired ? 2 : 1, most_games);
    return paired ? games - games % 2 : games;
}

RunConfig read_config(const Arguments& arguments, bool may_pair) {
    RunConfig config;
    std::random_device random;
    config.id = fmt::format("{:08x}{:08x}", random(), random());
    config.working_folder = std::filesystem::current_path().string();
    config.paired = may_pair && !arguments.has("no-color-swap");
    config.games = read_games(arguments, config.paired);
    config.scoring = read_scoring(arguments);
    config.rules = read_rules(arguments);
    config.openings = read_openings(arguments);
    config.output = {optional_path(arguments, "pgn-out"), optional_path(arguments, "log"),
                     arguments.text("pgn-scores") != "mover"};
    if (arguments.has("workers")) config.workers = arguments.small_integer("workers", 1, most_workers);
    config.affinity = arguments.has("affinity");
    if (arguments.has("reference-nps")) config.reference_nps = arguments.number("reference-nps", 1, 1e12);
    std::ignore = read_deadline(arguments);  // A mistake in it should not have to wait for a build.
    read_extras(arguments, config);
    return config;
}

RunConfig read_match_config(const Arguments& arguments, const std::string& head, const std::string& candidate) {
    const std::array<Limits, 2> limits = read_match_limits(arguments);
    RunConfig config = read_config(arguments);
    const auto enter = [&](const std::string& operand, std::string_view options, std::string_view name) {
        EngineSpec spec = read_engine(operand, arguments, options);
        if (arguments.has(name) || spec.name.empty()) spec.name = arguments.text(name);
        const bool is_head = config.engines.empty();
        for (const std::string kind : {"st", "sn", "tc"}) {
            if (arguments.has(kind + (is_head ? "-head" : "-candidate"))) spec.own_limits.reset();
        }
        if (spec.own_limits && arguments.has("odds"))
            throw arguments.refusal("odds", operand + " has a limit of its own");
        config.engines.push_back(make_entrant(std::move(spec), limits[config.engines.size()]));
    };
    enter(head, "head-option", "baseline-name");
    enter(candidate, "candidate-option", "candidate-name");
    // The PGN must say who played.
    if (config.engines[head_engine].spec.name == config.engines[candidate_engine].spec.name) {
        config.engines[head_engine].spec.name += " (baseline)";
        config.engines[candidate_engine].spec.name += " (candidate)";
    }
    return config;
}

int play(RunSetup setup, const Arguments& arguments, Console& console, InspectEngine inspect) {
    for (const char* flag : {"elo0", "elo1", "alpha", "beta"}) {
        if (arguments.was_typed(flag) && !setup.config.scoring.sprt)
            console.warn(fmt::format("--{} has no effect without --sprt", flag));
    }
    return start_run(
        {std::move(setup), arguments.text("out"), arguments.has("mpi"), std::move(inspect), read_deadline(arguments)},
        console);
}

}  // namespace assay::runner
