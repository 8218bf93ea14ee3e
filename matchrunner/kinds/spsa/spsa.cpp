#include "kinds/spsa/spsa.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "board/random.hpp"

namespace assay::runner {
namespace {

// Spall's exponents and stability constant, which OpenBench's parameter files assume too.
constexpr double rate_exponent = 0.602;
constexpr double perturbation_exponent = 0.101;
constexpr double stability_share = 0.1;

constexpr std::size_t most_waypoints = 512;
constexpr int plus_engine = 1;

/// One parameter's part in one pair.
struct Nudge {
    double offset = 0;    ///< Added on the plus side, and subtracted on the other.
    double rounding = 0;  ///< In [0, 1): both sides round alike, and a whole number is right on average.
    double step = 0;      ///< The change in the value for each game that the plus side wins on balance.
};

std::vector<Nudge> nudges_for(const Spsa& spsa, std::uint64_t seed, std::int64_t pair) {
    Random random(Random(seed).next() ^ Random(static_cast<std::uint64_t>(pair)).next());
    const auto planned = static_cast<double>(spsa.planned_pairs);
    const auto turn = static_cast<double>(pair + 1);
    const double stability = stability_share * planned;
    std::vector<Nudge> nudges;
    for (const SpsaParameter& parameter : spsa.parameters) {
        if (parameter.is_held()) {
            nudges.push_back({0, 0.5, 0});
            continue;
        }
        double size = parameter.c_end * std::pow(planned / turn, perturbation_exponent);
        // With less, both sides could be sent the same whole number.
        if (parameter.is_integer) size = std::max(size, 0.5);
        const double gain = parameter.r_end * parameter.c_end * parameter.c_end *
                            std::pow((stability + planned) / (stability + turn), rate_exponent);
        const double offset = random.below(2) == 0 ? size : -size;
        nudges.push_back({offset, random.fraction(), gain / offset});
    }
    return nudges;
}

std::string option_text(const SpsaParameter& parameter, double value, double rounding) {
    value = std::clamp(parameter.is_integer ? std::floor(value + rounding) : value, parameter.min, parameter.max);
    return parameter.is_integer ? std::to_string(std::llround(value)) : fmt::format("{:.8g}", value);
}

class SpsaSchedule final : public PoolSchedule {
public:
    SpsaSchedule(const SpsaState& state, OpeningSampler& pools, Console& console)
        : PoolSchedule(state.totals().config(), {{0, plus_engine}}, /*may_reuse_openings=*/true, pools, console),
          state_(state) {}

    [[nodiscard]] bool is_ready_for(std::int64_t number) const override { return state_.is_ready_for(number); }

    [[nodiscard]] std::optional<GameJob> job(std::int64_t number) override {
        std::optional<GameJob> job = PoolSchedule::job(number);
        if (!job) return std::nullopt;
        for (Seat& seat : job->seats) seat.game_options = state_.game_options(number, seat.engine);
        return job;
    }

private:
    const SpsaState& state_;
};

}  // namespace

std::string parameter_figure(double value) {
    return std::abs(value) >= 10'000 ? fmt::format("{:.0f}", value) : fmt::format("{:.5g}", value);
}

bool Spsa::fits(const RunConfig& config) const {
    const auto is_sound = [](const SpsaParameter& parameter) {
        return parameter.is_held() ? parameter.min <= parameter.max
                                   : parameter.min < parameter.max && parameter.c_end > 0;
    };
    return config.engines.size() == 2 && config.paired && lag > 0 && planned_pairs > 0 &&
           std::ranges::all_of(parameters, is_sound);
}

SpsaState::SpsaState(const Spsa& spsa, const Totals& totals) : spsa_(spsa), totals_(totals), recent_(1) {
    for (const SpsaParameter& parameter : spsa.parameters) recent_[0].push_back(parameter.start);
    path_.push_back({0, values()});
}

std::int64_t SpsaState::basis_of(std::int64_t pair) const {
    return std::max<std::int64_t>(0, pair + 1 - spsa_.lag);
}

bool SpsaState::is_ready_for(std::int64_t game) const {
    return basis_of(game / 2) <= pairs_;
}

std::vector<EngineOption> SpsaState::game_options(std::int64_t game, int engine) const {
    const Values& basis = recent_.at(recent_.size() - 1 - (pairs_ - basis_of(game / 2)));
    const std::vector<Nudge> nudges = nudges_for(spsa_, totals_.config().openings.seed, game / 2);
    std::vector<EngineOption> options;
    for (std::size_t index = 0; index < nudges.size(); ++index) {
        const SpsaParameter& parameter = spsa_.parameters[index];
        const double value = basis[index] + (engine == plus_engine ? nudges[index].offset : -nudges[index].offset);
        options.push_back({parameter.name, option_text(parameter, value, nudges[index].rounding), "--params"});
    }
    return options;
}

void SpsaState::add(Unit /*unit*/, std::span<const Points> points) {
    int balance = 0;
    for (const Points game : points) balance += index_of(game) - index_of(Points::draw);
    const std::vector<Nudge> nudges = nudges_for(spsa_, totals_.config().openings.seed, pairs_++);
    Values next = values();
    for (std::size_t index = 0; index < next.size(); ++index) {
        const SpsaParameter& parameter = spsa_.parameters[index];
        next[index] = std::clamp(next[index] + balance * nudges[index].step, parameter.min, parameter.max);
    }
    recent_.push_back(std::move(next));
    if (std::ssize(recent_) > spsa_.lag) recent_.pop_front();

    if (pairs_ % path_step_ == 0) path_.push_back({pairs_, values()});
    if (path_.size() > most_waypoints) {
        path_step_ *= 2;
        std::erase_if(path_, [this](const Waypoint& waypoint) { return waypoint.pairs % path_step_ != 0; });
    }
}

std::vector<SpsaState::Waypoint> SpsaState::path() const {
    std::vector<Waypoint> path = path_;
    if (path.back().pairs != pairs_) path.push_back({pairs_, values()});
    return path;
}

std::string SpsaState::value_text(std::size_t parameter) const {
    return option_text(spsa_.parameters[parameter], values()[parameter], 0.5);
}

Tally SpsaState::tally() const {
    return totals_.tally({0, plus_engine});
}

std::unique_ptr<Schedule> schedule_of(const SpsaState& state, OpeningSampler& pools, Console& console) {
    return std::make_unique<SpsaSchedule>(state, pools, console);
}

}  // namespace assay::runner
