#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "cli/fastchess/draft.hpp"
#include "cli/fastchess/engines.hpp"
#include "cli/read_config.hpp"
#include "cli/read_extras.hpp"
#include "endgame/syzygy.hpp"
#include "notation/numbers.hpp"
#include "notation/records.hpp"
#include "platform/cpus.hpp"
#include "platform/system.hpp"
#include "support/small_file.hpp"

namespace assay::runner::fastchess {
namespace {

Duration milliseconds_of(const Clause& clause, int least) {
    return std::chrono::milliseconds(clause.only().count(least, 1'000'000'000));
}

void read_each(const Clause& clause, Draft& draft) {
    std::ranges::move(engine_settings(clause), std::back_inserter(draft.each));
}

void read_repeat(const Clause& clause, Draft& draft) {
    if (!clause.words.empty() && clause.only().value != "2")
        throw clause.only().refusal("an opening is repeated only in a pair of games");
    if (draft.games > 2) draft.games_overruled = draft.games;
    draft.games = 2;
}

void read_test(const Clause& clause, Draft& draft) {
    ScoringConfig& scoring = draft.config.scoring;
    SprtConfig& sprt = scoring.sprt.emplace(SprtConfig{0, 0});
    for (const Setting& setting : clause.settings({"elo0", "elo1", "alpha", "beta", "model"})) {
        if (setting.key.starts_with("elo")) {
            (setting.key == "elo0" ? sprt.elo0 : sprt.elo1) = setting.number(-largest_elo, largest_elo);
        } else if (setting.key == "model") {
            scoring.model = std::array{"normalized", "pentanomial",
                                       "bayesian"}[setting.choice({"normalized", "logistic", "bayesian"})];
        } else {
            (setting.key == "alpha" ? sprt.alpha : sprt.beta) = setting.number(1e-9, 1);
        }
    }
    if (sprt.elo0 >= sprt.elo1)
        throw std::runtime_error(fmt::format("-sprt: elo0={} must be below elo1={}", sprt.elo0, sprt.elo1));
    if (sprt.alpha + sprt.beta >= 1) throw std::runtime_error("-sprt: alpha and beta must add up to less than 1");
}

void read_book(const Clause& clause, Draft& draft) {
    OpeningConfig& openings = draft.config.openings;
    for (const Setting& setting : clause.settings({"file", "format", "order", "plies", "start", "policy"})) {
        const std::string& key = setting.key;
        if (key == "file") openings.pools = {{with_home(setting.text()).string(), ""}};
        if (key == "format") std::ignore = setting.choice({"epd", "pgn"});  // The file itself tells.
        if (key == "order")
            openings.order =
                setting.choice({"sequential", "random"}) == 0 ? OpeningOrder::sequential : OpeningOrder::shuffled;
        if (key == "plies") openings.max_plies = std::min(setting.count(), static_cast<int>(max_game_plies));
        if (key == "start") openings.skipped = static_cast<std::uint64_t>(setting.integer(1, most_games) - 1);
        if (key == "policy")
            draft.config.pairing.opening_a_matchup = setting.choice({"round", "default", "encounter"}) != 0;
    }
    if (openings.pools.empty()) throw std::runtime_error("-openings needs file=");
}

void read_srand(const Clause& clause, Draft& draft) {
    const std::optional<std::uint64_t> seed = to_number<std::uint64_t>(clause.only().value);
    if (!seed) throw clause.only().refusal("must be a whole number from 0 to 2^64 - 1");
    draft.config.openings.seed = *seed;
}

void read_draw(const Clause& clause, Draft& draft) {
    DrawRule& rule = draft.config.rules.draw.emplace(DrawRule{0, 1, 0});
    for (const Setting& setting : clause.settings({"movenumber", "movecount", "score"})) {
        if (setting.key == "movenumber") rule.from_move = setting.count();
        if (setting.key == "movecount") rule.moves = setting.count(1);
        if (setting.key == "score") rule.centipawns = setting.count();
    }
}

void read_resign(const Clause& clause, Draft& draft) {
    ResignRule& rule = draft.config.rules.resign.emplace(ResignRule{1, 0, true});
    for (const Setting& setting : clause.settings({"movecount", "score", "twosided"})) {
        if (setting.key == "movecount") rule.moves = setting.count(1);
        if (setting.key == "score") rule.centipawns = setting.count();
        if (setting.key == "twosided") rule.is_one_sided = !setting.truth();
    }
}

void read_tablebases(const Clause& clause, Draft& draft) {
    std::string folders = clause.only().text();
    std::ranges::replace(folders, ';', platform::list_separator);
    std::string& path = draft.config.rules.syzygy_path;
    path.clear();
    for (const std::string& folder : split(folders, platform::list_separator)) {
        if (folder.empty()) continue;
        if (!path.empty()) path += platform::list_separator;
        path += absolute_path(with_home(folder));
    }
    try {
        Tablebases::check(path);
    } catch (const std::runtime_error& error) {
        throw clause.only().refusal(error.what());
    }
}

void read_tablebase_outcomes(const Clause& clause, Draft& draft) {
    const std::size_t choice = clause.only().choice({"BOTH", "WIN_LOSS", "DRAW"});
    draft.config.rules.tablebases.leaves_draws = choice == 1;
    draft.config.rules.tablebases.leaves_wins = choice == 2;
}

void read_affinity(const Clause& clause, Draft& draft) {
    draft.config.affinity = true;
    if (clause.words.empty()) return;
    draft.config.cpus = parse_cpu_list(clause.only().value);
    if (draft.config.cpus.empty()) throw clause.only().refusal("must be a list such as 3,5,7-11, with no CPU twice");
}

void read_quick(const Clause& clause, Draft& draft) {
    for (const Setting& setting : clause.settings({"cmd", "book"})) {
        if (setting.key == "book") {
            read_book({clause.flag, {"file=" + setting.value, "order=random"}}, draft);
        } else {
            const std::string name = fmt::format("name={}{}", setting.value, draft.engines.size() + 1);
            draft.engines.push_back(engine_settings({clause.flag, {"cmd=" + setting.value, name, "tc=10+0.1"}}));
        }
    }
    if (draft.config.openings.pools.empty()) throw std::runtime_error("-quick needs book=");
    draft.rounds = 25'000;
    draft.config.workers = std::max(1, platform::usable_cores() - 2);
    draft.config.scoring.stops_on_crash = false;
    draft.config.rules.draw = {30, 8, 8};
    draft.config.output.style = OutputStyle::cutechess;
}

constexpr auto flags_of_play = std::to_array<DialectFlag>({
    {"-engine",
     "cmd= name= conf= dir= args= arg= proto= tc= st= nodes= depth= timemargin= restart= initstr= stderr= whitepov "
     "ponder option.NAME=",
     [](const Clause& clause, Draft& draft) { draft.engines.push_back(engine_settings(clause)); }},
    {"-each", "the same, for every engine", read_each},
    {"-quick", "cmd= cmd= book=", read_quick},
    {"-rounds", "N",
     [](const Clause& clause, Draft& draft) { draft.rounds = clause.only().integer(1, 1'000'000'000); }},
    {"-games", "N", [](const Clause& clause, Draft& draft) { draft.games = clause.only().integer(1, 1'000'000'000); }},
    {"-repeat", "", read_repeat},
    {"-noswap", "", [](const Clause& clause, Draft& draft) { draft.config.pairing.keeps_colours = clause.alone(); }},
    {"-reverse", "",
     [](const Clause& clause, Draft& draft) { draft.config.pairing.reverses_colours = clause.alone(); }},
    {"-sprt", "elo0= elo1= alpha= beta= model=normalized|logistic|bayesian", read_test},
    {"-tournament", "roundrobin|gauntlet",
     [](const Clause& clause, Draft& draft) {
         draft.is_gauntlet = clause.only().choice({"gauntlet", "roundrobin", "round-robin"}) == 0;
     }},
    {"-seeds", "N", [](const Clause& clause, Draft& draft) { draft.seeds = clause.only().count(1, most_engines); }},
    {"-variant", "standard|fischerandom",
     [](const Clause& clause, Draft& draft) {
         draft.config.rules.chess960 = clause.only().choice({"standard", "fischerandom"}) == 1;
     }},
    {"-openings", "file= format=epd|pgn order=sequential|random plies= start= policy=default|encounter|round",
     read_book},
    {"-srand", "SEED", read_srand},
    {"-draw", "movenumber= movecount= score=", read_draw},
    {"-resign", "movecount= score= twosided=", read_resign},
    {"-maxmoves", "N",
     [](const Clause& clause, Draft& draft) { draft.config.rules.max_plies = 2 * clause.only().count(); }},
    {"-tb", "PATHS", read_tablebases},
    {"-tbpieces", "N",
     [](const Clause& clause, Draft& draft) {
         draft.config.rules.tablebases.most_pieces = clause.only().count(0, 32);
     }},
    {"-tbignore50", "",
     [](const Clause& clause, Draft& draft) { draft.config.rules.tablebases.ignores_fifty_moves = clause.alone(); }},
    {"-tbadjudicate", "BOTH|WIN_LOSS|DRAW", read_tablebase_outcomes},
    {"-concurrency", "N",
     [](const Clause& clause, Draft& draft) { draft.config.workers = clause.only().count(1, most_workers); }},
    {"-force-concurrency", "", [](const Clause& clause, Draft& draft) { draft.forces_concurrency = clause.alone(); }},
    {"-use-affinity", "[CPUS]", read_affinity},
    {"-recover", "", [](const Clause& clause, Draft& draft) { draft.config.scoring.stops_on_crash = !clause.alone(); }},
    {"-wait", "MS", [](const Clause& clause, Draft& draft) { draft.config.rules.pause = milliseconds_of(clause, 0); }},
    {"-startup-ms", "MS",
     [](const Clause& clause, Draft& draft) { draft.config.rules.startup_timeout = milliseconds_of(clause, 1); }},
    {"-ucinewgame-ms", "MS",
     [](const Clause& clause, Draft& draft) { draft.config.rules.ready_timeout = milliseconds_of(clause, 1); }},
    {"-ping-ms", "MS",
     [](const Clause& clause, Draft& draft) { draft.config.rules.move_timeout = milliseconds_of(clause, 1); }},
    {"--mpi", "", [](const Clause& clause, Draft& draft) { draft.mpi = clause.alone(); }},
});

}  // namespace

Draft::Draft() {
    std::random_device random;
    config.id = fmt::format("{:08x}{:08x}", random(), random());
    config.working_folder = std::filesystem::current_path().string();
    config.workers = 1;
    config.pairing.opening_a_matchup = true;
    config.rules.convention = Convention::fastchess;
    config.rules.max_plies = 0;
    config.rules.time_margin = {};
    config.rules.ready_timeout = std::chrono::seconds(60);
    config.openings.order = OpeningOrder::sequential;
    config.openings.min_plies = 0;
    config.openings.max_plies = static_cast<int>(max_game_plies);
    config.openings.seed = random();
    config.openings.reader = newest_pool_reader;
    config.scoring.model = "normalized";
    config.scoring.forfeit_faults = config.scoring.stops_on_crash = true;
    config.output.white_scores = false;
    config.output.event = "Fastchess Tournament";
    config.output.style = OutputStyle::fastchess;
    config.output.dialect.rating_interval = 10;
    config.output.dialect.score_interval = 1;
}

std::span<const DialectFlag> play_flags() {
    return flags_of_play;
}

}  // namespace assay::runner::fastchess
