#include "search/policy.hpp"

#include "eval/classical/geometry.hpp"

namespace assay {
namespace {

Bitboard passed_pawns(const Position& position, Colour colour) {
    const Bitboard enemies = position.pieces(~colour, PieceType::pawn);
    return position.pieces(colour, PieceType::pawn) &
           ~classical::front_span(~colour, enemies | classical::shift_sideways(enemies));
}

/// What is at stake on the board, which is the same for every move.
struct Stakes {
    Stakes(const Position& position, const Threats& threats) {
        using enum PieceType;
        const Colour us = position.side_to_move();
        const Bitboard occupied = position.occupied();
        const Bitboard by_pawns = pawn_attacks(us, position.pieces(us, pawn));
        const Square our_king = position.king_square(us);
        const Bitboard theirs = position.pieces(~us) & ~position.pieces(king);
        loose_enemies = theirs & ~threats.all;
        thinly_held_enemies = theirs & ~threats.twice & ~threats.by_lesser[knight];
        attacked = position.pieces(us) & ~position.pieces(king) & threats.all;
        attacked_twice = attacked & threats.twice & ~by_pawns;
        passers = passed_pawns(position, us);
        passer_stops = shift_forward(us, passers) | shift_forward(~us, passed_pawns(position, ~us));
        outnumbered = (attacked & ~threats.covered) | (attacked & threats.twice & ~threats.covered_twice);
        enemy_king_ring = king_attacks(position.king_square(~us)) & ~threats.twice;
        enemy_checks = ~position.pieces(~us) & ((knight_attacks(our_king) & threats.by_knights) |
                                                (bishop_attacks(our_king, occupied) & threats.by_diagonals) |
                                                (rook_attacks(our_king, occupied) & threats.by_lines));
    }

    Bitboard loose_enemies, thinly_held_enemies;
    Bitboard attacked, attacked_twice, outnumbered;
    Bitboard passers, passer_stops;
    Bitboard enemy_king_ring, enemy_checks;
};

/// What a man's squares are worth, given what the rest of its side covers.
template <PieceType Type>
class Man {
public:
    Man(const Policy& policy, const Stakes& stakes, Bitboard others, Bitboard by_others) : policy_(policy) {
        using enum PieceType;
        const Position& position = policy.position;
        const Threats& threats = policy.threats;
        const Colour us = position.side_to_move();
        const Bitboard dearer = Type == pawn                       ? position.non_pawn_material(~us)
                                : Type == knight || Type == bishop ? position.pieces(~us) & position.straight_sliders()
                                : Type == rook                     ? position.pieces(~us, queen)
                                                                   : 0;
        const Bitboard hanging = others & stakes.attacked & ~by_others;
        targets_ = dearer | stakes.loose_enemies | (stakes.thinly_held_enemies & by_others) | hanging |
                   (others & stakes.attacked_twice);
        hanging_pieces_ = hanging & ~position.pieces(pawn);
        key_squares_ = stakes.passer_stops | (stakes.enemy_king_ring & by_others) | (stakes.enemy_checks & ~by_others);
        room_ = Type == pawn || Type == king ? 0 : ~position.pieces(us) & ~threats.by_lesser[knight];
        const Bitboard lost = threats.by_lesser[Type] | (threats.all & ~by_others);
        unsafe_ = Type == pawn ? lost | threats.twice : lost;
        contested_ = Type == pawn || Type == king ? 0 : threats.twice & ~lost;
    }

    [[nodiscard]] int worth(Bitboard attacks) const {
        const ParameterValues& values = policy_.values;
        return values.policy_target * count(attacks & targets_) +
               values.policy_hanging_piece * count(attacks & hanging_pieces_) +
               values.policy_key_square * count(attacks & key_squares_) +
               values.policy_mobility * count(attacks & room_);
    }

    [[nodiscard]] int risk(Square to) const {
        const ParameterValues& values = policy_.values;
        return (Type == PieceType::pawn ? values.policy_unsafe_pawn : values.policy_unsafe) * contains(unsafe_, to) +
               values.policy_contested * contains(contested_, to);
    }

private:
    const Policy& policy_;
    /// Enemies that it would threaten, and friends that need it.
    Bitboard targets_;
    Bitboard hanging_pieces_, key_squares_, room_, unsafe_, contested_;
};

/// What the search has seen of the move.
[[gnu::always_inline]] inline int experience(const Policy& policy, Piece piece, Move move) {
    const bool has_good_record = policy.records[piece][move.to()].exceeds(policy.good_rate, 0);
    return (policy.history.score(piece, move) * policy.values.policy_history >> 10) +
           policy.values.policy_record * has_good_record;
}

// Each of these scores the run of moves that starts at `index`, and returns where it ends.

std::size_t score_pawns(const Policy& policy, const Stakes& stakes, std::span<const Move> moves, std::span<int> scores,
                        std::size_t index) {
    const Threats& threats = policy.threats;
    const ParameterValues& values = policy.values;
    const Colour us = policy.position.side_to_move();
    const Bitboard pawns = policy.position.pieces(us, PieceType::pawn);
    const Man<PieceType::pawn> arriving(policy, stakes, all_squares, threats.covered);
    const Bitboard duties = stakes.attacked & ~threats.covered_twice;
    for (; index < moves.size() && contains(pawns, moves[index].from()); ++index) {
        const Move move = moves[index];
        const Square from = move.from();
        scores[index] += arriving.worth(pawn_attacks(us, move.to())) - arriving.risk(move.to()) -
                         values.policy_target * count(pawn_attacks(us, from) & duties) +
                         values.policy_pawn_escape * contains(stakes.outnumbered, from) +
                         values.policy_passed_pawn * contains(stakes.passers, from);
    }
    return index;
}

template <PieceType Type>
std::size_t score_piece(const Policy& policy, const Stakes& stakes, std::span<const Move> moves, std::span<int> scores,
                        std::size_t index) {
    const Position& position = policy.position;
    const Threats& threats = policy.threats;
    const ParameterValues& values = policy.values;
    const Colour us = position.side_to_move();
    const Square from = moves[index].from();
    const Bitboard others = position.occupied() ^ bit(from);
    const Bitboard attacks = piece_attacks(Type, from, others);
    const Man<Type> man(policy, stakes, others, threats.covered_twice | (threats.covered & ~attacks));

    const bool is_victim = contains(threats.by_lesser[Type] | (stakes.attacked & ~threats.covered), from);
    int base = is_victim ? values.policy_escape : values.policy_pawn_escape * contains(stakes.outnumbered, from);
    base -= man.worth(attacks);
    if (Type == PieceType::king) {
        base -= values.policy_king * count(position.non_pawn_material(us) | position.non_pawn_material(~us));
    }
    for (; index < moves.size() && moves[index].from() == from; ++index) {
        const Move move = moves[index];
        const int gain = base + man.worth(piece_attacks(Type, move.to(), others)) - man.risk(move.to());
        scores[index] += Type == PieceType::king && move.is_castling() ? values.policy_castling : gain;
    }
    return index;
}

}  // namespace

void Policy::score(std::span<const Move> moves, std::span<int> scores) const {
    using enum PieceType;
    // A loop of its own has no branch to mispredict, so that its cache misses overlap.
    for (std::size_t index = 0; index < moves.size(); ++index) {
        scores[index] = experience(*this, position.piece_on(moves[index].from()), moves[index]);
    }
    const Stakes stakes(position, threats);
    for (std::size_t index = 0; index < moves.size();) {
        switch (type_of(position.piece_on(moves[index].from()))) {
            case pawn: index = score_pawns(*this, stakes, moves, scores, index); break;
            case knight: index = score_piece<knight>(*this, stakes, moves, scores, index); break;
            case bishop: index = score_piece<bishop>(*this, stakes, moves, scores, index); break;
            case rook: index = score_piece<rook>(*this, stakes, moves, scores, index); break;
            case queen: index = score_piece<queen>(*this, stakes, moves, scores, index); break;
            default: index = score_piece<king>(*this, stakes, moves, scores, index); break;
        }
    }
    const Move way_back = previous ? Move(previous.to(), previous.from()) : Move::none();
    const auto [killer, second_killer, counter_move] = refutations;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move move = moves[index];
        scores[index] += static_cast<std::int16_t>(
            (move == killer ? values.policy_killer : 0) + (move == second_killer ? values.policy_second_killer : 0) +
            (move == counter_move ? values.policy_counter_move : 0) - (move == way_back ? values.policy_return : 0));
    }
}

void Policy::add_net_scores(std::span<const Move> moves, std::span<int> scores) const {
    if (!net) return;
    const PolicyAccumulators::Outputs& worth = net->outputs(position);
    const nnue::Perspective perspective = PolicyNet::movers_perspective(position);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move move = moves[index];
        const Piece piece = position.piece_on(move.from());
        scores[index] += values.policy_net * (worth[PolicyNet::output(perspective, piece, move.to())] -
                                              worth[PolicyNet::output(perspective, piece, move.from())]);
    }
}

}  // namespace assay
