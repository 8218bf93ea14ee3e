#include "kinds/screen/blame.hpp"

#include <algorithm>
#include <cmath>

namespace assay::runner {
namespace {

/// How often a guilty change is on the faulting side: always, or less when others fault too.
constexpr std::array guilty_shares{1.0, 0.8, 0.65};
constexpr int fewest_faults_to_suspect = 4;

/// Guilty against harmless. It is a martingale for a harmless change, so it may be watched after every fault.
double odds_of_guilt(int on, int off) {
    double sum = 0;
    for (const double share : guilty_shares) {
        if (share < 1 || off == 0)
            sum += std::exp(on * std::log(2 * share) + (off > 0 ? off * std::log(2 * (1 - share)) : 0));
    }
    return sum / guilty_shares.size();
}

}  // namespace

void Blame::add(const Deal& deal, std::array<int, 2> faults) {
    for (const int side : {0, 1}) {
        if (faults[side] == 0 || is_explained(deal.sides[side])) continue;
        Incident incident{deal.sides[side], {}, faults[side]};
        if (faults[1 - side] == 0) incident.evidence = {deal.only_on(side), deal.only_on(1 - side)};
        count(incident);
        unexplained_.push_back(std::move(incident));
    }
}

void Blame::count(const Incident& incident) {
    for (const int change : incident.evidence[0]) ++presence_[change].on;
    for (const int change : incident.evidence[1]) ++presence_[change].off;
}

bool Blame::is_explained(const ChangeSet& on) const {
    return std::ranges::find_first_of(on, convicted_) != on.end();
}

std::optional<int> Blame::convict() {
    std::optional<int> guilty;
    double highest = threshold_;
    for (const auto& [change, seen] : presence_) {
        // Of two that fault only together, the later one goes.
        if (const double odds = odds_of_guilt(seen.on, seen.off); odds >= highest) {
            guilty = change;
            highest = odds;
        }
    }
    if (!guilty) return std::nullopt;
    convicted_.push_back(*guilty);
    std::erase_if(unexplained_, [this](const Incident& incident) { return is_explained(incident.on); });
    presence_.clear();
    for (const Incident& incident : unexplained_) count(incident);
    return guilty;
}

bool Blame::suspects(int change) const {
    const auto found = presence_.find(change);
    return found != presence_.end() && found->second.on >= fewest_faults_to_suspect && found->second.off == 0;
}

std::int64_t Blame::unexplained() const {
    std::int64_t games = 0;
    for (const Incident& incident : unexplained_) games += incident.games;
    return games;
}

ChangeSet Blame::on_in_every_fault() const {
    ChangeSet common = unexplained_.empty() ? ChangeSet() : unexplained_.front().on;
    for (const Incident& incident : unexplained_) {
        std::erase_if(common, [&incident](int change) { return !std::ranges::binary_search(incident.on, change); });
    }
    return common;
}

}  // namespace assay::runner
