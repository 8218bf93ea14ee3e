#pragma once

#include "journal/fields.hpp"
#include "kinds/schedule.hpp"
#include "kinds/stop.hpp"
#include "players/profile.hpp"
#include "report/html/findings.hpp"

namespace assay::runner {

/// A corpus of one engine's games against itself.
struct Selfplay {
    static constexpr std::string_view name = "selfplay";
    static constexpr Repeats repeats = Repeats::scored;  // No start is played twice.
    using State = class SelfplayState;

    std::int64_t positions = 0;  ///< 0 for no target.
    int random_plies = 0;
    std::optional<int> most_random_plies;  ///< If their number is drawn, from `random_plies` to this.

    [[nodiscard]] static bool fits(const RunConfig& config) { return config.is_selfplay(); }
    static void for_each_setting(auto& selfplay, auto setting) { setting("selfplay", selfplay); }
};

void for_each_field(MaybeConst<Selfplay> auto& selfplay, auto field) {
    field("positions", selfplay.positions);
    field("random_plies", selfplay.random_plies);
    field_if_set(field, "most_random_plies", selfplay.most_random_plies);
}

/// Says what gave the corpus its scores: the options that choose an evaluation, as set or by default, and the net.
void name_evaluation(Entrant& engine, const EngineProfile& profile);

class SelfplayState {
public:
    SelfplayState(const Selfplay& selfplay, const Totals& totals) : selfplay_(selfplay), totals_(totals) {}

    void add(Unit unit, std::span<const Points> points);
    [[nodiscard]] std::optional<Stop> stop() const;

    [[nodiscard]] const Selfplay& settings() const { return selfplay_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }
    /// From White's side.
    [[nodiscard]] Tally tally() const { return totals_.tally({}); }
    /// The moves searched in games that have a result.
    [[nodiscard]] std::int64_t positions() const { return totals_.engines()[0].search.plies(); }
    /// The games in the PGN.
    [[nodiscard]] std::int64_t kept() const { return totals_.games() - lopsided_; }
    [[nodiscard]] std::int64_t unfinished() const { return kept() - tally().games(); }
    [[nodiscard]] std::int64_t lopsided() const { return lopsided_; }

private:
    const Selfplay& selfplay_;
    const Totals& totals_;
    std::int64_t lopsided_ = 0;
    int lopsided_in_a_row_ = 0;
};

[[nodiscard]] std::unique_ptr<Schedule> schedule_of(const SelfplayState& state, OpeningSampler& pools,
                                                    Console& console);
[[nodiscard]] Summary summarise(const SelfplayState& state, RunState run_state);
[[nodiscard]] Status status_of(const SelfplayState& state);
[[nodiscard]] html::Findings findings_of(const SelfplayState& state, const Summary& summary);

}  // namespace assay::runner
