#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/game.hpp"
#include "board/score.hpp"

namespace assay {

/// The value of a position to the side to move. The fifty-move rule draws a cursed win and a blessed loss.
enum class Wdl { loss = -2, blessed_loss, draw, cursed_win, win };

struct TablebaseMoves {
    Wdl wdl;                 ///< Given the position's halfmove clock.
    std::vector<Move> best;  ///< Never empty. Playing any of these, move after move, obtains `wdl`.
};

/// What the tables say of one legal move, given the halfmove clock.
struct RankedMove {
    Move move = Move::none();
    /// For the side that plays it.
    Wdl wdl = Wdl::draw;
    /// Higher is better. The tables leave the choice among equals to the search.
    int rank = 0;
    /// What its score lies between. The two differ where the fifty-move rule may or may not come first.
    Score least = draw_score;
    Score most = draw_score;
};

struct RootRanking {
    /// Every legal move, best first.
    std::vector<RankedMove> moves;
    /// Without the DTZ table, the ranks keep a win in hand but do not lead towards it.
    bool has_dtz = false;
};

/// Syzygy tables, read through Fathom. One handle may be shared by any number of threads.
class Tablebases {
public:
    /// Whether this build has Fathom.
    [[nodiscard]] static bool supported();

    /// Throws std::runtime_error unless every one of `folders` (separated as in PATH) can be read, they hold a table
    /// between them, and no table is visibly damaged.
    static void check(const std::string& folders);

    /// Throws as `check` does. Fathom holds one set of tables a process, so it also throws while a handle to other
    /// folders is alive.
    [[nodiscard]] static std::shared_ptr<const Tablebases> open(const std::string& folders);

    /// The most pieces, kings included, of any table.
    [[nodiscard]] int largest() const { return largest_; }

    /// The value as if the halfmove clock were 0, so a win or loss is certain only when it is. Nothing for a position
    /// with castling rights or without a table.
    [[nodiscard]] std::optional<Wdl> probe(const Position& position) const;

    /// The moves to choose from at the root. `has_repeated` says that a position has recurred since the last capture
    /// or pawn move. Nothing where `probe` gives nothing, without the DTZ table, or without a legal move. Slow.
    [[nodiscard]] std::optional<TablebaseMoves> probe_root(const Position& position, bool has_repeated) const;

    /// Ranks the moves of the game's current position by DTZ or, failing that, by win, draw and loss. Nothing where
    /// `probe` gives nothing for a move, or without a legal move. Slow.
    [[nodiscard]] std::optional<RootRanking> rank_root_moves(const Game& game) const;

private:
    explicit Tablebases(int largest) : largest_(largest) {}

    [[nodiscard]] bool covers(const Position& position) const;
    /// Both are empty if a table is missing.
    [[nodiscard]] std::vector<RankedMove> rank_by_dtz(const Position& position, bool has_repeated) const;
    [[nodiscard]] std::vector<RankedMove> rank_by_wdl(const Position& position) const;

    int largest_;
};

}  // namespace assay
