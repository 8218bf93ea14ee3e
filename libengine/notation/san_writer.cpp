#include "board/movegen.hpp"
#include "notation/coordinates.hpp"
#include "notation/san.hpp"

namespace assay {
namespace {

/// The file, the rank or both, as far as they are needed to tell the piece from others that could make the move.
std::string origin_of(const Position& position, Move move, PieceType type) {
    const Bitboard alike = position.pieces(position.side_to_move(), type) ^ bit(move.from());
    Bitboard rivals = 0;
    for (const Square from : Squares(alike & piece_attacks(type, move.to(), position.occupied()))) {
        if (is_legal(position, Move(from, move.to()))) rivals |= bit(from);
    }
    if (!rivals) return {};
    std::string square = to_string(move.from());
    if (!(rivals & file_mask(file_of(move.from())))) return square.substr(0, 1);
    if (!(rivals & rank_mask(rank_of(move.from())))) return square.substr(1);
    return square;
}

std::string without_check_mark(const Position& position, Move move) {
    if (move.is_castling()) return move.is_kingside() ? "O-O" : "O-O-O";
    const PieceType type = type_of(position.piece_on(move.from()));
    std::string text;
    if (type != PieceType::pawn) {
        text += piece_letters[index_of(type)];
        text += origin_of(position, move, type);
    } else if (position.is_capture(move)) {
        text += to_string(move.from()).front();
    }
    if (position.is_capture(move)) text += 'x';
    text += to_string(move.to());
    if (move.is_promotion()) text += {'=', piece_letters[index_of(move.promoted_to())]};
    return text;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
    std::string text = without_check_mark(position, move);
    const Position next = position.after(move);
    if (next.in_check()) text += has_legal_move(next) ? '+' : '#';
    return text;
}

std::string to_san(Position position, std::span<const Move> line) {
    std::string text;
    for (const Move move : line) {
        if (!text.empty()) text += ' ';
        text += to_san(position, move);
        position.play(move);
    }
    return text;
}

}  // namespace assay
