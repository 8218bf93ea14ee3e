#include "kinds/tournament/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <cmath>

#include "kinds/tournament/pairing_order.hpp"
#include "support/arguments.hpp"

namespace assay::runner {
namespace {

class TournamentSchedule final : public PoolSchedule {
public:
    TournamentSchedule(const TournamentState& state, OpeningSampler& pools, Console& console)
        : PoolSchedule(state.totals().config(), state.matchups(), pools, console),
          order_(state.settings().earlier_fields, state.matchups(), state.totals().config().games_an_opening()) {}

private:
    [[nodiscard]] Meeting meeting_of(std::int64_t unit) const override { return order_.at(unit); }

    PairingOrder order_;
};

NamedAnchor anchor_from(const std::string& text, const RunConfig& config) {
    const auto refusal = [&text](std::string_view why) {
        return std::runtime_error(fmt::format("--anchor {}: {}", text, why));
    };
    const auto is_engine = [&config](std::string_view name) {
        return std::ranges::any_of(config.engines, [name](const Entrant& engine) { return engine.spec.name == name; });
    };
    std::string name = text;
    std::optional<double> elo = 0;
    if (const std::size_t equals = name.rfind('='); equals != std::string::npos && !is_engine(name)) {
        elo = parse_number(name.substr(equals + 1));
        name.resize(equals);
    }
    if (!elo) throw refusal("must be NAME or NAME=ELO");
    if (!is_engine(name)) {
        throw refusal(
            fmt::format(R"(no engine is named "{}" (the first is "{}"))", name, config.engines.front().spec.name));
    }
    return {name, *elo};
}

}  // namespace

void set_anchors(Tournament& tournament, const Lines& texts, const RunConfig& config) {
    constexpr double widest_gap = 5000;
    std::vector<NamedAnchor> anchors;
    for (const std::string& text : texts) {
        const NamedAnchor anchor = anchor_from(text, config);
        for (const NamedAnchor& other : anchors) {
            if (other.name == anchor.name)
                throw std::runtime_error(fmt::format("--anchor {}: that engine is anchored twice", text));
            if (std::abs(other.elo - anchor.elo) > widest_gap) {
                throw std::runtime_error(fmt::format("--anchor {}: it is over {} Elo from another", text, widest_gap));
            }
        }
        anchors.push_back(anchor);
    }
    if (anchors.empty()) return;
    tournament.anchor = anchors[0].name;
    tournament.anchor_elo = anchors[0].elo;
    tournament.more_anchors.assign(anchors.begin() + 1, anchors.end());
}

std::vector<NamedAnchor> Tournament::anchors() const {
    std::vector<NamedAnchor> all = more_anchors;
    if (!anchor.empty()) all.insert(all.begin(), {anchor, anchor_elo});
    return all;
}

bool Tournament::fits(const RunConfig& config) const {
    EarlierField last{2, 0};
    for (const EarlierField& field : earlier_fields) {
        if (field.engines < last.engines || field.end < last.end || field.end > most_games) return false;
        last = field;
    }
    return std::ssize(config.engines) >= last.engines;
}

TournamentState::TournamentState(const Tournament& tournament, const Totals& totals)
    : tournament_(tournament), totals_(totals), planned_games_(totals.config().games * std::ssize(matchups())) {}

std::vector<Matchup> TournamentState::matchups() const {
    return tournament_.gauntlet ? gauntlet(totals_.config(), 1 + tournament_.more_seeds)
                                : round_robin(totals_.config());
}

RatingList TournamentState::ratings() const {
    const RunConfig& config = totals_.config();
    std::vector<Pairing> pairings;
    for (const auto& [matchup, tally] : totals_.tallies()) {
        pairings.push_back(
            {static_cast<std::size_t>(matchup.challenger), static_cast<std::size_t>(matchup.defender), tally});
    }
    std::vector<Anchor> anchors;
    for (const NamedAnchor& anchor : tournament_.anchors()) {
        for (std::size_t player = 0; player < config.engines.size(); ++player) {
            if (config.engines[player].spec.name == anchor.name) anchors.push_back({player, anchor.elo});
        }
    }
    return rate_anchored(config.engines.size(), pairings, anchors);
}

std::unique_ptr<Schedule> schedule_of(const TournamentState& state, OpeningSampler& pools, Console& console) {
    return std::make_unique<TournamentSchedule>(state, pools, console);
}

}  // namespace assay::runner
