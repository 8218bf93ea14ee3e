#include "results/hosts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "results/search_sums.hpp"
#include "results/totals.hpp"
#include "stats/samples.hpp"

namespace assay::runner {
namespace {

constexpr double speed_tolerance = 1.25;
constexpr std::int64_t fewest_games_to_compare = 20;
/// Chance passes this for one host in two thousand, which allows for a large cluster.
constexpr double odd_standard_errors = 3.5;

void add_games(Tally& sum, const Tally& more) {
    sum.wins += more.wins;
    sum.draws += more.draws;
    sum.losses += more.losses;
}

bool scores_differ(const Tally& own, const Tally& others) {
    if (std::min(own.games(), others.games()) < fewest_games_to_compare) return false;
    Tally all = own;
    add_games(all, others);
    const Samples here = Samples::of_games(own);
    const Samples there = Samples::of_games(others);
    const double error = std::sqrt(Samples::of_games(all).variance() * (1 / here.size() + 1 / there.size()));
    return std::abs(here.mean() - there.mean()) > odd_standard_errors * error;
}

}  // namespace

void Hosts::add(const GameRecord& record, Points points) {
    if (record.host.empty()) return;
    Host& host = hosts_[record.host];
    host.tally.add_game(points);
    for (const MoveRecord& move : record.moves) host.search.add_move(search_sample(move));
    add_search_sums(host.search, record);
}

std::optional<std::string> Hosts::oddity(const std::string& host) const {
    const Host& own = hosts_.at(host);
    Tally others;
    std::vector<double> speeds;
    for (const auto& [name, totals] : hosts_) {
        if (name != host) add_games(others, totals.tally);
        if (totals.search.nps()) speeds.push_back(*totals.search.nps());
    }
    if (scores_differ(own.tally, others)) {
        return fmt::format("its score is {:.3f}, against {:.3f} elsewhere", Samples::of_games(own.tally).mean(),
                           Samples::of_games(others).mean());
    }
    if (!own.search.nps()) return std::nullopt;
    std::ranges::sort(speeds);
    const double ratio = *own.search.nps() / speeds[speeds.size() / 2];
    if (!(ratio > speed_tolerance || ratio < 1 / speed_tolerance)) return std::nullopt;
    return fmt::format("it searches at {:.0f}% of the median host's speed", 100 * ratio);
}

Lines Hosts::warnings() const {
    Lines lines;
    for (const auto& [name, host] : hosts_) {
        if (const auto why = oddity(name)) lines.push_back(fmt::format("host {} stands out: {}", name, *why));
    }
    return lines;
}

}  // namespace assay::runner
