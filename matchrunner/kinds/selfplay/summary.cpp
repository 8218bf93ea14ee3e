#include <fmt/format.h>

#include <limits>

#include "kinds/common_summary.hpp"
#include "kinds/selfplay/selfplay.hpp"
#include "report/json.hpp"
#include "report/text.hpp"

namespace assay::runner {

Summary summarise(const SelfplayState& state, RunState run_state) {
    const Totals& totals = state.totals();
    const Tally white = state.tally();
    Summary summary = common_summary(totals, run_state);
    summary.lines = {
        fmt::format("GAMES={} POSITIONS={} WHITE_WINS={} DRAWS={} BLACK_WINS={} UNFINISHED={} LOPSIDED={} TC={}{}",
                    state.kept(), state.positions(), white.wins, white.draws, white.losses, state.unfinished(),
                    state.lopsided(), to_string(totals.config().engines[0].limits), aborted_key(totals)),
        "ENGINE_STATS: " + search_text(totals.engines()[0].search)};
    summary.figures = {{"games", state.kept()},       {"positions", state.positions()},
                       {"white_wins", white.wins},    {"draws", white.draws},
                       {"black_wins", white.losses},  {"unfinished", state.unfinished()},
                       {"lopsided", state.lopsided()}};
    if (state.positions() > 0 && !totals.engines()[0].search.depth()) {
        summary.warnings.emplace_back("the engine reported no search, so the corpus may have no scores");
    }
    return summary;
}

Status status_of(const SelfplayState& state) {
    const auto done = static_cast<double>(state.positions());
    double left = std::numeric_limits<double>::infinity();
    if (state.settings().positions > 0) left = static_cast<double>(state.settings().positions) - done;
    if (const std::int64_t games = state.totals().config().games; games > 0 && state.kept() > 0) {
        left = std::min(left, done * static_cast<double>(games - state.kept()) / static_cast<double>(state.kept()));
    }
    const Tally white = state.tally();
    return {
        {done, left, "positions"},
        fmt::format("{}  {} positions  White +{} ={} -{}  {} unfinished  {} lopsided", counted(state.kept(), "game"),
                    rounded_count(done), white.wins, white.draws, white.losses, state.unfinished(), state.lopsided())};
}

html::Findings findings_of(const SelfplayState& state, const Summary& /*summary*/) {
    using namespace html;
    const Tally white = state.tally();
    return {
        fmt::format("Self-play of {}", state.totals().engine_name(0)),
        fmt::format("The corpus holds {} positions from games with a known result.", grouped(state.positions())),
        tile("Games", grouped(white.games()), "with a result") +
            tile("Unfinished", grouped(state.unfinished()), "written as *") +
            tile("Dropped", grouped(state.lopsided()), "lopsided starts") +
            limit_tile(state.totals().config().engines[0].limits),
        card("Results", "",
             outcome_chart(std::array{white.losses, white.draws, white.wins}, {"Black won", "Drawn", "White won"}))};
}

}  // namespace assay::runner
