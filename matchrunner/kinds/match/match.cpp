#include "kinds/match/match.hpp"

#include <algorithm>

namespace assay::runner {

Sprt sprt_of(const SprtConfig& test) {
    return {test.elo0, test.elo1, test.alpha, test.beta};
}

MatchState::MatchState(const Match& /*match*/, const Totals& totals) : totals_(totals) {
    if (const auto& test = totals.config().scoring.sprt) sprt_ = sprt_of(*test);
}

void MatchState::add(Unit unit, std::span<const Points> points) {
    if (points.empty()) return;
    if (sprt_) llr_ = log_likelihood_ratio(tally(), *sprt_, totals_.model());
    if (unit.size() == 2 && !unit[0].moves.empty() &&
        std::ranges::equal(unit[0].moves, unit[1].moves, {}, &MoveRecord::move, &MoveRecord::move)) {
        ++identical_pairs_;
    }
}

std::optional<Stop> MatchState::stop() const {
    if (std::optional<Stop> stop = stop_after(totals_.config().games, totals_)) return stop;
    return sprt_ && decide(llr_, *sprt_) != SprtDecision::inconclusive ? std::optional(Stop{}) : std::nullopt;
}

Verdict MatchState::verdict(RunState state) const {
    const Verdict verdict = judge(tally(), totals_.model(), sprt_, has_too_many_faults(totals_));
    // Only the SPRT may be watched: a match that is judged wherever it happens to stand passes too often.
    const bool is_cut_short = yields_only_repeats(totals_) || (!sprt_ && state != RunState::finished);
    return is_cut_short && verdict != Verdict::invalid ? Verdict::inconclusive : verdict;
}

std::unique_ptr<Schedule> schedule_of(const MatchState& state, OpeningSampler& pools, Console& console) {
    return std::make_unique<PoolSchedule>(state.totals().config(), std::vector{the_match}, pools, console);
}

}  // namespace assay::runner
