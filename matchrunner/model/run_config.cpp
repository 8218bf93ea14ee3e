#include "model/run_config.hpp"

#include <algorithm>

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

std::string_view name_of(Convention convention) {
    switch (convention) {
        case Convention::own: return "own";
        case Convention::fastchess: return "fastchess";
    }
    return {};
}

std::string_view name_of(OpeningOrder order) {
    switch (order) {
        case OpeningOrder::sampled: return "sampled";
        case OpeningOrder::sequential: return "sequential";
        case OpeningOrder::shuffled: return "shuffled";
    }
    return {};
}

std::vector<Matchup> gauntlet(const RunConfig& config, int seeds) {
    const int engines = static_cast<int>(config.engines.size());
    std::vector<Matchup> all;
    for (int defender = 0; defender < std::min(seeds, engines); ++defender) {
        for (int challenger = defender + 1; challenger < engines; ++challenger) all.push_back({defender, challenger});
    }
    return all;
}

std::vector<Matchup> round_robin(const RunConfig& config) {
    return gauntlet(config, most_engines);
}

Entrant make_entrant(EngineSpec spec, const Limits& limits) {
    Entrant entrant;
    entrant.spec = std::move(spec);
    entrant.limits = entrant.spec.own_limits.value_or(limits);
    entrant.spec.own_limits.reset();
    return entrant;
}

}  // namespace assay::runner
