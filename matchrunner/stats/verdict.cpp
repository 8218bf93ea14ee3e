#include "stats/verdict.hpp"

namespace assay::runner {

std::string_view to_string(Verdict verdict) {
    switch (verdict) {
        case Verdict::pass: return "PASS";
        case Verdict::fail: return "FAIL";
        case Verdict::invalid: return "INVALID";
        default: return "INCONCLUSIVE";
    }
}

bool is_too_short_to_judge(const Tally& tally) {
    return (tally.is_paired() ? tally.pair_count() : tally.games() / 2) < fewest_pairs_to_judge;
}

bool is_all_tied(const Tally& tally) {
    return tally.is_paired() ? tally.pairs[2] == tally.pair_count() : tally.draws > 0 && tally.draws == tally.games();
}

Verdict judge(const Tally& tally, StatisticalModel model, const std::optional<Sprt>& sprt, bool too_many_faults) {
    if (too_many_faults) return Verdict::invalid;
    if (sprt) {
        const SprtDecision decision = decide(log_likelihood_ratio(tally, *sprt, model), *sprt);
        if (decision == SprtDecision::inconclusive) return Verdict::inconclusive;
        return decision == SprtDecision::h1 ? Verdict::pass : Verdict::fail;
    }
    const std::optional<Estimate> found = estimate(tally, model);
    if (!found || is_too_short_to_judge(tally) || is_all_tied(tally)) return Verdict::inconclusive;
    return found->lower95 >= 0.5 ? Verdict::pass : Verdict::fail;
}

}  // namespace assay::runner
