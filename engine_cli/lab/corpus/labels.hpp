#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/position.hpp"
#include "board/score.hpp"
#include "notation/pgn.hpp"
#include "notation/records.hpp"

namespace assay::lab {

/// Positions scored beyond this teach an evaluation nothing.
inline constexpr Score max_label_score = 3000;

/// Whom a positive score in a PGN comment favours.
enum class ScoreView : std::uint8_t { white, mover };

struct LabelledPosition {
    Position position;
    std::optional<Score> white_score;  ///< Of the search, if the text gives it.
    std::size_t ply = 0;
};

/// A game, or a line of EPD, reduced to what an evaluation can learn from.
struct LabelledGame {
    enum class Status : std::uint8_t { usable, without_result, broken };

    Status status = Status::usable;
    std::string problem;   ///< Of a broken one, starting with its line number.
    int white_points = 0;  ///< In halves: 0, 1 or 2.
    Key id = 0;            ///< Random-looking, and shared by positions that must be held out together.
    bool has_scores = false;
    /// The side that the mate or the last score clearly favours.
    std::optional<Colour> favourite;
    /// A line of EPD has no moves, and leaves these unset.
    Position start;
    std::vector<Move> moves;
    /// One for each position that a move was made in, quiet or not.
    std::vector<std::optional<Score>> white_scores;
    std::vector<LabelledPosition> quiet;
};

/// What the game's ScorePOV tag says.
[[nodiscard]] std::optional<ScoreView> tagged_view(const PgnGame& pgn);

/// What the search before each move gave, where a comment says so. `view` is for a game whose tag does not give one;
/// with neither, there are no scores.
[[nodiscard]] std::vector<std::optional<Score>> white_scores_of(const PgnGame& pgn, std::optional<ScoreView> view);

/// Whether the game is sound and has a result that the positions led to.
[[nodiscard]] bool has_usable_result(const PgnGame& pgn);

[[nodiscard]] LabelledGame label_game(const TextRecord& pgn, std::optional<ScoreView> view = std::nullopt);

/// Reads `EPD c9 "1-0"; ce 35;`, `FEN [0.5]` or `FEN | 35 | 1.0`. Results are White's, as is the score between bars.
[[nodiscard]] LabelledGame label_line(const TextRecord& epd);

[[nodiscard]] inline bool is_held_out(const LabelledGame& game, double fraction) {
    return static_cast<double>(game.id >> 11) * 0x1p-53 < fraction;
}

}  // namespace assay::lab
