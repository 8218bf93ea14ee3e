#include <fmt/format.h>

#include "kinds/screen/branch_builds.hpp"
#include "kinds/screen/screen.hpp"
#include "platform/interrupt.hpp"

namespace assay::runner {
namespace {

class ScreenSchedule final : public PoolSchedule {
public:
    ScreenSchedule(const ScreenState& state, OpeningSampler& pools, Console& console)
        : PoolSchedule(state.totals().config(), {the_match}, pools, console),
          screen_(state.settings()),
          factorial_(state.factorial()) {
        if (screen_.source && !state.stop())
            builds_.emplace(screen_, state.totals().config().engines[head_engine].spec, console);
    }

    [[nodiscard]] bool is_ready_for(std::int64_t number) const override { return factorial_.has_dealt(number / 2); }

    /// A compiler would take its time from the engines' clocks.
    [[nodiscard]] bool needs_idle_workers(std::int64_t number) const override {
        const auto is_missing = [this](const ChangeSet& side) { return !builds_->has(screen_.branches_among(side)); };
        return builds_ && std::ranges::any_of(factorial_.deal(number / 2).sides, is_missing);
    }

    [[nodiscard]] std::optional<GameJob> job(std::int64_t number) override {
        std::optional<GameJob> job = PoolSchedule::job(number);
        if (!job) return std::nullopt;
        const Deal& deal = factorial_.deal(number / 2);
        if (needs_idle_workers(number)) make_builds(deal);
        if (was_interrupted()) return std::nullopt;
        for (Seat& seat : job->seats) {
            const ChangeSet& changes = deal.sides[seat.engine];
            seat.game_options = screen_.options_with(changes);
            seat.facts[changes_fact] = screen_.names_of(changes);
            if (const ChangeSet branches = screen_.branches_among(changes); !branches.empty())
                use_build(seat, builds_->get(branches));
        }
        return job;
    }

private:
    void make_builds(const Deal& deal) {
        if (deal.is_gate()) return builds_->make_all({{}, screen_.branches_among(deal.sides[1])}, "the closing gate");
        builds_->make_all(deal.design->builds(),
                          "the branches that are live: " + screen_.names_of(deal.design->columns()));
    }

    /// Branches that only fail to build together give games that fail to start, and are found as any fault is.
    static void use_build(Seat& seat, const BranchBuilds::Made& made) {
        seat.spec = spec_of(made.build, seat.spec);
        seat.files.erase(seat.files.begin());
        if (made.stamp) seat.files.insert(seat.files.begin(), *made.stamp);
        seat.facts["Binary"] = made.build.binary.string();
        seat.facts["BinaryHash"] = made.stamp ? made.stamp->hash : "?";
    }

    const Screen& screen_;
    const Factorial& factorial_;
    std::optional<BranchBuilds> builds_;
};

}  // namespace

std::unique_ptr<Schedule> schedule_of(const ScreenState& state, OpeningSampler& pools, Console& console) {
    return std::make_unique<ScreenSchedule>(state, pools, console);
}

}  // namespace assay::runner
