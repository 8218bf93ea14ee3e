#include "search/mate_prover.hpp"

#include "board/checks.hpp"
#include "board/movegen.hpp"
#include "board/score.hpp"
#include "board/see.hpp"

namespace assay {
namespace {

constexpr int longest_provable_mate = max_ply / 2;

/// Hands out moves from the lowest cost up, without sorting those that are never asked for.
class CheapestFirst {
public:
    template <typename Cost>
    CheapestFirst(const MoveList& moves, Cost cost) {
        for (const Move move : moves) ranked_[size_++] = cost(move) * 0x10000 + move.bits();
    }

    Move next() {
        if (size_ == 0) return Move::none();
        int* const cheapest = std::min_element(ranked_.data(), ranked_.data() + size_);
        const Move move = Move::from_bits(static_cast<std::uint16_t>(*cheapest));
        *cheapest = ranked_[--size_];
        return move;
    }

private:
    std::array<int, MoveList::capacity> ranked_;
    std::size_t size_ = 0;
};

/// The attacker needs one move that works and the defender one reply that holds. `moves` is always the number of moves
/// that the attacker has left.
class MateProver {
public:
    MateProver(const Game& game, const MateQuery& query)
        : query_(query),
          root_(game.position()),
          max_moves_(std::clamp(query.max_moves, 1, longest_provable_mate)),
          clock_matters_(root_.halfmove_clock() + 2 * max_moves_ > fifty_move_plies),
          tt_(std::size_t{1} << std::min(4 * max_moves_, 20)) {
        const auto reversible =
            game.positions().last(std::min<std::size_t>(root_.halfmove_clock(), game.moves().size()) + 1);
        for (const Position& earlier : reversible) {
            if (std::ranges::count(reversible, earlier.key(), &Position::key) >= 2)
                seen_twice_.push_back(earlier.key());
        }
    }

    MateProof prove() {
        const MoveList legal = legal_moves(root_);
        const std::vector<Move> candidates =
            query_.root_moves.empty() ? std::vector<Move>(legal.begin(), legal.end()) : query_.root_moves;
        MateProof proof;
        try {
            for (int moves = 1; moves <= max_moves_ && proof.pv.empty(); ++moves) {
                root_move_number_ = 0;
                const auto key_move = std::ranges::find_if(candidates, [&](Move move) {
                    root_move_ = move;
                    ++root_move_number_;
                    return mates(root_, move, moves);
                });
                if (key_move != candidates.end()) {
                    proof.pv = line_after(*key_move, moves);
                } else {
                    proof.refuted_moves = moves;
                }
            }
        } catch (const Interrupted&) {
            proof.pv.clear();
        }
        proof.nodes = nodes_;
        return proof;
    }

private:
    struct Interrupted {};

    /// With the attacker to move: no mate in `refuted_moves`, and `move`, if any, mates in one more.
    /// With the defender to move: `move` held the last time.
    struct Entry {
        Key key = 0;
        Move move = Move::none();
        int refuted_moves = 0;
    };

    struct Mate {
        Move move = Move::none();
        int moves = 0;
    };

    Position visit(const Position& position, Move move) {
        constexpr std::uint64_t nodes_between_polls = 2048;
        if (interruptible_ && nodes_ >= query_.max_nodes) throw Interrupted{};
        if (++nodes_ % nodes_between_polls == 0 && interruptible_) {
            if (query_.should_stop && query_.should_stop()) throw Interrupted{};
            if (query_.on_progress) query_.on_progress(root_move_, root_move_number_, nodes_);
        }
        return position.after(move);
    }

    /// A shortest mate never repeats a position of its own, so a draw does not depend on the path.
    [[nodiscard]] bool is_drawn(const Position& position) const {
        return position.halfmove_clock() >= fifty_move_plies ||
               std::ranges::find(seen_twice_, position.key()) != seen_twice_.end();
    }

    [[nodiscard]] Key table_key(const Position& position) const {
        return position.key() + (clock_matters_ ? position.halfmove_clock() * Key{0x9e3779b97f4a7c15} : 0);
    }

    [[nodiscard]] Entry recall(const Position& position) const {
        const Key key = table_key(position);
        const Entry& entry = tt_[key & (tt_.size() - 1)];
        return entry.key == key ? entry : Entry{key};
    }

    void remember(const Entry& entry) { tt_[entry.key & (tt_.size() - 1)] = entry; }

    /// Whether the attacker's move mates within `moves`, itself included.
    bool mates(const Position& position, Move move, int moves) {
        const Position next = visit(position, move);
        if (next.in_check() && !has_legal_move(next)) return true;
        return moves > 1 && !is_drawn(next) && !can_defend(next, moves - 1);
    }

    Move mate_in_one(const Position& position) {
        const CheckDetector checks(position);
        for (const Move move : legal_moves(position)) {
            if (checks.gives_check(move) && mates(position, move, 1)) return move;
        }
        return Move::none();
    }

    /// Moves that leave few replies come first: they are the likeliest to mate and the cheapest to try.
    Move mate_within(const Position& position, int moves) {
        if (moves == 1) return mate_in_one(position);
        const CheckDetector checks(position);
        CheapestFirst order(legal_moves(position), [&](Move move) {
            if (move == attacks_[moves]) return 0;
            return 1 + (moves > 2 ? count_legal_moves(position.after(move)) : !checks.gives_check(move));
        });
        while (const Move move = order.next()) {
            if (mates(position, move, moves)) return attacks_[moves] = move;
        }
        return Move::none();
    }

    Mate shortest_mate(const Position& position, int moves) {
        if (is_drawn(position)) return {};
        if (moves == 1) return {mate_in_one(position), 1};
        Entry entry = recall(position);
        while (!entry.move && entry.refuted_moves < moves) {
            entry.move = mate_within(position, entry.refuted_moves + 1);
            entry.refuted_moves += !entry.move;
        }
        remember(entry);
        return entry.refuted_moves < moves ? Mate{entry.move, entry.refuted_moves + 1} : Mate{};
    }

    bool holds(const Position& position, Move reply, int moves) {
        if (shortest_mate(visit(position, reply), moves).move) return false;
        defences_[moves] = reply;
        return true;
    }

    /// For a defender who is not mated. Stalemate is a defence.
    bool can_defend(const Position& position, int moves) {
        // Most nodes are one move from the end, where the reply that held before nearly always holds again.
        const Move usual = defences_[moves];
        if (moves == 1 && is_legal(position, usual) && holds(position, usual, moves)) return true;

        const MoveList replies = legal_moves(position);
        Entry entry = moves > 1 ? recall(position) : Entry{};
        const CheckDetector checks(position);
        CheapestFirst order(replies, [&](Move reply) {
            const int familiar = (reply == entry.move ? 300 : 0) + (reply == usual ? 200 : 0);
            const int king_step = reply.from() == position.king_square(position.side_to_move()) ? 50 : 0;
            return 5000 - (checks.gives_check(reply) ? 1000 : 0) - material_gain(position, reply) - familiar -
                   king_step;
        });
        while ((entry.move = order.next())) {
            if (!holds(position, entry.move, moves)) continue;
            if (moves > 1) remember(entry);
            return true;
        }
        return replies.empty();
    }

    /// Retraces a finished proof, mostly from the transposition table.
    std::vector<Move> line_after(Move key_move, int moves) {
        interruptible_ = false;
        std::vector<Move> line{key_move};
        Position position = root_.after(key_move);
        while (--moves > 0) {
            Move defence = Move::none();
            Mate longest;
            for (const Move reply : legal_moves(position)) {
                const Mate mate = shortest_mate(position.after(reply), moves);
                if (mate.moves <= longest.moves) continue;
                defence = reply;
                longest = mate;
                if (longest.moves == moves) break;
            }
            line.insert(line.end(), {defence, longest.move});
            position = position.after(defence).after(longest.move);
        }
        return line;
    }

    const MateQuery& query_;
    const Position& root_;
    int max_moves_;
    bool clock_matters_;
    std::vector<Entry> tt_;
    Move root_move_ = Move::none();
    int root_move_number_ = 0;
    std::vector<Key> seen_twice_;
    /// By moves left, the last move that mated and the last reply that held.
    std::array<Move, longest_provable_mate + 1> attacks_{};
    std::array<Move, longest_provable_mate + 1> defences_{};
    std::uint64_t nodes_ = 0;
    bool interruptible_ = true;
};

}  // namespace

MateProof prove_mate(const Game& game, const MateQuery& query) {
    return MateProver(game, query).prove();
}

}  // namespace assay
