#include "kinds/screen/factorial.hpp"

#include <algorithm>
#include <cmath>

#include "board/random.hpp"
#include "kinds/match/match.hpp"

namespace assay::runner {
namespace {

/// Branches wait for a new design until they have missed this many pairs, between them, for each build of the old one.
/// It counts pairs and not seconds, so that the games do not depend on the machine.
constexpr std::int64_t pairs_worth_a_build = 100;

void insert_in_order(ChangeSet& set, int change) {
    set.insert(std::ranges::upper_bound(set, change), change);
}

Points for_opponent(Points points) {
    return static_cast<Points>(index_of(Points::win) - index_of(points));
}

}  // namespace

Factorial::Factorial(const Screen& screen, StatisticalModel model, std::uint64_t seed)
    : screen_(screen), model_(model), seed_(Random(~seed).next()), blame_(screen.at_once) {
    for (const Change& change : screen.changes) {
        if (change.flaw.empty()) waiting_.push_back(static_cast<int>(trials_.size()));
        trials_.push_back({.stage = change.flaw.empty() ? Trial::Stage::waiting : Trial::Stage::invalid,
                           .sprt = sprt_of(change.sprt),
                           .flaw = change.flaw});
    }
    while (std::ssize(deals_) < screen.lag) deal_next();
}

void Factorial::add(std::span<const Points> points, std::array<int, 2> faults) {
    const Deal deal = std::move(deals_.front());
    deals_.pop_front();
    ++pairs_;
    if (!deal.is_gate() && faults[0] + faults[1] > 0) {
        blame_.add(deal, faults);
        while (const std::optional<int> guilty = blame_.convict()) {
            trials_[*guilty].flaw = "the engine keeps faulting when it is on";
            conclude(*guilty, Trial::Stage::invalid);
        }
    }
    for (const int change : points.empty() ? ChangeSet() : live_) {
        if (deal.has(1, change)) add_sample(change, points[0], points[1]);
        if (deal.has(0, change)) add_sample(change, for_opponent(points[0]), for_opponent(points[1]));
    }
    deal_next();
}

void Factorial::add_sample(int change, Points first, Points second) {
    Trial& trial = trials_[change];
    trial.tally.add_pair(first, second);
    trial.llr = log_likelihood_ratio(trial.tally, trial.sprt, model_);
    const SprtDecision decision = decide(trial.llr, trial.sprt);
    if (decision == SprtDecision::h0) return conclude(change, Trial::Stage::failed);
    if (decision == SprtDecision::h1 && !blame_.suspects(change)) return conclude(change, Trial::Stage::passed);
    if (trial.tally.games() >= screen_.changes[change].cap) conclude(change, Trial::Stage::capped);
}

bool Factorial::is_large(int change) const {
    const std::optional<Estimate> gain = estimate(trials_[change].tally, model_);
    return gain && std::abs(gain->elo) >= large_change_elo && (gain->lower95 > 0.5 || gain->upper95 < 0.5);
}

void Factorial::conclude(int change, Trial::Stage stage) {
    trials_[change].stage = stage;
    concluded_.push_back(change);
    std::erase(live_, change);
    std::erase(winners_, change);
    if (screen_.changes[change].is_branch() && (stage == Trial::Stage::invalid || is_large(change)))
        design_does_harm_ = true;
    if (stage != Trial::Stage::passed) return;
    for (const int beaten : trials_[change].against) {
        if (trials_[beaten].stage == Trial::Stage::passed) conclude(beaten, Trial::Stage::superseded);
    }
    insert_in_order(winners_, change);
}

bool Factorial::may_be_live_together(int one, int other) const {
    // Two that replace the same winner would each spoil the other's comparison with it.
    const auto is_replaced_by_both = [&](int winner) {
        return screen_.are_alternatives(winner, one) && screen_.are_alternatives(winner, other);
    };
    return !screen_.are_alternatives(one, other) && std::ranges::none_of(winners_, is_replaced_by_both);
}

ChangeSet Factorial::next_in_line(std::int64_t pair) const {
    ChangeSet chosen;
    for (const int change : waiting_) {
        if (std::ssize(live_) + std::ssize(chosen) >= screen_.at_once) break;
        const auto suits = [&](int other) { return may_be_live_together(change, other); };
        if (screen_.changes[change].first_pair <= pair && std::ranges::all_of(live_, suits) &&
            std::ranges::all_of(chosen, suits)) {
            chosen.push_back(change);
        }
    }
    return chosen;
}

/// Until then a branch that has concluded goes on being dealt, which costs the others little.
bool Factorial::is_worth_redesigning() const {
    if (!design_ || design_does_harm_) return true;
    if (screen_.branches_among(live_).empty()) return pairs_waited_ > 0 || !design_->columns().empty();
    return pairs_waited_ >= pairs_worth_a_build * std::ssize(design_->builds());
}

void Factorial::admit(std::int64_t pair) {
    const ChangeSet entrants = next_in_line(pair);
    pairs_waited_ += std::ssize(screen_.branches_among(entrants));
    const bool redesigns = is_worth_redesigning();
    for (const int change : entrants) {
        if (screen_.changes[change].is_branch() && !redesigns) continue;
        std::erase(waiting_, change);
        insert_in_order(live_, change);
        trials_[change].stage = Trial::Stage::live;
        std::ranges::copy_if(winners_, std::back_inserter(trials_[change].against),
                             [&](int winner) { return screen_.are_alternatives(change, winner); });
    }
    if (!redesigns) return;
    design_ = std::make_shared<BranchDesign>(screen_, screen_.branches_among(winners_), screen_.branches_among(live_));
    design_does_harm_ = false;
    pairs_waited_ = 0;
}

void Factorial::deal_next() {
    const std::int64_t pair = pairs_ + std::ssize(deals_);
    admit(pair);
    Deal& deal = deals_.emplace_back();
    if (live_.empty()) {
        deal.sides[1] = winners_;
        return;
    }
    // Each change has a coin of its own, so that its deals do not depend on which others are live.
    const std::uint64_t luck = Random(seed_ ^ Random(static_cast<std::uint64_t>(pair)).next()).next();
    const auto is_option = [this](int change) { return !screen_.changes[change].is_branch(); };
    std::array<ChangeSet, 2> dealt;
    for (const int change : live_) {
        if (is_option(change)) dealt[Random(luck + 1 + change).below(2)].push_back(change);
    }
    ChangeSet fixed;
    std::ranges::copy_if(winners_, std::back_inserter(fixed), is_option);
    const std::uint64_t row = Random(luck).below(design_->builds().size());
    deal.design = design_;
    for (const unsigned side : {0U, 1U}) {
        std::ranges::merge(combine(screen_, fixed, dealt[side]), design_->builds()[row ^ side],
                           std::back_inserter(deal.sides[side]));
    }
}

}  // namespace assay::runner
