#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/game_job.hpp"
#include "model/output_config.hpp"

namespace assay::runner {

[[nodiscard]] std::string_view name_of(Protocol protocol);

/// An engine, as one of a run's players.
struct Entrant {
    EngineSpec spec;
    Limits limits;
    std::string id;                ///< The name that it gives itself.
    std::vector<FileStamp> files;  ///< Its binary, then any net that an option names.
    Facts facts;
};

inline constexpr int most_engines = 1000;
inline constexpr int most_workers = 4096;
inline constexpr std::int64_t most_games = 1'000'000'000'000;
/// The cap on an SPRT's games, unless another is given.
inline constexpr std::int64_t sprt_games = 100'000;

/// The places of the two engines of a match.
inline constexpr int head_engine = 0;
inline constexpr int candidate_engine = 1;

/// A pool that needs no file.
enum class GeneratedPool { dfrc };

[[nodiscard]] std::string_view name_of(GeneratedPool pool);

/// `sampled` draws a position from anywhere in an entry's range of plies, and none twice. The others take each entry
/// once, as far as the range allows.
enum class OpeningOrder { sampled, sequential, shuffled };

[[nodiscard]] std::string_view name_of(OpeningOrder order);

struct OpeningConfig {
    std::vector<FileStamp> pools;
    int min_plies = 8;
    int max_plies = 20;
    std::uint64_t seed = 0;
    std::optional<int> reader;               ///< The version of the rules by which pools are read; 1 if there is none.
    std::optional<GeneratedPool> generated;  ///< In place of `pools`.
    OpeningOrder order = OpeningOrder::sampled;
    std::uint64_t skipped = 0;  ///< The entries of a sequential or shuffled order that come before the first.
};

struct SprtConfig {
    double elo0 = 0;
    double elo1 = 5;
    double alpha = 0.05;
    double beta = 0.05;
};

struct ScoringConfig {
    std::string model = "pentanomial";
    std::optional<SprtConfig> sprt;
    bool gate = false;
    bool forfeit_faults = false;
    std::int64_t max_faults = 0;
    bool stops_on_crash = false;  ///< Or on a hang.
};

/// How games are dealt, beyond the usual: a pair an opening, the challenger White first, the same for every matchup.
struct PairingConfig {
    bool reverses_colours = false;
    bool keeps_colours = false;
    bool repeats_unpaired = false;   ///< Games that are scored singly still share an opening by twos.
    bool opening_a_matchup = false;  ///< The matchups take turns at the openings, which are still one a round.

    bool operator==(const PairingConfig&) const = default;
};

/// The settings that every kind of run has. They do not change while a run is played.
struct RunConfig {
    std::string kind = "match";
    std::string id;  ///< Tells this run's games from others in a shared PGN file.
    /// Where the run began. Engines read relative paths in their arguments and options from there.
    std::optional<std::string> working_folder;
    std::vector<Entrant> engines;
    GameRules rules;
    OpeningConfig openings;
    std::int64_t games = 0;  ///< For each matchup. 0 for no target, where the kind has another.
    bool paired = true;      ///< Each opening is played twice, with the colours swapped.
    ScoringConfig scoring;
    OutputConfig output;
    int workers = 0;  ///< 0 for the usable cores of whichever machine plays.
    bool affinity = false;
    bool packs_games = false;  ///< In the journal, which is then of version 2. Only for self-play.
    /// Each machine scales the clocks by this over the speed of the first engine's bench there. 0 for no scaling.
    double reference_nps = 0;
    std::vector<int> cpus{};  ///< Under `affinity`, those to use; empty for all that are allowed.
    PairingConfig pairing{};
    int tried_threads = 0;  ///< The most that a change in a screen gives an engine, which workers must leave room for.

    /// The games that are scored together.
    [[nodiscard]] int unit_size() const { return paired ? 2 : 1; }
    [[nodiscard]] int games_an_opening() const { return paired || pairing.repeats_unpaired ? 2 : 1; }
    /// One engine plays both sides, so its games are labels and no contest.
    [[nodiscard]] bool is_selfplay() const { return engines.size() == 1; }
    /// The games come from a PGN file, so nothing is known of how their number was chosen.
    [[nodiscard]] bool is_imported() const { return id.empty(); }
};

/// A match to be played once the run before it has passed. It is settled when the first run of the chain begins.
struct NextRun {
    std::string preset;
    RunConfig config;
    std::vector<std::string> warnings{};  ///< Of the builds, which every run of the chain shares.
};

/// What a run has found out that its games do not show.
struct RunProgress {
    /// Faults in a row are counted from this game on. Resuming a run that they stopped moves it forward.
    std::int64_t streak_from = 0;
    /// Of all matchups together, once the pools are known to run out.
    std::optional<std::int64_t> possible_games;
    /// Those that bear on the result, and do not follow from the games.
    std::vector<std::string> warnings;

    bool operator==(const RunProgress&) const = default;
};

/// Two engines that meet, by their places. Results are told from the challenger's side, who is the later in the list.
struct Matchup {
    int defender = 0;
    int challenger = 0;

    auto operator<=>(const Matchup&) const = default;
};

/// Each of the first `seeds` engines meets every engine after it.
[[nodiscard]] std::vector<Matchup> gauntlet(const RunConfig& config, int seeds = 1);
[[nodiscard]] std::vector<Matchup> round_robin(const RunConfig& config);

[[nodiscard]] Entrant make_entrant(EngineSpec spec, const Limits& limits);

}  // namespace assay::runner
