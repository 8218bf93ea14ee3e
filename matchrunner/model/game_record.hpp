#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "board/move.hpp"
#include "board/types.hpp"
#include "model/game_job.hpp"

namespace assay::runner {

/// An exact first-PV score, from the view of the engine that gave it.
struct EngineScore {
    enum class Kind { centipawns, mate, mate_of_unknown_length };

    Kind kind = Kind::centipawns;
    int value = 0;  ///< Centipawns, or moves to mate, or ±1 for a mate of unknown length. Negative when losing.

    [[nodiscard]] EngineScore operator-() const { return {kind, -value}; }
    bool operator==(const EngineScore&) const = default;
};

/// A move, with what its engine said about the search. What it did not say is empty, never 0.
struct MoveRecord {
    Move move = Move::none();
    Duration elapsed{};  ///< On the runner's clock.
    std::optional<EngineScore> score;
    std::optional<int> depth;  ///< Of the line that gave the score.
    std::optional<std::uint64_t> nodes;
    std::optional<Duration> search_time;  ///< The time that the engine reported with those nodes.
    /// The geometric mean of the growth in nodes a ply, between completed iterations.
    std::optional<double> node_growth;
    std::optional<double> first_move_beta;  ///< In percent.
    std::string pv;                         ///< Only under `keep_pv`: in SAN if it is legal, otherwise as sent.
    std::vector<std::string> lines{};       ///< See `GameRules::kept_lines`.

    // Only under `keep_details`.
    std::optional<int> seldepth{};
    std::optional<std::uint64_t> nps{};
    std::optional<int> hashfull{};
    std::optional<std::uint64_t> tbhits{};
    std::optional<Duration> time_left{};  ///< After the move and its increment.

    bool operator==(const MoveRecord&) const = default;
};

enum class Termination {
    checkmate,
    stalemate,
    dead_material,
    repetition,
    fifty_moves,
    resignation,
    time_forfeit,  ///< Of the side to move. A draw if the other side lacks the material to mate.
    max_plies,
    resign_adjudication,
    draw_adjudication,
    tablebase,
    lopsided_start,  ///< See `GameRules::max_start_score`. No winner.
    unstated,        ///< Read from a PGN that does not say.
};

struct Result {
    std::optional<Colour> winner;  ///< Empty for a draw.
    Termination termination = Termination::checkmate;

    bool operator==(const Result&) const = default;
};

enum class FaultKind { crash, hang, illegal_move, unreadable_move, refused_move, failed_start, unfinished };

struct Fault {
    FaultKind kind = FaultKind::crash;
    Colour side = Colour::white;  ///< Whose fault it is.
    std::string detail;  ///< Follows the engine's name: "was killed by signal 11", "played e2e5, which is illegal".
    std::string fen;     ///< The position in which it happened.
    std::vector<std::string>
        last_lines;  ///< Exchanged with that engine, its stderr included, each marked by direction.

    bool operator==(const Fault&) const = default;
};

/// Something wrong in the PVs of one side of a game. It shows a bug in the engine, and changes no result.
struct PvFlaw {
    enum class Kind {
        illegal_move,
        past_checkmate,
        past_stalemate,
        past_repetition,
        past_fifty_moves,
        short_mate,  ///< This and the next two are PVs with a mate score.
        long_mate,
        no_mate,
        other_best_move,
    };

    Kind kind = Kind::illegal_move;
    Colour side = Colour::white;
    int searches = 1;  ///< That had it. The rest is of the first.
    int ply = 0;       ///< The moves played since the opening.
    std::string move;  ///< The one at fault, if one is.
    std::string line;  ///< As the engine printed it.

    bool operator==(const PvFlaw&) const = default;
};

/// A fault is not a result.
using Ending = std::variant<Result, Fault>;

/// What the statistics need of a game's nodes and times, over the moves that have nodes.
struct SearchSums {
    std::uint64_t nodes = 0;
    Duration time{};
    std::uint64_t ebf_moves = 0;        ///< Those that have a depth too.
    std::uint64_t ebf_thousandths = 0;  ///< The sum of their effective branching factors.

    bool operator==(const SearchSums&) const = default;
};

/// A finished game.
struct GameRecord {
    std::int64_t number = 0;
    std::array<int, 2> engines{};  ///< `Seat::engine` of White, then Black.
    std::array<Facts, 2> facts{};  ///< Likewise `Seat::facts`.
    GameStart start;
    std::vector<MoveRecord> moves;  ///< After the opening.
    /// In a packed game of self-play, in place of each move's nodes and times.
    std::optional<SearchSums> search_sums;
    Ending ending;
    std::array<int, 2> overruns{};  ///< Moves that took longer than a `MoveTime` and the margin: White's, Black's.
    Duration lateness{};            ///< Of the move that lost on time, under fastchess's convention.
    std::vector<PvFlaw> pv_flaws{};

    // Filled in by the worker.
    std::int64_t started_at = 0;  ///< Seconds since 1970.
    Duration duration{};
    std::string host;  ///< Only under MPI.
    /// What White and Black wrote there since their last game on that worker. It is taken out before the journal.
    std::array<std::string, 2> standard_error{};

    bool operator==(const GameRecord&) const = default;
};

/// The enumerator's name, as the journal and the JSON events spell it.
[[nodiscard]] std::string_view name_of(Termination termination);
[[nodiscard]] std::string_view name_of(FaultKind kind);
[[nodiscard]] std::string_view name_of(PvFlaw::Kind kind);

}  // namespace assay::runner
