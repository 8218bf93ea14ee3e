#include "tools/import/conditions.hpp"

#include <fmt/format.h>

#include "notation/words.hpp"
#include "tools/import/imported_game.hpp"

namespace assay::runner {
namespace {

constexpr std::size_t most_conditions_named = 5;

void note_condition(std::set<std::string>& names, std::string_view name) {
    if (!is_one_of(name, {"", "?", "-"}) && names.size() <= most_conditions_named) names.emplace(name);
}

std::string condition_list(const std::set<std::string>& names) {
    std::string list;
    for (const std::string& name : names) list += fmt::format(R"({}"{}")", list.empty() ? "" : ", ", name);
    return list + (names.size() > most_conditions_named ? " and perhaps more" : "");
}

}  // namespace

void Conditions::add(const PgnGame& game) {
    note_condition(events_, game.tag("Event"));
    if (game.tag("Event").starts_with("matchrunner ")) note_condition(own_runs_, game.tag("Event"));
    for (const Colour side : both_colours) {
        const Limits limits = imported_limits(game, side);
        note_condition(limits_[std::string(game.tag(name_of(side)))],
                       limits == Limits{} ? std::string(game.tag("TimeControl")) : to_string(limits));
    }
}

Lines Conditions::warnings() const {
    Lines lines;
    // A rating list is often made of many events.
    if (const Names& runs = limits_.size() > 2 ? own_runs_ : events_; runs.size() > 1) {
        lines.push_back(fmt::format("it mixes the runs {}, which are counted as one", condition_list(runs)));
    }
    for (const auto& [player, limits] : limits_) {
        if (limits.size() < 2) continue;
        lines.push_back(
            fmt::format("it mixes the limits {} for {}, which are counted as one", condition_list(limits), player));
        break;
    }
    return lines;
}

}  // namespace assay::runner
