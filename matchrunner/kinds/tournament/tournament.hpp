#pragma once

#include "journal/fields.hpp"
#include "kinds/schedule.hpp"
#include "kinds/stop.hpp"
#include "report/html/findings.hpp"
#include "stats/ratings.hpp"

namespace assay::runner {

struct NamedAnchor {
    std::string name;
    double elo = 0;
};

/// The field as it was before engines were added to it.
struct EarlierField {
    int engines = 0;
    std::int64_t end = 0;  ///< The first game that is dealt to the larger field.
};

/// A field of engines, rated.
struct Tournament {
    static constexpr std::string_view name = "tournament";
    static constexpr Repeats repeats = Repeats::set_apart;
    using State = class TournamentState;

    bool gauntlet = false;
    std::string anchor;  ///< An engine's name, or empty.
    double anchor_elo = 0;
    std::vector<NamedAnchor> more_anchors;
    std::vector<EarlierField> earlier_fields;
    /// The limit of the command line, if some engine has another.
    std::optional<Limits> usual_limits;
    int more_seeds = 0;  ///< Of a gauntlet, after the first engine.

    [[nodiscard]] std::vector<NamedAnchor> anchors() const;
    [[nodiscard]] bool fits(const RunConfig& config) const;
    static void for_each_setting(auto& tournament, auto setting) { setting("tournament", tournament); }
};

void for_each_field(MaybeConst<NamedAnchor> auto& anchor, auto field) {
    field("name", anchor.name);
    field("elo", anchor.elo);
}

void for_each_field(MaybeConst<EarlierField> auto& earlier, auto field) {
    field("engines", earlier.engines);
    field("end", earlier.end);
}

void for_each_field(MaybeConst<Tournament> auto& tournament, auto field) {
    field("gauntlet", tournament.gauntlet);
    field("anchor", tournament.anchor);
    field("anchor_elo", tournament.anchor_elo);
    field_if_set(field, "more_anchors", tournament.more_anchors);
    field_if_set(field, "earlier_fields", tournament.earlier_fields);
    field_if_set(field, "usual_limits", tournament.usual_limits);
    field_if_set(field, "more_seeds", tournament.more_seeds);
}

/// Each from "NAME" or "NAME=ELO". Throws unless one of the engines has that name.
void set_anchors(Tournament& tournament, const Lines& texts, const RunConfig& config);

/// The totals hold all that it needs, so it can rate the engines of any run.
class TournamentState {
public:
    TournamentState(const Tournament& tournament, const Totals& totals);

    void add(Unit /*unit*/, std::span<const Points> /*points*/) {}
    [[nodiscard]] std::optional<Stop> stop() const { return stop_after(planned_games_, totals_); }

    [[nodiscard]] const Tournament& settings() const { return tournament_; }
    [[nodiscard]] const Totals& totals() const { return totals_; }
    [[nodiscard]] std::vector<Matchup> matchups() const;
    [[nodiscard]] std::int64_t planned_games() const { return planned_games_; }
    [[nodiscard]] RatingList ratings() const;

private:
    const Tournament& tournament_;
    const Totals& totals_;
    std::int64_t planned_games_;
};

[[nodiscard]] std::unique_ptr<Schedule> schedule_of(const TournamentState& state, OpeningSampler& pools,
                                                    Console& console);
[[nodiscard]] Summary summarise(const TournamentState& state, RunState run_state);
[[nodiscard]] Status status_of(const TournamentState& state);
[[nodiscard]] html::Findings findings_of(const TournamentState& state, const Summary& summary);

/// The rating list, and under it the matrix of likelihoods of superiority.
[[nodiscard]] Lines rating_lines(const Totals& totals, const RatingList& list);
[[nodiscard]] Json ratings_json(const Totals& totals, const RatingList& list);

}  // namespace assay::runner
