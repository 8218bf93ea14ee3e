#include "board/see.hpp"

namespace assay {

bool see_at_least(const Position& position, Move move, int threshold) {
    if (move.is_castling()) return threshold <= 0;
    const Colour us = position.side_to_move();
    const Square square = move.to();

    // The lead over the threshold of the side that captured last, should it now lose the capturing man.
    int lead = material_gain(position, move) - threshold;
    if (lead < 0) return false;
    lead -= exchange_value(move.is_promotion() ? move.promoted_to() : type_of(position.piece_on(move.from())));
    if (lead >= 0) return true;

    Bitboard occupied = position.occupied() ^ bit(move.from());
    if (move.is_en_passant()) occupied ^= bit(square - forward_step(us));
    Bitboard attackers = position.attackers_to(square, occupied) & occupied;
    Colour winner = us;
    while (const Bitboard replies = attackers & position.pieces(~winner)) {
        PieceType cheapest = PieceType::pawn;
        while (!(replies & position.pieces(cheapest))) cheapest = static_cast<PieceType>(index_of(cheapest) + 1);
        if (cheapest == PieceType::king && (attackers & position.pieces(winner))) break;

        winner = ~winner;
        lead = -lead - 1 - exchange_value(cheapest);
        if (lead >= 0) break;
        occupied ^= bit(lowest(replies & position.pieces(cheapest)));
        attackers |= (bishop_attacks(square, occupied) & position.diagonal_sliders()) |
                     (rook_attacks(square, occupied) & position.straight_sliders());
        attackers &= occupied;
    }
    return winner == us;
}

}  // namespace assay
