#pragma once

#include "kinds/schedule.hpp"
#include "kinds/stop.hpp"
#include "report/html/findings.hpp"

namespace assay::runner {

/// Is the candidate stronger than the head?
struct Match {
    static constexpr std::string_view name = "match";
    static constexpr Repeats repeats = Repeats::set_apart;
    using State = class MatchState;

    [[nodiscard]] static bool fits(const RunConfig& config) { return config.engines.size() == 2; }
    static void for_each_setting(auto& /*match*/, auto /*setting*/) {}
};

inline constexpr Matchup the_match{head_engine, candidate_engine};

class MatchState {
public:
    MatchState(const Match& match, const Totals& totals);

    void add(Unit unit, std::span<const Points> points);
    [[nodiscard]] std::optional<Stop> stop() const;

    [[nodiscard]] const Totals& totals() const { return totals_; }
    [[nodiscard]] Tally tally() const { return totals_.tally(the_match); }
    [[nodiscard]] const std::optional<Sprt>& sprt() const { return sprt_; }
    [[nodiscard]] double llr() const { return llr_; }
    /// Those whose two games were the same game.
    [[nodiscard]] std::int64_t identical_pairs() const { return identical_pairs_; }
    [[nodiscard]] Verdict verdict(RunState state) const;

private:
    const Totals& totals_;
    std::optional<Sprt> sprt_;
    double llr_ = 0;
    std::int64_t identical_pairs_ = 0;
};

[[nodiscard]] Sprt sprt_of(const SprtConfig& test);

[[nodiscard]] std::unique_ptr<Schedule> schedule_of(const MatchState& state, OpeningSampler& pools, Console& console);
[[nodiscard]] Summary summarise(const MatchState& state, RunState run_state);
/// As part of a larger run, whose verdict it gives.
[[nodiscard]] Summary summarise(const MatchState& state, RunState run_state, Verdict verdict);
[[nodiscard]] Status status_of(const MatchState& state);
[[nodiscard]] html::Findings findings_of(const MatchState& state, const Summary& summary);

/// For a match with an SPRT.
[[nodiscard]] html::Markup llr_chart(const MatchState& match, std::string_view title);

}  // namespace assay::runner
