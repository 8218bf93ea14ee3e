#include "kinds/tournament/tournament.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/arguments.hpp"

namespace assay::runner {

void set_anchor(Tournament& tournament, const std::string& text, const RunConfig& config) {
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
    tournament.anchor = name;
    tournament.anchor_elo = *elo;
}

TournamentState::TournamentState(const Tournament& tournament, const Totals& totals)
    : tournament_(tournament), totals_(totals), planned_games_(totals.config().games * std::ssize(matchups())) {}

std::vector<Matchup> TournamentState::matchups() const {
    return tournament_.gauntlet ? gauntlet(totals_.config()) : round_robin(totals_.config());
}

RatingList TournamentState::ratings() const {
    const RunConfig& config = totals_.config();
    std::vector<Pairing> pairings;
    for (const auto& [matchup, tally] : totals_.tallies()) {
        pairings.push_back(
            {static_cast<std::size_t>(matchup.challenger), static_cast<std::size_t>(matchup.defender), tally});
    }
    std::optional<Anchor> anchor;
    for (std::size_t player = 0; player < config.engines.size(); ++player) {
        if (config.engines[player].spec.name == tournament_.anchor) anchor = {player, tournament_.anchor_elo};
    }
    return rate(config.engines.size(), pairings, anchor);
}

std::unique_ptr<Schedule> schedule_of(const TournamentState& state, OpeningSampler& pools, Console& console) {
    return std::make_unique<PoolSchedule>(state.totals().config(), state.matchups(), pools, console);
}

}  // namespace assay::runner
