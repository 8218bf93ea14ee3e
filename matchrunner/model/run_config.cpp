#include "model/run_config.hpp"

namespace assay::runner {

std::string_view name_of(RunKind kind) {
    switch (kind) {
        case RunKind::match: return "match";
        case RunKind::selfplay: return "selfplay";
        case RunKind::odds: return "odds";
        case RunKind::tournament: return "tournament";
        case RunKind::spsa: return "spsa";
    }
    return {};
}

std::string_view name_of(Protocol protocol) {
    switch (protocol) {
        case Protocol::automatic: return "auto";
        case Protocol::uci: return "uci";
        case Protocol::xboard: return "xboard";
        case Protocol::xboard1: return "xboard1";
    }
    return {};
}

std::vector<Matchup> matchups(const RunConfig& config) {
    if (config.kind == RunKind::selfplay) return {Matchup{}};
    const int engines = static_cast<int>(config.engines.size());
    const bool round_robin = config.kind == RunKind::tournament && !config.tournament.gauntlet;
    std::vector<Matchup> all;
    for (int defender = 0; defender < (round_robin ? engines : 1); ++defender) {
        for (int challenger = defender + 1; challenger < engines; ++challenger) all.push_back({defender, challenger});
    }
    return all;
}

std::int64_t planned_games(const RunConfig& config) {
    return config.games * std::ssize(matchups(config));
}

}  // namespace assay::runner
