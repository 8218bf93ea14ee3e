#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "model/run_config.hpp"
#include "results/history.hpp"
#include "results/hosts.hpp"
#include "stats/elo.hpp"
#include "support/key_set.hpp"

namespace assay::runner {

/// The games that are scored together: a pair, or one game.
using Unit = std::span<const GameRecord>;

inline constexpr int most_faults_in_a_row = 10;
inline constexpr int decisive_lead = 300;  ///< In centipawns.

/// One engine's part in a run. Its searches are those of scored games only.
struct EngineTotals {
    SearchStatistics search;
    double seconds = 0;  ///< Of thinking, on the runner's clock.
    std::int64_t overruns = 0;
    std::int64_t time_losses = 0;
    std::int64_t time_draws = 0;  ///< Its flag fell, against a side that could not mate.
    std::int64_t faults = 0;
};

/// What becomes of a unit that repeats an earlier one move for move.
enum class Repeats { scored, set_apart };

/// What a run's games add up to, whatever its kind. It counts, and decides nothing.
class Totals {
public:
    /// Keeps a reference to both.
    Totals(const RunConfig& config, const RunProgress& progress, Repeats repeats);
    Totals(const Totals&) = delete;
    Totals& operator=(const Totals&) = delete;

    /// Returns the challenger's points, a game each; none if the unit is not scored.
    std::vector<Points> add(Unit unit);

    [[nodiscard]] const RunConfig& config() const { return config_; }
    [[nodiscard]] const RunProgress& progress() const { return progress_; }
    [[nodiscard]] const std::string& engine_name(std::size_t place) const { return config_.engines[place].spec.name; }
    [[nodiscard]] StatisticalModel model() const { return model_; }
    /// Scored or not.
    [[nodiscard]] std::int64_t games() const { return games_; }
    [[nodiscard]] std::int64_t aborted() const { return aborted_; }
    /// Games that were set apart, since they are no new evidence.
    [[nodiscard]] std::int64_t repeated() const { return repeated_; }
    [[nodiscard]] std::int64_t repeated_units_in_a_row() const { return repeated_units_in_a_row_; }
    /// Games that the ply cap ended although both engines saw the same side `decisive_lead` ahead.
    [[nodiscard]] std::int64_t capped_while_decided() const { return capped_while_decided_; }
    [[nodiscard]] const std::vector<EngineTotals>& engines() const { return engines_; }
    /// By the name of the termination or of the kind of fault.
    [[nodiscard]] const std::map<std::string_view, std::int64_t>& endings() const { return endings_; }
    [[nodiscard]] const std::map<Matchup, Tally>& tallies() const { return tallies_; }
    /// From the challenger's side; in self-play, from White's.
    [[nodiscard]] Tally tally(Matchup matchup) const;
    [[nodiscard]] const Hosts& hosts() const { return hosts_; }
    [[nodiscard]] bool has_fault_streak() const;
    [[nodiscard]] const History& history() const { return history_; }
    /// The time a move, or under a node limit the nodes, that the challenger really had for each of the defender's.
    [[nodiscard]] std::optional<double> measured_odds(Matchup matchup) const;

private:
    void count_ending(const GameRecord& record);
    [[nodiscard]] bool set_apart_if_repeated(Unit unit);
    void add_searches(const GameRecord& record);

    const RunConfig& config_;
    const RunProgress& progress_;
    StatisticalModel model_;
    std::int64_t games_ = 0;
    std::int64_t aborted_ = 0;
    std::optional<KeySet> units_seen_;
    std::int64_t repeated_ = 0;
    std::int64_t repeated_units_in_a_row_ = 0;
    std::int64_t capped_while_decided_ = 0;
    std::int64_t streak_ = 0;
    std::optional<std::int64_t> streak_end_;  ///< The game that last made the streak too long.
    std::vector<EngineTotals> engines_;
    std::map<std::string_view, std::int64_t> endings_;
    std::map<Matchup, Tally> tallies_;
    Hosts hosts_;
    History history_;
};

/// What an engine said of one search.
[[nodiscard]] SearchSample search_sample(const MoveRecord& move);

}  // namespace assay::runner
