#pragma once

#include "board/score.hpp"
#include "board/see.hpp"
#include "search/settings.hpp"

// The rules that skip part of the tree, as pure predicates.
namespace assay {

/// Reverse futility: so far above beta that the few plies left are unlikely to bring it back.
[[nodiscard]] inline bool is_safely_ahead(Score estimate, Score beta, int depth, bool improving,
                                          const SearchSettings& settings) {
    const ParameterValues& values = settings.parameters;
    const int margin = values.reverse_futility_margin * depth - (improving ? values.reverse_futility_improving : 0);
    return settings.rules.reverse_futility && depth <= values.reverse_futility_max_depth && !is_decisive(estimate) &&
           !is_decisive(beta) && estimate - margin >= beta;
}

/// Razoring: so far below alpha that only a capture could help.
[[nodiscard]] inline bool is_far_behind(Score estimate, Score alpha, int depth, const SearchSettings& settings) {
    return settings.rules.razoring && !is_decisive(alpha) &&
           estimate + settings.parameters.razoring_margin * depth < alpha && depth <= 3;
}

/// Futility: so far below alpha that a quiet move is unlikely to get there in the plies that reductions leave it.
[[nodiscard]] inline bool is_out_of_reach(Score static_evaluation, Score alpha, int reduced_depth,
                                          const SearchSettings& settings) {
    constexpr int max_depth = 7;
    const ParameterValues& values = settings.parameters;
    return settings.rules.futility_pruning && reduced_depth <= max_depth && !is_decisive(alpha) &&
           static_evaluation + values.futility_base + values.futility_margin * reduced_depth <= alpha;
}

/// History pruning: the move has failed again and again.
[[nodiscard]] inline bool has_bad_history(int history, int depth, const SearchSettings& settings) {
    constexpr int max_depth = 5;
    return settings.rules.history_pruning && depth <= max_depth &&
           history < -settings.parameters.history_pruning_margin * depth;
}

/// LMP: the move comes too late for the plies left, unless this very move has often failed high.
[[nodiscard]] inline bool is_too_late(int move_number, int depth, bool improving, const FailHighRecord& record,
                                      const SearchSettings& settings) {
    const ParameterValues& values = settings.parameters;
    const int moves = values.move_count_base + values.move_count_growth * depth * depth / 16;
    return settings.rules.late_move_pruning && move_number > (improving ? moves : moves / 2) &&
           !record.exceeds(settings.lmp_dynamic_max, 1);
}

/// EFP: far below alpha near the horizon, where moves like this one seldom fail high, unless this very move often has.
[[nodiscard]] inline bool is_futile(const MoveContext& move, Rate measured_rate, const FailHighRecord& record,
                                    const SearchSettings& settings) {
    const ParameterValues& values = settings.parameters;
    return settings.rules.extended_futility && move.depth <= 3 &&
           move.gap > (move.depth == 3 ? values.efp_far_gap : values.efp_near_gap) &&
           measured_rate < values.efp_ceiling && !record.exceeds(values.efp_dynamic_max, values.efp_dynamic_samples);
}

/// Measured LMP: moves like this one almost never fail high, unless this very move has.
[[nodiscard]] inline bool is_hopeless(const MoveContext& move, Rate measured_rate, const FailHighRecord& record,
                                      const SearchSettings& settings) {
    const ParameterValues& values = settings.parameters;
    const std::array ceilings{values.lmp_ceiling_0, values.lmp_ceiling_1, values.lmp_ceiling_2, values.lmp_ceiling_3,
                              values.lmp_ceiling_4};
    return settings.rules.late_move_pruning && move.depth <= static_cast<int>(ceilings.size()) &&
           measured_rate < ceilings[move.depth - 1] && !record.exceeds(settings.lmp_dynamic_max, 1);
}

/// SEE pruning: the move gives away more than the plies left are likely to win back.
[[nodiscard]] inline bool loses_too_much(const Position& position, Move move, int depth,
                                         const SearchSettings& settings) {
    const ParameterValues& values = settings.parameters;
    const int allowed_loss =
        position.is_noisy(move) ? values.see_noisy_margin * depth : values.see_quiet_margin * depth * depth;
    return settings.rules.see_pruning && depth <= values.see_max_depth && !see_at_least(position, move, -allowed_loss);
}

/// Quiescence sees too little for all of its lead over beta to be believed.
[[nodiscard]] inline Score softened(Score score, Score beta) {
    return score > beta && !is_decisive(score) && !is_decisive(beta) ? (score + beta) / 2 : score;
}

/// Delta pruning: the most that a capture in quiescence is likely to reach.
[[nodiscard]] inline Score capture_ceiling(const Position& position, Move move, Score static_evaluation,
                                           const SearchSettings& settings) {
    return static_evaluation + material_gain(position, move) + settings.parameters.delta_margin;
}

}  // namespace assay
