#include "report/selfplay_standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "report/ending.hpp"
#include "report/json_parts.hpp"

namespace assay::runner {

void SelfplayStandings::add_to_kind(Unit unit, std::span<const Points> /*points*/) {
    const bool lopsided = is_lopsided(unit[0]);
    lopsided_ += lopsided ? 1 : 0;
    lopsided_in_a_row_ = lopsided ? lopsided_in_a_row_ + 1 : 0;
}

std::optional<Standings::Stop> SelfplayStandings::stop_of_kind() const {
    if (lopsided_in_a_row_ >= most_lopsided_in_a_row) return Stop::no_level_start;
    const auto reached = [](std::int64_t count, std::int64_t target) { return target > 0 && count >= target; };
    const bool done = reached(kept(), config().games) || reached(positions(), config().selfplay.positions);
    return done ? std::optional(Stop::concluded) : std::nullopt;
}

Headway SelfplayStandings::headway() const {
    const auto done = static_cast<double>(positions());
    double left = std::numeric_limits<double>::infinity();
    if (config().selfplay.positions > 0) left = static_cast<double>(config().selfplay.positions) - done;
    if (config().games > 0 && kept() > 0) {
        left = std::min(left, done * static_cast<double>(config().games - kept()) / static_cast<double>(kept()));
    }
    return {done, left, "positions"};
}

Lines SelfplayStandings::summary() const {
    const Tally white = tally({});
    return {fmt::format("GAMES={} POSITIONS={} WHITE_WINS={} DRAWS={} BLACK_WINS={} UNFINISHED={} LOPSIDED={} TC={}{}",
                        kept(), positions(), white.wins, white.draws, white.losses, kept() - white.games(), lopsided_,
                        to_string(config().engines[0].limits), aborted_key()),
            "ENGINE_STATS: " + search_text(engines()[0].search)};
}

std::string SelfplayStandings::progress() const {
    const Tally white = tally({});
    return fmt::format("{}  {} positions  White +{} ={} -{}  {} unfinished  {} lopsided", counted(kept(), "game"),
                       rounded_count(static_cast<double>(positions())), white.wins, white.draws, white.losses,
                       kept() - white.games(), lopsided_);
}

Lines SelfplayStandings::warnings() const {
    Lines lines = Standings::warnings();
    if (positions() > 0 && !engines()[0].search.depth()) {
        lines.emplace_back("the engine reported no search, so the corpus may have no scores");
    }
    return lines;
}

void SelfplayStandings::describe(Json& json) const {
    const Tally white = tally({});
    json.update({{"games", kept()},
                 {"positions", positions()},
                 {"white_wins", white.wins},
                 {"draws", white.draws},
                 {"black_wins", white.losses},
                 {"unfinished", kept() - white.games()},
                 {"lopsided", lopsided_}});
}

}  // namespace assay::runner
