#include "model/run_config.hpp"

namespace assay::runner {

std::string_view name_of(Protocol protocol) {
    switch (protocol) {
        case Protocol::automatic: return "auto";
        case Protocol::uci: return "uci";
        case Protocol::xboard: return "xboard";
        case Protocol::xboard1: return "xboard1";
    }
    return {};
}

std::string_view name_of(GeneratedPool pool) {
    return pool == GeneratedPool::dfrc ? "dfrc" : "";
}

std::vector<Matchup> gauntlet(const RunConfig& config) {
    std::vector<Matchup> all;
    for (int challenger = 1; challenger < std::ssize(config.engines); ++challenger) all.push_back({0, challenger});
    return all;
}

std::vector<Matchup> round_robin(const RunConfig& config) {
    const int engines = static_cast<int>(config.engines.size());
    std::vector<Matchup> all;
    for (int defender = 0; defender < engines; ++defender) {
        for (int challenger = defender + 1; challenger < engines; ++challenger) all.push_back({defender, challenger});
    }
    return all;
}

Entrant make_entrant(EngineSpec spec, const Limits& limits) {
    Entrant entrant;
    entrant.spec = std::move(spec);
    entrant.limits = entrant.spec.own_limits.value_or(limits);
    entrant.spec.own_limits.reset();
    return entrant;
}

}  // namespace assay::runner
