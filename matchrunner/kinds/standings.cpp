#include "kinds/standings.hpp"

namespace assay::runner {

Standings::Standings(RunSetup setup)
    : setup_(std::move(setup)),
      totals_(setup_.config, setup_.progress,
              std::visit([](const auto& kind) { return kind.repeats; }, setup_.experiment)),
      state_(std::visit(
          [this]<typename Kind>(const Kind& kind) {
              return State(std::in_place_type<typename Kind::State>, kind, totals_);
          },
          setup_.experiment)) {}

void Standings::add(Unit unit) {
    const std::vector<Points> points = totals_.add(unit);
    std::visit([&](auto& state) { state.add(unit, points); }, state_);
}

std::optional<Stop> Standings::stop() const {
    return std::visit([](const auto& state) { return state.stop(); }, state_);
}

std::unique_ptr<Schedule> Standings::schedule(OpeningSampler& pools, Console& console) const {
    return std::visit([&](const auto& state) { return schedule_of(state, pools, console); }, state_);
}

Summary Standings::summary(RunState state) const {
    return std::visit([state](const auto& own) { return summarise(own, state); }, state_);
}

Status Standings::status() const {
    return std::visit([](const auto& state) { return status_of(state); }, state_);
}

html::Findings Standings::findings(const Summary& summary) const {
    return std::visit([&summary](const auto& state) { return findings_of(state, summary); }, state_);
}

}  // namespace assay::runner
