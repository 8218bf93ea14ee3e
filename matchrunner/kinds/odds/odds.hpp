#pragma once

#include "kinds/schedule.hpp"
#include "kinds/stop.hpp"
#include "report/html/findings.hpp"
#include "stats/fit.hpp"

namespace assay::runner {

/// What more time is worth to one engine: each multiple of the limit plays the limit itself.
struct Odds {
    static constexpr std::string_view name = "odds";
    static constexpr Repeats repeats = Repeats::set_apart;
    using State = class OddsState;

    std::vector<double> ratios;  ///< One for each engine after the first.

    [[nodiscard]] bool fits(const RunConfig& config) const {
        return !ratios.empty() && config.engines.size() == ratios.size() + 1;
    }
    static void for_each_setting(auto& odds, auto setting) { setting("ratios", odds.ratios); }
};

class OddsState {
public:
    struct Row {
        double ratio = 0;
        Tally tally;
        std::optional<Estimate> gain;
        std::optional<double> measured_ratio;
        std::optional<double> depth_gain;
    };

    OddsState(const Odds& odds, const Totals& totals) : odds_(odds), totals_(totals) {}

    void add(Unit unit, std::span<const Points> points);
    [[nodiscard]] std::optional<Stop> stop() const { return stop_after(planned_games(), totals_); }

    [[nodiscard]] const Totals& totals() const { return totals_; }
    [[nodiscard]] std::int64_t planned_games() const { return totals_.config().games * std::ssize(odds_.ratios); }
    [[nodiscard]] std::vector<Row> rows() const;
    /// Against the odds really obtained.
    [[nodiscard]] std::optional<Measured> elo_per_doubling() const;
    [[nodiscard]] std::optional<Measured> elo_per_ply() const;

private:
    /// Summed over moves of both sides, so that like positions are compared.
    struct DepthGain {
        std::int64_t plies = 0;
        std::int64_t moves = 0;
    };

    const Odds& odds_;
    const Totals& totals_;
    std::map<int, DepthGain> depth_gains_;  ///< By the challenger's place.
};

[[nodiscard]] std::unique_ptr<Schedule> schedule_of(const OddsState& state, OpeningSampler& pools, Console& console);
[[nodiscard]] Summary summarise(const OddsState& state, RunState run_state);
[[nodiscard]] Status status_of(const OddsState& state);
[[nodiscard]] html::Findings findings_of(const OddsState& state, const Summary& summary);

}  // namespace assay::runner
