#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/fail_high.hpp"
#include "search/history.hpp"
#include "search/threats.hpp"
#include "search/transposition_table.hpp"

namespace assay {

enum class NodeKind : std::uint8_t { root, pv, zero_window };

class PrincipalVariation {
public:
    void clear() { size_ = 0; }
    void assign(Move first, const PrincipalVariation& rest) {
        moves_[0] = first;
        std::ranges::copy(rest.moves(), moves_.begin() + 1);
        size_ = rest.size_ + 1;
    }
    [[nodiscard]] std::span<const Move> moves() const { return {moves_.data(), size_}; }

private:
    std::size_t size_ = 0;
    std::array<Move, max_ply + 1> moves_;
};

/// A move that changes nothing still hands over the tempo.
inline constexpr Score usual_cost_of_a_move = 30;

/// What one ply of the current line shows to the plies around it.
struct alignas(64) Frame {
    Position position;
    int ply = 0;
    /// Corrected; no_score in check.
    Score static_evaluation = no_score;
    /// The move being searched from here: none for a null move.
    Move move = Move::none();
    Piece moved_piece = Piece::none;
    /// How moves have fared after `move`.
    PieceToHistory* continuation = nullptr;
    std::array<Move, 2> killers{};
    /// Left out while the search asks whether it is the only good move.
    Move excluded = Move::none();
    /// Along the line from the root, so that they cannot run away.
    int double_extensions = 0;
    /// The plies taken off `move`, until the child has seen them.
    int reduction = 0;
    /// Of `move`, if it is a quiet one of the main search; else 0.
    int history = 0;
    /// Of `move` among the legal ones, from 1, if the main search tried it; else 0.
    int move_number = 0;
    /// By the replies to this frame's moves, since its parent's node began.
    int reply_cutoffs = 0;
    /// In quiescence, set only where the evaluation needs them.
    AttackMaps attacks;
    /// Not set in quiescence.
    Threats threats;
    PrincipalVariation pv;

    /// What the evaluation fell by, for the side that made the move into this frame. Unknown in or after a check.
    [[nodiscard]] std::optional<Score> cost_of_last_move() {
        const Score before = ancestor(1).static_evaluation;
        if (before == no_score || static_evaluation == no_score) return std::nullopt;
        return before + static_evaluation;
    }

    // Frames lie in one array, with spare ones at each end.
    Frame& child() { return *(this + 1); }
    Frame& ancestor(int plies) { return *(this - plies); }
};

/// The state of one call of the search, which its steps share.
struct Node {
    Frame& frame;
    Score alpha;
    Score beta;
    int depth;
    /// Expected to fail high.
    bool is_cut_node;

    TTEntry entry{};
    bool was_pv = false;
    /// The evaluation without a net's threat layer.
    Score main_score = no_score;
    Score raw_evaluation = no_score;
    /// The static evaluation, bettered by the transposition table's score where that says more.
    Score estimate = no_score;
    Trend trend = Trend::worse;
    bool is_improving = false;
    /// What tablebases say the score lies between.
    Score floor = -infinite_score;
    Score ceiling = infinite_score;

    Score best_score = -infinite_score;
    /// Set only by a move that raised alpha.
    Move best_move = Move::none();
    int legal_moves = 0;
    int searched_moves = 0;

    [[nodiscard]] const Position& position() const { return frame.position; }
    [[nodiscard]] Bound bound() const {
        return best_score >= beta ? Bound::lower : best_move ? Bound::exact : Bound::upper;
    }
};

/// A legal move at a node, with what is known before it is made.
struct Candidate {
    Move move;
    Piece piece;
    bool is_quiet;
    bool gives_check;
    bool is_refutation;
    /// Quiet, and neither a check nor an evasion: the moves that are pruned on a guess.
    bool is_plain = false;
    /// Quiet, out of check and not the hash move. An optional would be copied in halves and read whole, which stalls.
    bool has_policy = false;
    int policy = 0;
    int node_odds = 0;
};

struct RootMove {
    Move move;
    /// -infinite_score unless it raised alpha in the latest pass over the root.
    Score score = -infinite_score;
    std::uint64_t nodes = 0;
    std::vector<Move> pv{};
};

}  // namespace assay
