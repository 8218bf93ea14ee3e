#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "journal/codec.hpp"
#include "report/chronicle.hpp"
#include "report/hosts.hpp"
#include "report/text.hpp"
#include "stats/tally.hpp"
#include "stats/verdict.hpp"

namespace assay::runner {

/// The games that are scored together: a pair, or one game.
using Unit = std::span<const GameRecord>;

inline constexpr int most_faults_in_a_row = 10;

/// One engine's part in a run. Its searches are those of scored games only.
struct EngineTotals {
    SearchStatistics search;
    double seconds = 0;  ///< Of thinking, on the runner's clock.
    std::int64_t overruns = 0;
    std::int64_t time_losses = 0;
    std::int64_t faults = 0;
};

/// How far a run has come, in whatever it is measured by.
struct Headway {
    double done = 0;
    double left = 0;
    std::string_view unit = "games";
};

/// A file of results that belongs to one kind of run.
struct Attachment {
    std::string name;
    std::string content;
};

/// The fold of a run's games, in order. This part is common to every kind of run; each kind adds what it makes of
/// the results. Memory does not grow with the games.
class Standings {
public:
    enum class Stop { concluded, too_many_faults, fault_streak, no_level_start };

    /// Keeps a reference to the configuration.
    explicit Standings(const RunConfig& config);
    Standings(const Standings&) = delete;
    Standings& operator=(const Standings&) = delete;
    virtual ~Standings() = default;

    void add(Unit unit);
    /// Why no further game may be added, if so.
    [[nodiscard]] std::optional<Stop> stop() const;

    [[nodiscard]] const RunConfig& config() const { return config_; }
    [[nodiscard]] StatisticalModel model() const { return model_; }
    /// Scored or not.
    [[nodiscard]] std::int64_t games() const { return games_; }
    [[nodiscard]] std::int64_t aborted() const { return aborted_; }
    [[nodiscard]] const std::vector<EngineTotals>& engines() const { return engines_; }
    /// By the name of the termination or of the kind of fault.
    [[nodiscard]] const std::map<std::string_view, std::int64_t>& endings() const { return endings_; }
    [[nodiscard]] const std::map<Matchup, Tally>& tallies() const { return tallies_; }
    /// From the challenger's side; in self-play, from White's.
    [[nodiscard]] Tally tally(Matchup matchup) const;
    [[nodiscard]] const Hosts& hosts() const { return hosts_; }
    [[nodiscard]] bool has_fault_streak() const;
    [[nodiscard]] const Chronicle& chronicle() const { return chronicle_; }
    [[nodiscard]] bool has_too_many_faults() const;
    /// The time a move, or under a node limit the nodes, that the challenger really had for each of the defender's.
    [[nodiscard]] std::optional<double> measured_odds(Matchup matchup) const;

    /// Whether the results that this game's job depends on are in.
    [[nodiscard]] virtual bool is_ready_for(std::int64_t /*game*/) const { return true; }
    [[nodiscard]] virtual std::vector<EngineOption> game_options(std::int64_t /*game*/, int /*engine*/) const {
        return {};
    }

    /// Stdout is the heading before the games and the summary after them.
    [[nodiscard]] virtual std::string heading() const;
    [[nodiscard]] virtual Lines summary() const = 0;
    [[nodiscard]] virtual std::string progress() const = 0;
    /// The top of the live panel.
    [[nodiscard]] virtual Lines panel() const { return {progress()}; }
    [[nodiscard]] virtual Headway headway() const;
    /// What the reader of the summary should be warned of.
    [[nodiscard]] virtual Lines warnings() const;
    [[nodiscard]] virtual std::optional<Verdict> verdict() const { return std::nullopt; }
    [[nodiscard]] virtual std::vector<Attachment> attachments() const { return {}; }
    /// Adds this kind's members to result.json and the JSON events.
    virtual void describe(Json& json) const = 0;

protected:
    /// `points` are the challenger's, a game each; empty if the unit is not scored.
    virtual void add_to_kind(Unit /*unit*/, std::span<const Points> /*points*/) {}
    /// This kind's own reasons to stop. By default, that every planned game has been played.
    [[nodiscard]] virtual std::optional<Stop> stop_of_kind() const;

    /// " ABORTED=2", or nothing.
    [[nodiscard]] std::string aborted_key() const;
    /// "120/500 games"
    [[nodiscard]] std::string games_text() const;
    /// Nothing if the odds obtained are within a quarter of those asked for.
    [[nodiscard]] std::optional<std::string> odds_warning(Matchup matchup) const;

private:
    void count_ending(const GameRecord& record);
    void add_searches(const GameRecord& record);
    [[nodiscard]] std::int64_t target() const { return std::min(planned_, config_.possible_games.value_or(planned_)); }

    const RunConfig& config_;
    StatisticalModel model_;
    std::int64_t planned_;
    std::int64_t games_ = 0;
    std::int64_t aborted_ = 0;
    std::int64_t streak_ = 0;
    std::optional<std::int64_t> streak_end_;  ///< The game that last made the streak too long.
    std::vector<EngineTotals> engines_;
    std::map<std::string_view, std::int64_t> endings_;
    std::map<Matchup, Tally> tallies_;
    Hosts hosts_;
    Chronicle chronicle_;
};

[[nodiscard]] std::unique_ptr<Standings> make_standings(const RunConfig& config);

/// What an engine said of one search.
[[nodiscard]] SearchSample search_sample(const MoveRecord& move);

}  // namespace assay::runner
