#pragma once

namespace assay {

/// Centipawns for the side to move, with tablebase wins and mates beyond any evaluation.
using Score = int;

/// The furthest that a search looks from its root.
inline constexpr int max_ply = 240;

inline constexpr Score draw_score = 0;
inline constexpr Score mate_score = 32000;
inline constexpr Score infinite_score = mate_score + 1;
inline constexpr Score no_score = mate_score + 2;
inline constexpr Score tablebase_win_score = 25000;
inline constexpr Score max_evaluation = 20000;

[[nodiscard]] constexpr Score mate_in(int plies) {
    return mate_score - plies;
}

[[nodiscard]] constexpr Score mated_in(int plies) {
    return plies - mate_score;
}

/// A mate or a tablebase win.
[[nodiscard]] constexpr bool is_win(Score score) {
    return score > max_evaluation;
}

[[nodiscard]] constexpr bool is_loss(Score score) {
    return score < -max_evaluation;
}

[[nodiscard]] constexpr bool is_decisive(Score score) {
    return is_win(score) || is_loss(score);
}

[[nodiscard]] constexpr bool is_mate(Score score) {
    return score > tablebase_win_score || score < -tablebase_win_score;
}

/// Whole moves to the mate: negative for the side that is mated, 0 when it already is.
[[nodiscard]] constexpr int moves_to_mate(Score score) {
    return score > 0 ? (mate_score - score + 1) / 2 : -(mate_score + score) / 2;
}

}  // namespace assay
