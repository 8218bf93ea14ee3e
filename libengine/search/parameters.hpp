#pragma once

#include <array>
#include <string_view>

namespace assay {

// Identifier, option name, default, least, most. Margins are centipawns; reductions are 1/1024 of a ply; the
// policy and the odds share one unit, about 1/1024 of a natural logarithm.
// clang-format off
#define ASSAY_SEARCH_PARAMETERS(X) \
    X(aspiration_min_depth, "AspirationMinDepth", 4, 2, 8) \
    X(aspiration_window, "AspirationWindow", 8, 5, 60) \
    X(reverse_futility_max_depth, "ReverseFutilityMaxDepth", 9, 1, 14) \
    X(reverse_futility_margin, "ReverseFutilityMargin", 94, 30, 160) \
    X(reverse_futility_improving, "ReverseFutilityImproving", 53, 0, 160) \
    X(reverse_futility_worsening, "ReverseFutilityWorsening", 25, 0, 100) \
    X(reverse_futility_threat, "ReverseFutilityThreat", 38, 0, 100) \
    X(reverse_futility_history_divisor, "ReverseFutilityHistoryDivisor", 300, 100, 2000) \
    X(reverse_futility_base, "ReverseFutilityBase", 16, -100, 200) \
    X(reverse_futility_lateness, "ReverseFutilityLateness", 31, -50, 100) \
    X(reverse_futility_doubt_percent, "ReverseFutilityDoubtPercent", 41, -50, 200) \
    X(reverse_futility_claim_percent, "ReverseFutilityClaimPercent", 65, 0, 100) \
    X(razoring_margin, "RazoringMargin", 300, 100, 600) \
    X(null_move_min_depth, "NullMoveMinDepth", 3, 1, 6) \
    X(null_move_margin, "NullMoveMargin", 0, 0, 200) \
    X(null_move_reduction, "NullMoveReduction", 4, 1, 6) \
    X(null_move_depth_divisor, "NullMoveDepthDivisor", 3, 2, 8) \
    X(null_move_eval_divisor, "NullMoveEvalDivisor", 110, 80, 400) \
    X(null_move_verify_depth, "NullMoveVerifyDepth", 12, 6, 24) \
    X(probcut_min_depth, "ProbCutMinDepth", 5, 4, 9) \
    X(probcut_margin, "ProbCutMargin", 124, 80, 400) \
    X(probcut_not_improving, "ProbCutNotImproving", 70, 0, 200) \
    X(iterative_reduction_min_depth, "IterativeReductionMinDepth", 3, 2, 8) \
    X(hindsight_margin, "HindsightMargin", 80, 0, 1000) \
    X(futility_base, "FutilityBase", 40, 0, 300) \
    X(futility_margin, "FutilityMargin", 53, 0, 300) \
    X(futility_claim, "FutilityClaim", 48, -100, 300) \
    X(see_max_depth, "SEEMaxDepth", 9, 2, 14) \
    X(see_quiet_margin, "SEEQuietMargin", 31, 5, 80) \
    X(see_noisy_margin, "SEENoisyMargin", 134, 30, 200) \
    X(singular_min_depth, "SingularMinDepth", 6, 4, 10) \
    X(singular_margin, "SingularMargin", 17, 8, 64) \
    X(singular_margin_was_pv, "SingularMarginWasPV", 16, 0, 48) \
    X(double_extension_margin, "DoubleExtensionMargin", 18, 0, 80) \
    X(whole_node_extension_max_depth, "WholeNodeExtensionMaxDepth", 11, 0, 30) \
    X(low_depth_singular_margin, "LowDepthSingularMargin", 25, 0, 1000) \
    X(reduction_min_depth, "ReductionMinDepth", 2, 2, 4) \
    X(reduction_base, "ReductionBase", 900, 0, 2048) \
    X(reduction_growth, "ReductionGrowth", 470, 200, 800) \
    X(reduction_noisy, "ReductionNoisy", 1050, 0, 2048) \
    X(reduction_cut_node, "ReductionCutNode", 1920, 0, 3072) \
    X(reduction_no_hash_move, "ReductionNoHashMove", 900, 0, 2048) \
    X(reduction_pv, "ReductionPV", 1150, 0, 2048) \
    X(reduction_pv_failed_low, "ReductionPVFailedLow", 900, 0, 2048) \
    X(reduction_open_window, "ReductionOpenWindow", 800, 0, 2048) \
    X(reduction_check, "ReductionCheck", 1024, 0, 8192) \
    X(reduction_not_improving, "ReductionNotImproving", 940, 0, 2048) \
    X(reduction_noisy_hash_move, "ReductionNoisyHashMove", 736, 0, 2048) \
    X(reduction_refutation, "ReductionRefutation", 1250, 0, 2048) \
    X(reduction_many_cutoffs, "ReductionManyCutoffs", 750, 0, 2048) \
    X(reduction_few_cutoffs, "ReductionFewCutoffs", 200, 0, 2048) \
    X(reduction_history_divisor, "ReductionHistoryDivisor", 21, 4, 32) \
    X(reduction_policy, "ReductionPolicy", 55, -500, 1000) \
    X(reduction_odds, "ReductionOdds", 22, -300, 600) \
    X(deeper_search_margin, "DeeperSearchMargin", 47, 10, 120) \
    X(history_bonus_slope, "HistoryBonusSlope", 590, 60, 1000) \
    X(history_bonus_max, "HistoryBonusMax", 1900, 600, 4000) \
    X(history_kept_percent, "HistoryKeptPercent", 67, 0, 100) \
    X(fail_low_bonus_percent, "FailLowBonusPercent", 14, 0, 200) \
    X(fail_low_bonus_lateness, "FailLowBonusLateness", 11, 0, 40) \
    X(eval_change_bonus, "EvalChangeBonus", 15, 0, 40) \
    X(policy_history, "PolicyHistory", 195, 0, 400) \
    X(policy_net, "PolicyNet", 68, 0, 150) \
    X(policy_record, "PolicyRecord", 1300, 0, 3000) \
    X(policy_killer, "PolicyKiller", 1950, 0, 3000) \
    X(policy_second_killer, "PolicySecondKiller", 1200, 0, 3000) \
    X(policy_counter_move, "PolicyCounterMove", 930, 0, 3000) \
    X(policy_target, "PolicyTarget", 1780, 0, 3000) \
    X(policy_hanging_piece, "PolicyHangingPiece", 1200, 0, 3000) \
    X(policy_key_square, "PolicyKeySquare", 270, 0, 1000) \
    X(policy_mobility, "PolicyMobility", 75, 0, 200) \
    X(policy_escape, "PolicyEscape", 3024, 0, 6000) \
    X(policy_pawn_escape, "PolicyPawnEscape", 1150, 0, 3000) \
    X(policy_passed_pawn, "PolicyPassedPawn", 460, 0, 2000) \
    X(policy_king, "PolicyKing", 80, 0, 300) \
    X(policy_castling, "PolicyCastling", 1200, 0, 3000) \
    X(policy_unsafe, "PolicyUnsafe", 3100, 0, 8000) \
    X(policy_unsafe_pawn, "PolicyUnsafePawn", 1500, 0, 4000) \
    X(policy_contested, "PolicyContested", 1200, 0, 3000) \
    X(policy_return, "PolicyReturn", 850, 0, 2000) \
    X(odds_base, "OddsBase", 1400, -4000, 6000) \
    X(odds_depth, "OddsDepth", 1510, 500, 4000) \
    X(odds_lateness, "OddsLateness", 4400, 0, 8000) \
    X(odds_gap, "OddsGap", 18, 0, 80) \
    X(odds_near_gap, "OddsNearGap", 25, 0, 60) \
    X(odds_improving, "OddsImproving", 2096, 0, 4000) \
    X(odds_threatened, "OddsThreatened", 1430, 0, 4000) \
    X(odds_was_pv, "OddsWasPV", 2886, 0, 6000) \
    X(odds_pv, "OddsPV", 1653, -2000, 6000) \
    X(odds_depth_squared, "OddsDepthSquared", 50, 0, 400) \
    X(lazy_margin, "LazyMargin", 183, 0, 1000) \
    X(delta_margin, "DeltaMargin", 240, 40, 400) \
    X(efp_near_gap, "EFPNearGap", 325, 50, 800) \
    X(efp_far_gap, "EFPFarGap", 500, 100, 1200) \
    X(efp_ceiling, "EFPCeiling", 300, 0, 10000) \
    X(efp_dynamic_samples, "EFPDynamicSamples", 5, 1, 100) \
    X(efp_dynamic_max, "EFPDynamicMax", 10000, 0, 100000) \
    X(lmp_ceiling_0, "LMPCeiling0", 1500, 0, 10000) \
    X(lmp_ceiling_1, "LMPCeiling1", 1000, 0, 10000) \
    X(lmp_ceiling_2, "LMPCeiling2", 600, 0, 10000) \
    X(lmp_ceiling_3, "LMPCeiling3", 300, 0, 10000) \
    X(lmp_ceiling_4, "LMPCeiling4", 150, 0, 10000) \
    X(correction_pawn_weight, "CorrectionPawnWeight", 3, 0, 16) \
    X(correction_non_pawn_weight, "CorrectionNonPawnWeight", 4, 0, 16) \
    X(correction_minor_weight, "CorrectionMinorWeight", 3, 0, 16) \
    X(correction_bonus_divisor, "CorrectionBonusDivisor", 3, 1, 32) \
    X(time_horizon, "TimeHorizon", 25, 10, 50) \
    X(time_horizon_no_increment, "TimeHorizonNoIncrement", 40, 15, 60) \
    X(time_increment_percent, "TimeIncrementPercent", 92, 0, 100) \
    X(time_base, "TimeBase", 280, -1000, 1000) \
    X(time_by_depth, "TimeByDepth", 1450, 0, 5000) \
    X(time_by_effort, "TimeByEffort", 630, 0, 1500) \
    X(time_by_swing, "TimeBySwing", 160, 0, 1000) \
    X(time_by_stability, "TimeByStability", 80, 0, 400) \
    X(time_by_drop, "TimeByDrop", 7, 0, 30) \
    X(time_by_stakes, "TimeByStakes", 550, 0, 1500) \
    X(time_by_disappointment, "TimeByDisappointment", 2, 0, 10) \
    X(time_by_men, "TimeByMen", 42, -20, 100) \
    X(time_hard_factor, "TimeHardFactor", 7, 2, 10)
// clang-format on

#ifdef ASSAY_TUNING
inline constexpr bool is_tuning_build = true;
#else
inline constexpr bool is_tuning_build = false;
#endif

struct Parameter {
    std::string_view name;
    int initial;
    int least;
    int most;
};

/// The defaults as constants, or as variables in a build with ASSAY_TUNING.
struct ParameterValues {
#ifdef ASSAY_TUNING
#define ASSAY_DECLARE(identifier, name, initial, least, most) int identifier = initial;
#else
#define ASSAY_DECLARE(identifier, name, initial, least, most) static constexpr int identifier = initial;
#endif
    ASSAY_SEARCH_PARAMETERS(ASSAY_DECLARE)
#undef ASSAY_DECLARE
};

struct TunableParameter : Parameter {
    int ParameterValues::* value;
};

/// Empty without ASSAY_TUNING.
#ifdef ASSAY_TUNING
#define ASSAY_DESCRIBE(identifier, name, initial, least, most) \
    TunableParameter{{name, initial, least, most}, &ParameterValues::identifier},
inline constexpr std::array tunable_parameters{ASSAY_SEARCH_PARAMETERS(ASSAY_DESCRIBE)};
#undef ASSAY_DESCRIBE
#else
inline constexpr std::array<TunableParameter, 0> tunable_parameters{};
#endif

}  // namespace assay
