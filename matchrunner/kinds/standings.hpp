#pragma once

#include <memory>

#include "kinds/experiment.hpp"

namespace assay::runner {

/// A run of any kind, and what its games so far come to.
class Standings {
public:
    explicit Standings(RunSetup setup);
    Standings(const Standings&) = delete;
    Standings& operator=(const Standings&) = delete;

    /// Units must come in order.
    void add(Unit unit);
    [[nodiscard]] std::optional<Stop> stop() const;

    [[nodiscard]] const RunSetup& setup() const { return setup_; }
    [[nodiscard]] const RunConfig& config() const { return setup_.config; }
    [[nodiscard]] RunProgress& progress() { return setup_.progress; }
    [[nodiscard]] const Totals& totals() const { return totals_; }
    /// Null for a run of another kind.
    template <typename Kind>
    [[nodiscard]] const typename Kind::State* state_of() const {
        return std::get_if<typename Kind::State>(&state_);
    }

    /// It must not outlive the standings, the pools or the console.
    [[nodiscard]] std::unique_ptr<Schedule> schedule(OpeningSampler& pools, Console& console) const;
    [[nodiscard]] Summary summary(RunState state) const;
    [[nodiscard]] Status status() const;
    [[nodiscard]] html::Findings findings(const Summary& summary) const;

private:
    template <typename... Kinds>
    static std::variant<typename Kinds::State...> states_of(const std::variant<Kinds...>&);
    using State = decltype(states_of(std::declval<Experiment>()));

    RunSetup setup_;
    Totals totals_;
    State state_;
};

}  // namespace assay::runner
