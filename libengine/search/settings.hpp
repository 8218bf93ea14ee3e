#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "endgame/syzygy.hpp"
#include "search/fail_high.hpp"
#include "search/limits.hpp"
#include "search/parameters.hpp"

namespace assay {

/// Every rule that skips or shortens part of the tree can be turned off, to measure what it is worth.
struct PruningRules {
    bool null_move = true;
    bool reverse_futility = true;
    bool razoring = false;
    bool probcut = true;
    bool late_move_reductions = true;
    bool internal_iterative_reduction = true;
    bool see_pruning = true;
    bool delta_pruning = true;
    bool singular_extensions = true;
    /// Futility goes by the fail-high table, in place of `futility_pruning` and its margin.
    bool extended_futility = false;
    bool late_move_pruning = true;
    bool futility_pruning = true;
    bool history_pruning = true;
    /// Late move pruning goes by the fail-high table, not by a move's number.
    bool measured_pruning = false;
};

struct RuleSwitch {
    std::string_view name;
    bool PruningRules::* rule;
};

inline constexpr std::array rule_switches{
    RuleSwitch{"NullMove", &PruningRules::null_move},
    RuleSwitch{"ReverseFutility", &PruningRules::reverse_futility},
    RuleSwitch{"Razoring", &PruningRules::razoring},
    RuleSwitch{"ProbCut", &PruningRules::probcut},
    RuleSwitch{"LateMoveReductions", &PruningRules::late_move_reductions},
    RuleSwitch{"InternalIterativeReduction", &PruningRules::internal_iterative_reduction},
    RuleSwitch{"SEEPruning", &PruningRules::see_pruning},
    RuleSwitch{"DeltaPruning", &PruningRules::delta_pruning},
    RuleSwitch{"SingularExtensions", &PruningRules::singular_extensions},
    RuleSwitch{"PruneEFP", &PruningRules::extended_futility},
    RuleSwitch{"PruneLMP", &PruningRules::late_move_pruning},
    RuleSwitch{"FutilityPruning", &PruningRules::futility_pruning},
    RuleSwitch{"HistoryPruning", &PruningRules::history_pruning},
    RuleSwitch{"MeasuredPruning", &PruningRules::measured_pruning},
};

/// What stays the same from move to move.
struct SearchSettings {
    int multi_pv = 1;
    /// Kept back from the clock on each move. The search adds the lag that it observes.
    Milliseconds move_overhead{10};
    PruningRules rules{};
    /// A move whose own fail-high rate is above this has better odds, and measured pruning spares it.
    Rate lmp_dynamic_max = 10'000;
    /// In place of the fail-high table that belongs to the evaluation.
    const FailHighTable* fail_high_table = nullptr;
    ParameterValues parameters{};
    std::shared_ptr<const Tablebases> tablebases{};
    /// The tablebases are not asked about positions with more pieces than this, kings included.
    int syzygy_probe_limit = 7;
    /// Between reports of progress.
    Milliseconds progress_interval{1000};
    /// Off while a new one is being fitted.
    bool uses_policy_net = true;
};

}  // namespace assay
