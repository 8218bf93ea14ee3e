#include "report/spsa_standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "board/random.hpp"
#include "report/json_parts.hpp"

namespace assay::runner {
namespace {

// Spall's exponents and stability constant, which OpenBench's parameter files assume too.
constexpr double rate_exponent = 0.602;
constexpr double perturbation_exponent = 0.101;
constexpr double stability_share = 0.1;

constexpr std::size_t most_waypoints = 512;
constexpr std::size_t most_parameters_shown = 8;
constexpr int plus_engine = 1;

/// One parameter's part in one pair.
struct Nudge {
    double offset = 0;    ///< Added on the plus side, and subtracted on the other.
    double rounding = 0;  ///< In [0, 1): both sides round alike, and a whole number is right on average.
    double step = 0;      ///< The change in the value for each game that the plus side wins on balance.
};

std::vector<Nudge> nudges_for(const RunConfig& config, std::int64_t pair) {
    Random random(Random(config.openings.seed).next() ^ Random(static_cast<std::uint64_t>(pair)).next());
    const auto planned = static_cast<double>(config.spsa.planned_pairs);
    const auto turn = static_cast<double>(pair + 1);
    const double stability = stability_share * planned;
    std::vector<Nudge> nudges;
    for (const SpsaParameter& parameter : config.spsa.parameters) {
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

}  // namespace

std::string parameter_figure(double value) {
    return std::abs(value) >= 10'000 ? fmt::format("{:.0f}", value) : fmt::format("{:.5g}", value);
}

SpsaStandings::SpsaStandings(const RunConfig& config) : Standings(config), recent_(1) {
    for (const SpsaParameter& parameter : config.spsa.parameters) recent_[0].push_back(parameter.start);
    path_.push_back({0, values()});
}

std::int64_t SpsaStandings::basis_of(std::int64_t pair) const {
    return std::max<std::int64_t>(0, pair + 1 - config().spsa.lag);
}

bool SpsaStandings::is_ready_for(std::int64_t game) const {
    return basis_of(game / 2) <= pairs_;
}

std::vector<EngineOption> SpsaStandings::game_options(std::int64_t game, int engine) const {
    const Values& basis = recent_.at(recent_.size() - 1 - (pairs_ - basis_of(game / 2)));
    const std::vector<Nudge> nudges = nudges_for(config(), game / 2);
    std::vector<EngineOption> options;
    for (std::size_t index = 0; index < nudges.size(); ++index) {
        const SpsaParameter& parameter = config().spsa.parameters[index];
        const double value = basis[index] + (engine == plus_engine ? nudges[index].offset : -nudges[index].offset);
        options.push_back({parameter.name, option_text(parameter, value, nudges[index].rounding), "--params"});
    }
    return options;
}

void SpsaStandings::add_to_kind(Unit /*unit*/, std::span<const Points> points) {
    int balance = 0;
    for (const Points game : points) balance += index_of(game) - index_of(Points::draw);
    const std::vector<Nudge> nudges = nudges_for(config(), pairs_++);
    Values next = values();
    for (std::size_t index = 0; index < next.size(); ++index) {
        const SpsaParameter& parameter = config().spsa.parameters[index];
        next[index] = std::clamp(next[index] + balance * nudges[index].step, parameter.min, parameter.max);
    }
    recent_.push_back(std::move(next));
    if (std::ssize(recent_) > config().spsa.lag) recent_.pop_front();

    if (pairs_ % path_step_ == 0) path_.push_back({pairs_, values()});
    if (path_.size() > most_waypoints) {
        path_step_ *= 2;
        std::erase_if(path_, [this](const Waypoint& waypoint) { return waypoint.pairs % path_step_ != 0; });
    }
}

std::vector<SpsaStandings::Waypoint> SpsaStandings::path() const {
    std::vector<Waypoint> path = path_;
    if (path.back().pairs != pairs_) path.push_back({pairs_, values()});
    return path;
}

std::string SpsaStandings::value_text(std::size_t parameter) const {
    return option_text(config().spsa.parameters[parameter], values()[parameter], 0.5);
}

Lines SpsaStandings::summary() const {
    Lines lines{fmt::format("PARAMETERS={} GAMES={} TC={}{}", values().size(), tally({0, plus_engine}).games(),
                            to_string(config().engines[0].limits), aborted_key())};
    for (std::size_t index = 0; index < values().size(); ++index) {
        lines.push_back(fmt::format("{}={}", config().spsa.parameters[index].name, value_text(index)));
    }
    return lines;
}

std::string SpsaStandings::progress() const {
    std::string line = games_text();
    for (std::size_t index = 0; index < std::min<std::size_t>(values().size(), 3); ++index) {
        line += fmt::format("  {} {}", config().spsa.parameters[index].name, parameter_figure(values()[index]));
    }
    return line;
}

Lines SpsaStandings::panel() const {
    std::vector<Lines> rows;
    for (std::size_t index = 0; index < std::min(values().size(), most_parameters_shown); ++index) {
        const SpsaParameter& parameter = config().spsa.parameters[index];
        rows.push_back({parameter.name, parameter_figure(parameter.start), "->", parameter_figure(values()[index])});
    }
    Lines lines = aligned(rows, 0);
    lines.insert(lines.begin(), games_text());
    return lines;
}

Lines SpsaStandings::warnings() const {
    Lines lines = Standings::warnings();
    const Tally plus = tally({0, plus_engine});
    if (plus.pair_count() >= fewest_pairs_to_judge && is_all_tied(plus)) {
        lines.emplace_back("every pair was tied, so nothing moved: do these options change how the engine plays?");
    }
    return lines;
}

std::vector<Attachment> SpsaStandings::attachments() const {
    std::string tuned;
    for (std::size_t index = 0; index < values().size(); ++index) {
        const SpsaParameter& parameter = config().spsa.parameters[index];
        tuned += fmt::format("{}, {}, {}, {}, {}, {}, {}\n", parameter.name, parameter.is_integer ? "int" : "float",
                             value_text(index), parameter.min, parameter.max, parameter.c_end, parameter.r_end);
    }
    return {{"tuned.txt", tuned}, {"spsa.svg", spsa_plot(*this)}};
}

void SpsaStandings::describe(Json& json) const {
    json["games"] = tally({0, plus_engine}).games();
    Json& parameters = json["parameters"] = Json::array();
    for (std::size_t index = 0; index < values().size(); ++index) {
        const SpsaParameter& parameter = config().spsa.parameters[index];
        parameters.push_back({{"name", parameter.name},
                              {"start", parameter.start},
                              {"value", values()[index]},
                              {"option", value_text(index)}});
    }
}

}  // namespace assay::runner
