#include "notation/coordinates.hpp"

#include "board/movegen.hpp"

namespace assay {
namespace {

constexpr std::string_view black_piece_letters = "pnbrqk";

Move castling_towards(const Position& position, Square from, Square to) {
    for (const Square rook : Squares(position.castling_rooks() & position.pieces(position.side_to_move()))) {
        const Move castling(from, rook, Move::Kind::castling);
        // A king's single step is never taken for castling, even where that step is illegal.
        if (to == rook || (to == castling.king_destination() && distance(from, to) > 1)) return castling;
    }
    return Move::none();
}

}  // namespace

PieceType piece_type_from_letter(char letter) {
    const std::size_t index = std::min(piece_letters.find(letter), black_piece_letters.find(letter));
    return index == std::string_view::npos ? PieceType::none : static_cast<PieceType>(index);
}

char letter_of(Piece piece) {
    return (colour_of(piece) == Colour::white ? piece_letters : black_piece_letters)[index_of(type_of(piece))];
}

std::string to_string(Square square) {
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::optional<Square> parse_square(std::string_view text) {
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') return std::nullopt;
    return make_square(text[0] - 'a', text[1] - '1');
}

std::string to_coordinates(Move move, CastlingStyle style) {
    if (!move) return "0000";
    // With the king off the e-file, its destination could be read as a plain step.
    const bool names_destination = move.is_castling() && style == CastlingStyle::standard && file_of(move.from()) == 4;
    std::string text = to_string(move.from());
    text += to_string(names_destination ? move.king_destination() : move.to());
    if (move.is_promotion()) text += black_piece_letters[index_of(move.promoted_to())];
    return text;
}

Move parse_coordinates(const Position& position, std::string_view text) {
    if (text.size() != 4 && text.size() != 5) return Move::none();
    const std::optional<Square> from = parse_square(text.substr(0, 2));
    const std::optional<Square> to = parse_square(text.substr(2, 2));
    if (!from || !to) return Move::none();

    const PieceType mover = type_of(position.piece_on(*from));
    Move move(*from, *to);
    if (text.size() == 5) {
        const PieceType promoted = piece_type_from_letter(text[4]);
        if (promoted < PieceType::knight || promoted > PieceType::queen) return Move::none();
        move = Move::promotion(*from, *to, promoted);
    } else if (mover == PieceType::pawn && *to == position.en_passant()) {
        move = Move(*from, *to, Move::Kind::en_passant);
    } else if (mover == PieceType::king) {
        if (const Move castling = castling_towards(position, *from, *to)) move = castling;
    }
    return is_legal(position, move) ? move : Move::none();
}

}  // namespace assay
