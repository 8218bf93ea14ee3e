#pragma once

#include "board/position.hpp"

namespace assay {

/// Tells which of a position's legal moves give check, without making them.
class CheckDetector {
public:
    /// The position must outlive the detector.
    explicit CheckDetector(const Position& position)
        : position_(position),
          king_(position.king_square(~position.side_to_move())),
          discoverers_(position.king_blockers(~position.side_to_move())) {
        const Bitboard diagonal = bishop_attacks(king_, position.occupied());
        const Bitboard straight = rook_attacks(king_, position.occupied());
        checking_squares_ = {pawn_attacks(~position.side_to_move(), king_),
                             knight_attacks(king_),
                             diagonal,
                             straight,
                             diagonal | straight,
                             0};
    }

    [[nodiscard]] bool gives_check(Move move) const {
        // The other kinds are rare enough to try out.
        if (move.kind() != Move::Kind::normal) return position_.after(move).in_check();
        if (contains(checking_squares_[type_of(position_.piece_on(move.from()))], move.to())) return true;
        return contains(discoverers_, move.from()) && !contains(line_through(king_, move.from()), move.to());
    }

private:
    const Position& position_;
    Square king_;
    Bitboard discoverers_;
    ByPieceType<Bitboard> checking_squares_;
};

}  // namespace assay
