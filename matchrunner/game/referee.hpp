#pragma once

#include "board/game.hpp"
#include "game/adjudicator.hpp"
#include "game/clock.hpp"
#include "game/pv_checker.hpp"
#include "model/game_record.hpp"
#include "players/player.hpp"
#include "support/pattern.hpp"

namespace assay::runner {

/// Conducts one game. Its board, and no engine's word, decides.
class Referee {
public:
    /// `tablebases` may be null. Throws if the job's opening is not legal.
    Referee(const GameJob& job, const Tablebases* tablebases);

    [[nodiscard]] const Game& game() const { return game_; }

    /// Plays to the end, with players that are ready for the game. An EngineFault is that of the side to move.
    [[nodiscard]] Result play(const ByColour<Player*>& players);
    /// The last move after the opening that the side's player made, or null.
    [[nodiscard]] MoveRecord* last_move_of(Colour side);
    [[nodiscard]] GameRecord record(Ending ending) &&;

private:
    [[nodiscard]] std::optional<Result> outcome() const;
    [[nodiscard]] Turn next_turn();
    [[nodiscard]] std::optional<Result> accept(Reply reply);
    void hear(const EngineLine& line, std::string_view text);
    [[nodiscard]] Duration margin_of(Colour side) const {
        return job_.seats[index_of(side)].spec.time_margin.value_or(job_.rules.time_margin);
    }
    [[nodiscard]] const Limits& limits_of(Colour side) const { return job_.seats[index_of(side)].limits; }

    const GameJob& job_;
    Game game_;
    Adjudicator adjudicator_;
    PvChecker pv_checker_{game_};
    std::vector<Pattern> patterns_;
    std::vector<std::string> kept_lines_;  ///< Of the search under way.
    std::optional<said::Info> scored_;     ///< Likewise the last line with an exact score, without its PV.
    ByColour<std::optional<Clock>> clocks_;
    GameRecord record_;
};

}  // namespace assay::runner
