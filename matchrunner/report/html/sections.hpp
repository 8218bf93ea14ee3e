#pragma once

#include "report/html/parts.hpp"
#include "report/match_standings.hpp"
#include "report/odds_standings.hpp"
#include "report/results.hpp"
#include "report/selfplay_standings.hpp"

namespace assay::runner::html {

/// The part of a page that depends on the kind of run.
struct Findings {
    std::string title;
    /// The answer, in plain words.
    std::string sentence;
    Markup tiles;
    /// Cards that share a grid with the games' endings.
    Markup charts;
    /// Cards of the page's whole width.
    Markup tables;
};

[[nodiscard]] Findings match_findings(const MatchStandings& standings, RunState state);
[[nodiscard]] Findings odds_findings(const OddsStandings& standings);
[[nodiscard]] Findings tournament_findings(const Standings& standings);
[[nodiscard]] Findings selfplay_findings(const SelfplayStandings& standings);
[[nodiscard]] Findings spsa_findings(const Standings& standings);

/// Bars from the worst outcome to the best, in red, grey and green.
[[nodiscard]] Markup outcome_chart(std::span<const std::int64_t> counts, const Row& names);

[[nodiscard]] Markup endings_card(const Standings& standings);
[[nodiscard]] Markup engine_cards(const Standings& standings);
[[nodiscard]] Markup hosts_card(const Standings& standings);
[[nodiscard]] Markup faults_card(const Standings& standings);
[[nodiscard]] Markup viewer_card(const Standings& standings);

[[nodiscard]] inline const std::string& engine_name(const Standings& standings, std::size_t place) {
    return standings.config().engines[place].spec.name;
}

/// The files beside this one, which the build compiles in.
extern const std::string_view style_sheet;
extern const std::string_view viewer_markup;
extern const std::string_view viewer_script;

}  // namespace assay::runner::html
