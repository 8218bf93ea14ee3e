#include "endgame/kpk.hpp"

namespace assay {
namespace {

/// For one square of White's pawn: by White's king, the squares of Black's king where White wins.
struct KpkSlice {
    BySquare<Bitboard> white_to_move{};
    BySquare<Bitboard> black_to_move{};
};

/// The squares that are a king's step away from any in the set.
Bitboard neighbours(Bitboard set) {
    const Bitboard beside = shift_east(set) | shift_west(set);
    return beside | (beside | set) << 8 | (beside | set) >> 8;
}

/// Where Black's king, to move, has only steps to `lost` squares. Stalemate is no loss.
Bitboard without_escape(Square king, Square man, Bitboard attacks, Bitboard lost) {
    const Bitboard kings_ground = king_attacks(king) | bit(king);
    const Bitboard steps = ~(kings_ground | attacks);
    const Bitboard escapes = steps & (~lost | bit(man));
    return ~(kings_ground | bit(man)) & ~neighbours(escapes) & (neighbours(steps) | attacks);
}

/// A queen or a rook wins unless it is taken at once or stalemates.
KpkSlice after_promotion(Square square) {
    KpkSlice slice;
    for (const Square king : Squares(~bit(square))) {
        for (const PieceType type : {PieceType::queen, PieceType::rook}) {
            const Bitboard attacks = piece_attacks(type, square, bit(king));
            slice.black_to_move[king] |= without_escape(king, square, attacks, all_squares);
        }
    }
    return slice;
}

/// Solved backwards, 64 positions at a time, which takes about a millisecond.
class KpkBitbase {
public:
    KpkBitbase() {
        for (int file = 0; file < 4; ++file) {
            slice(make_square(file, 7)) = after_promotion(make_square(file, 7));
            for (int rank = 6; rank >= 1; --rank) solve(make_square(file, rank));
        }
    }

    /// For a pawn on the queenside.
    [[nodiscard]] const KpkSlice& at(Square pawn) const { return slices_[file_of(pawn)][rank_of(pawn)]; }

private:
    KpkSlice& slice(Square pawn) { return slices_[file_of(pawn)][rank_of(pawn)]; }

    [[nodiscard]] Bitboard wins_by_a_move(Square pawn, Square king) const {
        const Square ahead = pawn + 8;
        Bitboard wins = at(ahead).black_to_move[king];
        if (rank_of(pawn) == 1 && king != ahead) wins |= at(ahead + 8).black_to_move[king] & ~bit(ahead);
        for (const Square step : Squares(king_attacks(king))) wins |= at(pawn).black_to_move[step];
        return wins;
    }

    void solve(Square pawn) {
        const Bitboard attacks = pawn_attacks(Colour::white, pawn);
        KpkSlice& solved = slice(pawn);
        for (bool changed = true; changed;) {
            changed = false;
            for (const Square king : Squares(~bit(pawn))) {
                const Bitboard legal = ~(king_attacks(king) | bit(king) | attacks | bit(pawn));
                const Bitboard wins = wins_by_a_move(pawn, king) & legal;
                changed |= wins != solved.white_to_move[king];
                solved.white_to_move[king] = wins;
                solved.black_to_move[king] = without_escape(king, pawn, attacks, wins);
            }
        }
    }

    std::array<std::array<KpkSlice, 8>, 4> slices_{};
};

}  // namespace

bool kpk_is_win(const Position& position) {
    static const KpkBitbase bitbase;
    const Square pawn = lowest(position.pieces(PieceType::pawn));
    const Colour strong = colour_of(position.piece_on(pawn));
    const auto normalised = [&](Square square) {
        return relative_square(strong, file_of(pawn) < 4 ? square : flip_file(square));
    };
    const KpkSlice& slice = bitbase.at(normalised(pawn));
    const auto& wins = position.side_to_move() == strong ? slice.white_to_move : slice.black_to_move;
    return contains(wins[normalised(position.king_square(strong))], normalised(position.king_square(~strong)));
}

}  // namespace assay
