#pragma once

#include <optional>

#include "board/position.hpp"
#include "model/game_record.hpp"

namespace assay {
class Tablebases;
}

namespace assay::runner {

/// Ends a game before the rules of chess do: by the engines' scores, by tablebases, or by its length.
class Adjudicator {
public:
    /// `tablebases` may be null.
    Adjudicator(const GameRules& rules, const Tablebases* tablebases) : rules_(rules), tablebases_(tablebases) {}

    /// Takes each move after the opening, with its engine's exact score if it gave one, and where it led.
    void observe(Colour mover, const std::optional<EngineScore>& score, const Position& after);
    /// For the position after the last move observed.
    [[nodiscard]] std::optional<Result> verdict(const Position& position) const;

private:
    [[nodiscard]] std::optional<Result> tablebase_verdict(const Position& position) const;
    [[nodiscard]] std::optional<Colour> winner_by_scores(Colour last_mover) const;
    [[nodiscard]] bool is_drawn_by_scores(const Position& position) const;

    const GameRules& rules_;
    const Tablebases* tablebases_;
    int plies_ = 0;
    bool has_lopsided_start_ = false;
    // Runs of plies, by both engines in turn. A move without a score ends them.
    ByColour<int> winning_plies_{};
    int level_plies_ = 0;
    int decisive_plies_ = 0;        ///< For either side.
    ByColour<int> losing_moves_{};  ///< Runs of one engine's own moves.
};

}  // namespace assay::runner
