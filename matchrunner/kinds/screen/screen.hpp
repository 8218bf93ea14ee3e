#pragma once

#include "kinds/match/match.hpp"
#include "kinds/screen/factorial.hpp"

namespace assay::runner {

/// The fact, in each game's record and PGN, that names the changes which a side played with.
inline constexpr const char* changes_fact = "Changes";

/// The winners against the untouched base: an ordinary match, on games that the screen has not used.
struct ClosingGate {
    ClosingGate(const Screen& screen, const Totals& run, ChangeSet gated);

    ChangeSet winners;
    RunConfig config;
    Totals totals;
    MatchState match;
    Facts candidate;  ///< From its first game: among them the binary, if branches were merged for it.
};

class ScreenState {
public:
    ScreenState(const Screen& screen, const Totals& totals);

    void add(Unit unit, std::span<const Points> points);
    [[nodiscard]] std::optional<Stop> stop() const;

    [[nodiscard]] const Screen& settings() const { return screen_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }
    [[nodiscard]] const Factorial& factorial() const { return factorial_; }
    /// Null until the present winners have played a game of it.
    [[nodiscard]] const ClosingGate* gate() const;
    /// Faulted games of the screen that cannot be put down to a change which has been left out.
    [[nodiscard]] std::int64_t faults_held_against() const;
    /// About what the changes would have taken one at a time.
    [[nodiscard]] std::int64_t games_one_at_a_time() const;
    [[nodiscard]] Verdict verdict(RunState state) const;

private:
    [[nodiscard]] bool was_played_as_dealt(Unit unit, const Deal& deal) const;
    void add_to_gate(Unit unit, const ChangeSet& winners);

    const Screen& screen_;
    const Totals& totals_;
    Factorial factorial_;
    std::unique_ptr<ClosingGate> gate_;
    std::int64_t faulted_pairs_in_a_row_ = 0;
};

[[nodiscard]] std::unique_ptr<Schedule> schedule_of(const ScreenState& state, OpeningSampler& pools, Console& console);
[[nodiscard]] Summary summarise(const ScreenState& state, RunState run_state);
[[nodiscard]] Status status_of(const ScreenState& state);
[[nodiscard]] html::Findings findings_of(const ScreenState& state, const Summary& summary);

/// The base with the gate's winners on: their options, and the binary of their branches.
[[nodiscard]] EngineSpec with_winners(const ScreenState& state, const ClosingGate& gate, EngineSpec base);

/// "PASS", "FAIL", "INCONCLUSIVE", "INVALID" or "SUPERSEDED".
[[nodiscard]] std::string_view verdict_of(const Trial& trial);

}  // namespace assay::runner
