#include "journal/first_version.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string_view>

namespace assay::runner {
namespace {

/// The members of each object, by the name that it or its array has. This never grows, so a new setting needs no line.
/// Two are younger than version 1, and are no rule of play: `warnings`, and `reader`, which every run has.
const std::map<std::string_view, std::set<std::string_view>>& known_members() {
    static const std::map<std::string_view, std::set<std::string_view>> members{
        {"config",
         {"kind", "id", "working_folder", "engines", "rules", "openings", "games", "possible_games", "paired",
          "scoring", "output", "workers", "affinity", "selfplay", "ratios", "tournament", "spsa", "warnings"}},
        {"engines", {"spec", "limits", "id", "files", "facts"}},
        {"spec", {"name", "label", "command", "args", "dir", "protocol", "options", "init", "hash_mb", "threads"}},
        {"options", {"name", "value", "origin"}},
        {"limits", {"depth", "nodes", "move_us", "moves", "base_us", "increment_us"}},
        {"files", {"path", "hash"}},
        {"rules",
         {"chess960", "max_plies", "resign", "draw", "syzygy_path", "max_start_score", "time_margin_us",
          "move_timeout_us", "startup_timeout_us", "restart", "keep_pv", "scratch"}},
        {"resign", {"moves", "centipawns"}},
        {"draw", {"from_move", "moves", "centipawns"}},
        {"openings", {"pools", "min_plies", "max_plies", "seed", "reader"}},
        {"pools", {"path", "hash"}},
        {"scoring", {"model", "sprt", "gate", "forfeit_faults", "max_faults", "streak_from"}},
        {"sprt", {"elo0", "elo1", "alpha", "beta"}},
        {"output", {"pgn", "log", "white_scores"}},
        {"selfplay", {"positions", "random_plies"}},
        {"tournament", {"gauntlet", "anchor", "anchor_elo"}},
        {"spsa", {"parameters", "planned_pairs", "lag"}},
        {"parameters", {"name", "is_integer", "start", "min", "max", "c_end", "r_end"}},
    };
    return members;
}

bool has_only_known_members(std::string_view name, const nlohmann::json& value) {
    const auto known = known_members().find(name);
    if (known == known_members().end() || value.is_null()) return true;
    if (value.is_array()) {
        return std::ranges::all_of(value, [name](const auto& each) { return has_only_known_members(name, each); });
    }
    for (const auto& [key, member] : value.items()) {
        if (!member.is_null() && !(known->second.contains(key) && has_only_known_members(key, member))) return false;
    }
    return true;
}

}  // namespace

bool fits_first_version(const nlohmann::json& config) {
    return has_only_known_members("config", config);
}

}  // namespace assay::runner
