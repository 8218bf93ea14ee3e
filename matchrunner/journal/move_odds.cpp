#include "journal/move_odds.hpp"

#include <algorithm>

#include "board/movegen.hpp"

namespace assay::runner {
namespace {

/// What a man on a square has to fear. It is loose if it is unguarded, or if a lesser piece attacks it.
enum class Danger { none, attacked, loose, attacked_by_pawn };

// Each is a factor of a move's weight, in sixteenths, fitted to self-play.
constexpr std::array<std::uint32_t, 6> by_mover{15, 21, 16, 16, 18, 14};
/// [a pawn, or another man][Danger]
constexpr std::array<std::uint32_t, 8> by_danger_left{13, 16, 33, 21, 11, 16, 83, 137};
constexpr std::array<std::uint32_t, 8> by_danger_met{13, 18, 3, 8, 14, 19, 1, 1};
/// [unguarded, or guarded][the victim is worth less, as much, more]
constexpr std::array<std::uint32_t, 6> by_capture{146, 158, 187, 4, 56, 311};
/// Of a man that goes back, sideways, or forward.
constexpr std::array<std::uint32_t, 3> by_direction{8, 12, 16};
/// Of taking the man that has just moved, moving the same man again, taking its move back, castling, and queening.
constexpr std::array<std::uint32_t, 5> by_occasion{52, 22, 38, 133, 63};

int rough_worth(PieceType type) {
    constexpr std::array worths{1, 3, 3, 5, 9, 0};
    return worths[index_of(type)];
}

class MoveWeigher {
public:
    MoveWeigher(const Position& position, std::array<Move, 2> recent)
        : position_(position),
          recent_(recent),
          us_(position.side_to_move()),
          attacked_(attacks_of(~us_, position.pieces(~us_))),
          attacked_by_pawns_(attacks_of(~us_, position.pieces(~us_, PieceType::pawn))) {}

    [[nodiscard]] std::uint32_t weight(Move move) const {
        std::uint64_t weight = 1 << 10;
        const auto scale = [&weight](std::uint32_t sixteenths) { weight = weight * sixteenths / 16; };
        const PieceType mover = type_of(position_.piece_on(move.from()));
        const std::size_t row = mover == PieceType::pawn ? 0 : 4;
        scale(by_mover[index_of(mover)]);
        scale(by_danger_left[row + index_of(danger_on(move.from(), move))]);
        if (const PieceType victim = position_.captured_by(move); victim != PieceType::none) {
            const int gain = rough_worth(victim) - rough_worth(mover);
            scale(by_capture[((attacked_ & bit(move.to())) ? 3 : 0) + (gain >= 0) + (gain > 0)]);
            if (move.to() == recent_[0].to()) scale(by_occasion[0]);
        } else if (move.is_castling()) {
            scale(by_occasion[3]);
        } else {
            scale(by_danger_met[row + index_of(danger_on(move.to(), move))]);
            const int advance = rank_of(relative_square(us_, move.to())) - rank_of(relative_square(us_, move.from()));
            scale(by_direction[(advance >= 0) + (advance > 0)]);
            if (move.from() == recent_[1].to()) scale(by_occasion[move.to() == recent_[1].from() ? 2 : 1]);
        }
        if (move.is_promotion() && move.promoted_to() == PieceType::queen) scale(by_occasion[4]);
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(weight + 1, 1 << 24));
    }

private:
    [[nodiscard]] Bitboard attacks_of(Colour colour, Bitboard men) const {
        Bitboard attacks = 0;
        for (const Square square : Squares(men)) {
            const Bitboard man = bit(square);
            if (man & position_.pieces(PieceType::pawn)) attacks |= pawn_attacks(colour, square);
            if (man & position_.pieces(PieceType::knight)) attacks |= knight_attacks(square);
            if (man & position_.pieces(PieceType::king)) attacks |= king_attacks(square);
            if (man & position_.diagonal_sliders()) attacks |= bishop_attacks(square, position_.occupied());
            if (man & position_.straight_sliders()) attacks |= rook_attacks(square, position_.occupied());
        }
        return attacks;
    }

    /// For the man that makes the move.
    [[nodiscard]] Danger danger_on(Square square, Move move) const {
        if (!(attacked_ & bit(square))) return Danger::none;
        if (attacked_by_pawns_ & bit(square)) return Danger::attacked_by_pawn;
        const Bitboard others = position_.occupied() & ~bit(move.from());
        const Bitboard attackers = position_.attackers_to(square, others) & others;
        const int worth = rough_worth(type_of(position_.piece_on(move.from())));
        for (const Square enemy : Squares(attackers & position_.non_pawn_material(~us_))) {
            if (rough_worth(type_of(position_.piece_on(enemy))) < worth) return Danger::loose;
        }
        return (attackers & position_.pieces(us_)) ? Danger::attacked : Danger::loose;
    }

    const Position& position_;
    std::array<Move, 2> recent_;
    Colour us_;
    Bitboard attacked_;
    Bitboard attacked_by_pawns_;
};

}  // namespace

void MoveOdds::reckon(const Position& position, std::array<Move, 2> recent) {
    const MoveList legal = legal_moves(position);
    moves.assign(legal.begin(), legal.end());
    std::ranges::sort(moves, {}, [](Move move) { return move.bits(); });
    const MoveWeigher weigher(position, recent);
    weights.clear();
    for (const Move move : moves) weights.push_back(weigher.weight(move));
}

}  // namespace assay::runner
