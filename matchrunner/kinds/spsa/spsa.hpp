#pragma once

#include <deque>

#include "journal/fields.hpp"
#include "kinds/schedule.hpp"
#include "kinds/stop.hpp"
#include "report/html/findings.hpp"

namespace assay::runner {

struct SpsaParameter {
    std::string name;
    bool is_integer = true;
    double start = 0;
    double min = 0;
    double max = 0;
    double c_end = 0;  ///< The size of the last perturbation.
    double r_end = 0;  ///< The last learning rate.

    /// It is sent to both sides as it is, and never moves.
    [[nodiscard]] bool is_held() const { return c_end == 0; }
};

/// Simultaneous perturbation: in each pair one side has every parameter moved a little one way or the other, its
/// opponent the opposite way, and the values then move towards the side that did better.
struct Spsa {
    static constexpr std::string_view name = "spsa";
    static constexpr Repeats repeats = Repeats::scored;  // The values differ, even where the moves do not.
    using State = class SpsaState;

    std::vector<SpsaParameter> parameters;
    /// The length that the gains decay over. It stays when the run is extended.
    std::int64_t planned_pairs = 0;
    /// A pair plays with what was learnt up to this many pairs before it, so that as many can be under way at once.
    int lag = 1;

    [[nodiscard]] bool fits(const RunConfig& config) const;
    static void for_each_setting(auto& spsa, auto setting) { setting("spsa", spsa); }
};

void for_each_field(MaybeConst<SpsaParameter> auto& parameter, auto field) {
    field("name", parameter.name);
    field("is_integer", parameter.is_integer);
    field("start", parameter.start);
    field("min", parameter.min);
    field("max", parameter.max);
    field("c_end", parameter.c_end);
    field("r_end", parameter.r_end);
}

void for_each_field(MaybeConst<Spsa> auto& spsa, auto field) {
    field("parameters", spsa.parameters);
    field("planned_pairs", spsa.planned_pairs);
    field("lag", spsa.lag);
}

class SpsaState {
public:
    using Values = std::vector<double>;

    struct Waypoint {
        std::int64_t pairs = 0;
        Values values;
    };

    SpsaState(const Spsa& spsa, const Totals& totals);

    void add(Unit unit, std::span<const Points> points);
    [[nodiscard]] std::optional<Stop> stop() const { return stop_after(totals_.config().games, totals_); }

    [[nodiscard]] const std::vector<SpsaParameter>& parameters() const { return spsa_.parameters; }
    [[nodiscard]] const Totals& totals() const { return totals_; }
    /// Of the side whose values were moved by plus the perturbation.
    [[nodiscard]] Tally tally() const;
    [[nodiscard]] const Values& values() const { return recent_.back(); }
    /// Evenly spaced from the start, and then the present values. A few hundred at most.
    [[nodiscard]] std::vector<Waypoint> path() const;
    /// As the engine is sent it.
    [[nodiscard]] std::string value_text(std::size_t parameter) const;

    [[nodiscard]] bool is_ready_for(std::int64_t game) const;
    [[nodiscard]] std::vector<EngineOption> game_options(std::int64_t game, int engine) const;

private:
    /// The number of pairs whose results this pair plays with.
    [[nodiscard]] std::int64_t basis_of(std::int64_t pair) const;

    const Spsa& spsa_;
    const Totals& totals_;
    std::int64_t pairs_ = 0;
    std::deque<Values> recent_;  ///< After each of the last `lag` pairs.
    std::vector<Waypoint> path_;
    std::int64_t path_step_ = 1;
};

/// A value to show, in five figures; a longer whole part is written out, not as a power of ten.
[[nodiscard]] std::string parameter_figure(double value);

[[nodiscard]] std::unique_ptr<Schedule> schedule_of(const SpsaState& state, OpeningSampler& pools, Console& console);
[[nodiscard]] Summary summarise(const SpsaState& state, RunState run_state);
[[nodiscard]] Status status_of(const SpsaState& state);
[[nodiscard]] html::Findings findings_of(const SpsaState& state, const Summary& summary);

}  // namespace assay::runner
