#include "kinds/screen/screen.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace assay::runner {
namespace {

/// A change that always crashes faults every pair. This many leave time to convict even four of them at once.
constexpr std::int64_t most_faulted_pairs_in_a_row = 200;

RunConfig gate_config(const Screen& screen, RunConfig config, const ChangeSet& winners) {
    config.games = sprt_games;
    config.engines[head_engine].spec.name = "the base";
    config.engines[candidate_engine].spec.name = "the set of winners";
    // Winners that were only asked not to lose, as simplifications are, cannot be asked to gain together.
    const auto demand = [&screen](int change) { return screen.changes[change].sprt.elo0; };
    if (winners.empty()) return config;
    const int strictest = std::ranges::max(winners, {}, demand);
    if (demand(strictest) < config.scoring.sprt->elo0) config.scoring.sprt = screen.changes[strictest].sprt;
    return config;
}

}  // namespace

ClosingGate::ClosingGate(const Screen& screen, const Totals& run, ChangeSet gated)
    : winners(std::move(gated)),
      config(gate_config(screen, run.config(), winners)),
      totals(config, run.progress(), Match::repeats),
      match(Match(), totals) {}

ScreenState::ScreenState(const Screen& screen, const Totals& totals)
    : screen_(screen), totals_(totals), factorial_(screen, totals.model(), totals.config().openings.seed) {}

/// It may not have been, if an earlier game was deleted from the journal and came out otherwise when played again.
bool ScreenState::was_played_as_dealt(Unit unit, const Deal& deal) const {
    const std::array names{screen_.names_of(deal.sides[0]), screen_.names_of(deal.sides[1])};
    for (const GameRecord& record : unit) {
        for (const int colour : {0, 1}) {
            const auto played = record.facts[colour].find(changes_fact);
            if (played == record.facts[colour].end() || played->second != names[record.engines[colour]]) return false;
        }
    }
    return true;
}

void ScreenState::add(Unit unit, std::span<const Points> points) {
    const Deal& deal = factorial_.deal(factorial_.pairs());
    if (!was_played_as_dealt(unit, deal)) return factorial_.add({}, {});

    std::array<int, 2> faults{};
    for (const GameRecord& record : unit) {
        if (const auto* fault = std::get_if<Fault>(&record.ending)) ++faults[record.engines[index_of(fault->side)]];
    }
    const bool has_fault = faults[0] + faults[1] > 0;
    if (deal.is_gate() && (has_fault || !points.empty())) add_to_gate(unit, deal.sides[1]);
    const std::size_t concluded = factorial_.concluded().size();
    factorial_.add(points, faults);
    faulted_pairs_in_a_row_ = has_fault && factorial_.concluded().size() == concluded ? faulted_pairs_in_a_row_ + 1 : 0;
}

void ScreenState::add_to_gate(Unit unit, const ChangeSet& winners) {
    if (winners.empty()) return;
    // If changes that were added later bring no new winner, the gate stands: it is not played until it passes.
    if (!gate_ || gate_->winners != winners) {
        gate_ = std::make_unique<ClosingGate>(screen_, totals_, winners);
        gate_->candidate = unit[0].facts[unit[0].engines[0] == candidate_engine ? 0 : 1];
    }
    if (!gate_->match.stop()) gate_->match.add(unit, gate_->totals.add(unit));
}

const ClosingGate* ScreenState::gate() const {
    return gate_ && gate_->winners == factorial_.winners() ? gate_.get() : nullptr;
}

EngineSpec with_winners(const ScreenState& state, const ClosingGate& gate, EngineSpec base) {
    if (const auto binary = gate.candidate.find("Binary"); binary != gate.candidate.end()) {
        base.command = binary->second;
        if (!base.dir.empty())
            base.dir = base.command.substr(0, base.command.size() - state.settings().source->binary.size());
    }
    for (const int change : gate.winners) {
        for (const EngineOption& option : state.settings().changes[change].options) set_option(base.options, option);
    }
    return base;
}

std::optional<Stop> ScreenState::stop() const {
    if (factorial_.is_over()) {
        if (factorial_.winners().empty()) return Stop{};
        if (std::optional<Stop> stop = gate() ? gate()->match.stop() : std::nullopt) return stop;
    }
    const std::int64_t pairs_since_resumed = (totals_.games() - totals_.progress().streak_from) / 2;
    if (std::min(faulted_pairs_in_a_row_, pairs_since_resumed) >= most_faulted_pairs_in_a_row) {
        return Stop{Stop::Cause::fault_streak,
                    fmt::format("stopped after {} faulted pairs in a row, with no one change to blame",
                                most_faulted_pairs_in_a_row)};
    }
    const std::int64_t games = totals_.config().games;
    return has_no_new_opening(totals_) || (games > 0 && totals_.games() >= games) ? std::optional(Stop{})
                                                                                  : std::nullopt;
}

std::int64_t ScreenState::faults_held_against() const {
    const bool only_winners_were_on =
        std::ranges::includes(factorial_.winners(), factorial_.blame().on_in_every_fault());
    return only_winners_were_on ? factorial_.blame().unexplained() : 0;
}

std::int64_t ScreenState::games_one_at_a_time() const {
    std::int64_t games = 0;
    for (const Trial& trial : factorial_.trials()) games += trial.tally.games();
    return games;
}

Verdict ScreenState::verdict(RunState state) const {
    if (faults_held_against() > totals_.config().scoring.max_faults) return Verdict::invalid;
    if (!factorial_.is_over()) return Verdict::inconclusive;
    if (factorial_.winners().empty()) return Verdict::fail;
    return gate() ? gate()->match.verdict(state) : Verdict::inconclusive;
}

}  // namespace assay::runner
