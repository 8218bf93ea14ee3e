#pragma once

#include <deque>

#include "report/standings.hpp"

namespace assay::runner {

/// Simultaneous perturbation: in each pair one side has every parameter moved a little one way or the other, its
/// opponent the opposite way, and the values then move towards the side that did better.
class SpsaStandings final : public Standings {
public:
    using Values = std::vector<double>;

    struct Waypoint {
        std::int64_t pairs = 0;
        Values values;
    };

    explicit SpsaStandings(const RunConfig& config);

    [[nodiscard]] const Values& values() const { return recent_.back(); }
    /// Evenly spaced from the start, and then the present values. A few hundred at most.
    [[nodiscard]] std::vector<Waypoint> path() const;
    /// As the engine is sent it.
    [[nodiscard]] std::string value_text(std::size_t parameter) const;

    [[nodiscard]] bool is_ready_for(std::int64_t game) const override;
    [[nodiscard]] std::vector<EngineOption> game_options(std::int64_t game, int engine) const override;

    [[nodiscard]] Lines summary() const override;
    [[nodiscard]] std::string progress() const override;
    [[nodiscard]] Lines panel() const override;
    [[nodiscard]] Lines warnings() const override;
    [[nodiscard]] std::vector<Attachment> attachments() const override;
    void describe(Json& json) const override;

private:
    void add_to_kind(Unit unit, std::span<const Points> points) override;
    /// The number of pairs whose results this pair plays with.
    [[nodiscard]] std::int64_t basis_of(std::int64_t pair) const;

    std::int64_t pairs_ = 0;
    std::deque<Values> recent_;  ///< After each of the last `lag` pairs.
    std::vector<Waypoint> path_;
    std::int64_t path_step_ = 1;
};

/// A value to show, in five figures; a longer whole part is written out, not as a power of ten.
[[nodiscard]] std::string parameter_figure(double value);

/// One small chart a parameter, as an SVG document.
[[nodiscard]] std::string spsa_plot(const SpsaStandings& standings);
/// The same charts as an SVG element each, which a page can wrap to its width.
[[nodiscard]] std::string separate_spsa_plots(const SpsaStandings& standings);

}  // namespace assay::runner
