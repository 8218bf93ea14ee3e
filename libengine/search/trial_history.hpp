#pragma once

#include "search/history.hpp"

namespace assay {

/// The histories of the ideas on trial. They take no room without ASSAY_TUNING, and must not be used there.
class TrialHistory {
public:
    using Correction = CorrectionHistory::Entry;

    PieceToHistory& by_pawns(const Position& position) { return by_pawns_[position.pawn_key() % pawn_structures]; }
    FromToHistory& from_to(Colour mover) { return from_to_[index_of(mover)]; }

    Correction& minor_correction(const Position& position) {
        return minor_[index_by(position, PieceType::knight, PieceType::bishop)][position.side_to_move()];
    }
    Correction& major_correction(const Position& position) {
        return major_[index_by(position, PieceType::rook, PieceType::queen)][position.side_to_move()];
    }
    /// By the piece and destination of the last move, after those of the one before.
    ByPiece<BySquare<Correction>>& corrections_after(Piece piece, Square to) {
        return continuation_[index_of(piece)][to];
    }

private:
    static constexpr std::size_t pawn_structures = 512;
    static constexpr int index_bits = 14;

    template <typename Item, std::size_t Size>
    using Items = std::array<Item, is_tuning_build ? Size : 0>;

    /// Hashes where the kings and two kinds of piece stand. Position keeps no key for that.
    static std::size_t index_by(const Position& position, PieceType first, PieceType second) {
        constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
        const Bitboard all = position.pieces(first) | position.pieces(second) | position.pieces(PieceType::king);
        std::uint64_t hash = 0;
        for (const Bitboard squares :
             {position.pieces(first), position.pieces(second), all, all & position.pieces(Colour::white)}) {
            hash = (std::rotl(hash, 32) ^ squares ^ (squares >> 32)) * golden_ratio;
        }
        return hash >> (64 - index_bits);
    }

    Items<PieceToHistory, pawn_structures> by_pawns_;
    Items<FromToHistory, 2> from_to_;
    Items<ByColour<Correction>, std::size_t{1} << index_bits> minor_;
    Items<ByColour<Correction>, std::size_t{1} << index_bits> major_;
    Items<BySquare<ByPiece<BySquare<Correction>>>, 12> continuation_;
};

}  // namespace assay
