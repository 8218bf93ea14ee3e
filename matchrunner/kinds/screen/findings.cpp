#include <algorithm>
#include <cmath>

#include "kinds/screen/screen.hpp"
#include "support/plot.hpp"

namespace assay::runner {
namespace {

using namespace html;

std::string_view style_of(const Trial& trial) {
    return trial.stage == Trial::Stage::passed   ? "good"
           : trial.stage == Trial::Stage::failed ? "bad"
           : trial.stage == Trial::Stage::live   ? "s0"
                                                 : "even";
}

/// A forest plot, with the largest gain on top.
Markup intervals_card(const ScreenState& state) {
    constexpr int row_height = 34;
    std::vector<std::pair<Estimate, std::size_t>> gains;
    Range range{-5, 5};
    for (std::size_t change = 0; change < state.factorial().trials().size(); ++change) {
        const std::optional<Estimate> gain = estimate(state.factorial().trials()[change].tally, state.totals().model());
        if (!gain) continue;
        gains.emplace_back(*gain, change);
        for (const double score : {gain->lower95, gain->score, gain->upper95}) range.include(elo_from_score(score));
    }
    if (gains.empty()) return {};
    std::ranges::stable_sort(gains, {}, [](const auto& gain) { return gain.first.score; });
    const auto rows = static_cast<int>(gains.size());
    Plot plot(range.padded(), {-0.4, rows - 0.2}, 600, row_height * (rows + 1));
    plot.value_axis_across();
    for (int row = 0; row < rows; ++row) {
        const auto& [gain, change] = gains[row];
        plot.interval(row, gain.elo, {elo_from_score(gain.lower95), elo_from_score(gain.upper95)},
                      state.settings().changes[change].name, style_of(state.factorial().trials()[change]));
    }
    return card("Elo of each change",
                "With 95% intervals, averaged over the other live changes being on or off. A test that stops at a "
                "bound leans towards it.",
                plot.svg("Elo of each change"));
}

std::string content_of(const Change& change) {
    if (change.is_branch()) return fmt::format("commit {:.12}", change.commit);
    std::string text;
    for (const EngineOption& option : change.options)
        text += fmt::format("{}{}={}", text.empty() ? "" : ", ", option.name, option.value);
    return text;
}

Markup changes_card(const ScreenState& state) {
    std::vector<Row> rows;
    for (const Change& change : state.settings().changes) {
        const Trial& trial = state.factorial().trials()[rows.size()];
        const std::optional<Estimate> gain = estimate(trial.tally, state.totals().model());
        rows.push_back(
            {change.name, content_of(change),
             fmt::format("{}{}", verdict_of(trial),
                         trial.against.empty() ? "" : " against " + state.settings().names_of(trial.against)),
             gain ? with_error(gain->elo, gain->elo_error) : "n/a", grouped(trial.tally.games()),
             signed_figure(trial.llr, 2), fmt::format("{:g} to {:g}", trial.sprt.elo0, trial.sprt.elo1)});
    }
    return card("Changes", "", table({"Change", "What it is", "Verdict", "Elo", "Games", "LLR", "Bounds"}, rows, 3));
}

std::string screen_sentence(const ScreenState& state, Verdict verdict) {
    const Factorial& factorial = state.factorial();
    const std::string passed =
        fmt::format("{} of {} passed", factorial.winners().size(), counted(std::ssize(factorial.trials()), "change"));
    if (verdict == Verdict::invalid) return "Too many games ended in a fault for the result to be trusted.";
    if (!factorial.is_over())
        return fmt::format("{}, with {} undecided.", passed, factorial.live().size() + factorial.waiting().size());
    if (factorial.winners().empty()) return "No change passed.";
    return fmt::format("{}, and the closing gate {}.", passed,
                       verdict == Verdict::pass   ? "confirms the set"
                       : verdict == Verdict::fail ? "does not confirm the set"
                                                  : "has not concluded");
}

/// An engine file for the base with the winners on.
std::string winners_file(const ScreenState& state, const ClosingGate& gate) {
    const EngineSpec spec = with_winners(state, gate, state.totals().config().engines[head_engine].spec);
    nlohmann::ordered_json file{{"command", spec.command},
                                {"protocol", spec.protocol == Protocol::uci ? "uci" : "xboard"}};
    if (!spec.args.empty()) file["args"] = spec.args;
    if (!spec.dir.empty()) file["dir"] = spec.dir;
    if (!spec.init.empty()) file["init"] = spec.init;
    if (spec.white_scores) file["scores"] = *spec.white_scores ? "white" : "mover";
    for (const EngineOption& option : spec.options) file["options"][option.name] = option.value;
    return file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

Findings findings_of(const ScreenState& state, const Summary& summary) {
    const std::int64_t games = state.totals().games();
    const std::int64_t alone = state.games_one_at_a_time();
    Findings findings{"A screen of " + counted(std::ssize(state.settings().changes), "change"),
                      screen_sentence(state, *summary.verdict),
                      tile("Games", grouped(games), "with the closing gate") +
                          tile("One at a time", grouped(alone),
                               games > 0 ? fmt::format("about {:.1f} times as many",
                                                       static_cast<double>(alone) / static_cast<double>(games))
                                         : ""),
                      {},
                      intervals_card(state) + changes_card(state)};
    if (const ClosingGate* gate = state.gate()) {
        if (const std::optional<Estimate> gain = estimate(gate->match.tally(), gate->totals.model())) {
            findings.tiles =
                tile("Winners together", with_error(gain->elo, gain->elo_error), "Elo in the closing gate") +
                findings.tiles;
        }
        if (gate->match.tally().games() > 0) findings.charts = llr_chart(gate->match, "The closing gate");
        findings.attachments.push_back({"winners.json", winners_file(state, *gate)});
    }
    findings.tiles += limit_tile(state.totals().config().engines[head_engine].limits);
    return findings;
}

}  // namespace assay::runner
