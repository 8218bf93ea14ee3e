#include "kinds/common_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "kinds/stop.hpp"
#include "report/text.hpp"

namespace assay::runner {
namespace {

constexpr double odds_tolerance = 0.25;

/// The nodes or seconds that a limit allows for a typical move.
double allowance(const Limits& limits) {
    if (const auto* fixed = std::get_if<FixedNodes>(&limits)) return static_cast<double>(fixed->nodes);
    return typical_move_seconds(limits).value_or(0);
}

void add_engine_warnings(const Totals& totals, Lines& lines) {
    for (std::size_t place = 0; place < totals.engines().size(); ++place) {
        const EngineTotals& engine = totals.engines()[place];
        const std::string& name = totals.config().engines[place].spec.name;
        if (engine.overruns > 0) {
            lines.push_back(fmt::format("{} overran its time on {}", name, counted(engine.overruns, "move")));
        }
        if (engine.time_losses > 0) {
            lines.push_back(fmt::format("{} lost {} on time", name, counted(engine.time_losses, "game")));
        }
        if (engine.time_draws > 0) {
            lines.push_back(fmt::format("{} ran out of time in {}, drawn because its opponent could not mate", name,
                                        counted(engine.time_draws, "game")));
        }
        if (engine.faults > 0) {
            lines.push_back(fmt::format("{} faulted in {}, {}", name, counted(engine.faults, "game"),
                                        totals.config().scoring.forfeit_faults ? "scored as lost" : "left unscored"));
        }
    }
}

Lines common_warnings(const Totals& totals) {
    const RunConfig& config = totals.config();
    Lines lines = totals.progress().warnings;
    std::ranges::move(totals.hosts().warnings(), std::back_inserter(lines));
    add_engine_warnings(totals, lines);
    if (totals.repeated() > 0) {
        lines.push_back(fmt::format("left out {} that repeated an earlier {} move for move",
                                    counted(totals.repeated(), "game"), config.paired ? "pair" : "game"));
    }
    if (yields_only_repeats(totals))
        lines.emplace_back("the run ends here, since its openings give nothing but repeats: it needs a larger pool");
    if (totals.capped_while_decided() > 0 && !config.is_selfplay()) {
        lines.push_back(
            fmt::format("the ply cap drew {}, though in {} both engines saw one side at least {} cp ahead: that pulls "
                        "every Elo towards 0, and --max-plies 0 lifts the cap",
                        counted(totals.endings().at(name_of(Termination::max_plies)), "game"),
                        totals.capped_while_decided(), decisive_lead));
    }
    return lines;
}

}  // namespace

Summary common_summary(const Totals& totals, RunState state) {
    const Limits& limits = totals.config().engines[0].limits;
    return {.totals = totals,
            .state = state,
            .heading = time_control_line(limits, limits),
            .warnings = common_warnings(totals)};
}

Status common_status(const Totals& totals, std::int64_t planned) {
    const std::int64_t target = std::min(planned, totals.progress().possible_games.value_or(planned));
    return {{static_cast<double>(totals.games()), static_cast<double>(target - totals.games())},
            fmt::format("{}/{} games{}", totals.games(), target,
                        totals.aborted() > 0 ? fmt::format(" ({} aborted)", totals.aborted()) : "")};
}

std::string repeated_key(const Totals& totals) {
    return totals.repeated() > 0 ? fmt::format(" REPEATED={}", totals.repeated()) : "";
}

std::string aborted_key(const Totals& totals) {
    return totals.aborted() > 0 ? fmt::format(" ABORTED={}", totals.aborted()) : "";
}

std::optional<std::string> odds_warning(const Totals& totals, Matchup matchup) {
    const std::optional<double> measured = totals.measured_odds(matchup);
    const Entrant& challenger = totals.config().engines[matchup.challenger];
    const double asked = allowance(challenger.limits) / allowance(totals.config().engines[matchup.defender].limits);
    if (!measured || !std::isfinite(asked) || std::abs(*measured / asked - 1) <= odds_tolerance) return std::nullopt;
    return fmt::format("{} was given odds of {:.2f} but used {:.2f}: {}", challenger.spec.name, asked, *measured,
                       depends_on_time(challenger.limits) ? "some engines cut a time to whole seconds, or stop early"
                                                          : "an engine does not keep to its nodes");
}

}  // namespace assay::runner
