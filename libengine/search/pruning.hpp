#pragma once

#include "board/score.hpp"
#include "board/see.hpp"
#include "search/reductions.hpp"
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

/// Futility: so far below alpha that no quiet move but a check is worth scoring.
[[nodiscard]] inline bool is_out_of_reach(Score static_evaluation, Score alpha, int depth,
                                          const SearchSettings& settings) {
    constexpr int max_depth = 6;
    const ParameterValues& values = settings.parameters;
    return settings.rules.futility_pruning && depth <= max_depth && !is_decisive(alpha) &&
           static_evaluation + values.futility_base + values.futility_margin * depth <= alpha;
}

/// What a node says of all its quiet moves.
struct Outlook {
    /// From the static evaluation up to alpha.
    int gap = 0;
    bool is_improving = false;
    /// A cheaper piece attacks one of the mover's.
    bool is_threatened = false;
    bool was_pv = false;
    bool is_pv = false;
};

/// In the units of the policy. The PV gets better odds because a missed move costs more there.
[[nodiscard]] inline int odds_of(const Outlook& node, const SearchSettings& settings) {
    const ParameterValues& values = settings.parameters;
    const int gap = settings.rules.futility_pruning && !settings.rules.extended_futility ? node.gap : 0;
    return values.odds_improving * node.is_improving + values.odds_was_pv * node.was_pv + values.odds_pv * node.is_pv -
           values.odds_gap * std::clamp(gap, -100, 400) - values.odds_near_gap * std::clamp(gap, -30, 100) -
           values.odds_threatened * node.is_threatened;
}

/// Late move, futility and history pruning in one: the move's odds, from its policy score, its node and its number, are
/// too poor for the plies left.
[[nodiscard]] inline bool is_unlikely(int policy, int node_odds, int move_number, int depth,
                                      const SearchSettings& settings) {
    const PruningRules& rules = settings.rules;
    const ParameterValues& values = settings.parameters;
    int odds = node_odds + (rules.history_pruning ? policy : std::max(policy, 0));
    if (rules.late_move_pruning && !rules.measured_pruning) {
        odds -= values.odds_lateness * scaled_logarithms[std::min(move_number, 63)] / 1024;
    }
    return (rules.late_move_pruning || rules.futility_pruning || rules.history_pruning) &&
           odds < -values.odds_base - (values.odds_depth + values.odds_depth_squared * depth) * depth;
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
