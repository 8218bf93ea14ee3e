#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "board/move.hpp"
#include "model/engine_spec.hpp"
#include "model/file_stamp.hpp"
#include "model/limits.hpp"

namespace assay::runner {

/// Where the engines take over: a position, and the moves already played from it.
struct GameStart {
    std::string fen;  ///< Empty for the standard starting position.
    std::vector<Move> moves;

    bool operator==(const GameStart&) const = default;
};

/// A game is won once both engines' exact scores have favoured one side by `centipawns`, for `moves` moves each.
struct ResignRule {
    int moves = 0;
    int centipawns = 0;
    bool is_one_sided = false;  ///< The loser's scores alone decide.
};

/// From move `from_move`, a game is drawn once both engines' exact scores have been within `centipawns` of zero
/// for `moves` moves each.
struct DrawRule {
    int from_move = 0;
    int moves = 0;
    int centipawns = 0;
};

/// Which positions the tablebases decide.
struct TablebaseRule {
    int most_pieces = 0;  ///< Kings included; 0 for as many as the tables have.
    bool ignores_fifty_moves = false;
    bool leaves_wins = false;
    bool leaves_draws = false;

    bool operator==(const TablebaseRule&) const = default;
};

/// Whose habits settle the fine points of clocks, options, adjudication and scoring. docs/fastchess.md lists them.
enum class Convention { own, fastchess };

[[nodiscard]] std::string_view name_of(Convention convention);

/// What holds for every game of a run.
struct GameRules {
    bool chess960 = false;
    int max_plies = 200;  ///< After the opening; 0 for no cap.
    std::optional<ResignRule> resign;
    std::optional<DrawRule> draw;
    std::string syzygy_path;  ///< Empty for no adjudication by tablebases.
    TablebaseRule tablebases{};
    Convention convention = Convention::own;
    /// The game ends as `lopsided_start` when the first move's score is a mate, or further than this from zero.
    std::optional<int> max_start_score;

    Duration time_margin = std::chrono::milliseconds(100);
    Duration move_timeout = std::chrono::seconds(60);
    Duration startup_timeout = std::chrono::seconds(10);
    std::optional<Duration> ready_timeout{};  ///< For a new game, in place of `startup_timeout`.
    Duration pause{};                         ///< Of a worker, after each game.

    bool restart = false;  ///< A fresh process for every game.
    bool keep_pv = false;
    bool keep_details = false;  ///< See `MoveRecord`.
    /// Regular expressions. A line of a search that one of them matches is kept with the move.
    std::vector<std::string> kept_lines{};
    std::string scratch;  ///< If set, each engine process works in a folder of its own below this one.
};

/// Each becomes a PGN tag after "White" or "Black": "Evaluation", "Revision", "Bench".
using Facts = std::map<std::string, std::string>;

/// One side of a game.
struct Seat {
    int engine = 0;  ///< Its place in the run's list of engines.
    EngineSpec spec;
    Limits limits;
    /// Sent before this game to the running process. Every job of a run names the same options here.
    std::vector<EngineOption> game_options;
    std::vector<FileStamp> files{};  ///< Its binary, then any net.
    Facts facts{};                   ///< Of this game alone. They go into its record.
};

/// Everything needed to play one game, on any machine.
struct GameJob {
    std::int64_t number = 0;    ///< From 0, in the order in which games are scored.
    std::array<Seat, 2> seats;  ///< White, then Black.
    GameStart start;
    GameRules rules;

    /// In self-play, one process can move for both sides, and each search starts from the hash entries of the last.
    /// An xboard engine keeps to one colour, so it needs two.
    [[nodiscard]] bool has_one_player() const {
        return seats[0].engine == seats[1].engine && seats[0].spec.protocol == Protocol::uci;
    }
};

}  // namespace assay::runner
