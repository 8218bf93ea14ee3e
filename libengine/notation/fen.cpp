#include "notation/fen.hpp"

#include <charconv>

#include "notation/coordinates.hpp"

namespace assay {
namespace {

std::string_view take_fen_field(std::string_view& text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    const std::string_view field = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(field.size());
    return field;
}

[[noreturn]] void refuse_fen_field(std::string_view field, std::string_view complaint) {
    constexpr std::size_t longest_quote = 80;
    std::string message = "\"";
    throw InvalidPosition(message.append(field.substr(0, longest_quote)).append("\" ").append(complaint));
}

void read_board(std::string_view field, Setup& setup) {
    if (field.empty()) throw InvalidPosition("the FEN is empty");
    int rank = 7;
    int file = 0;
    for (const char symbol : field) {
        if (symbol == '/') {
            if (file != 8) refuse_fen_field(field, "has a rank that is not 8 squares long");
            if (--rank < 0) refuse_fen_field(field, "has more than 8 ranks");
            file = 0;
            continue;
        }
        const PieceType type = piece_type_from_letter(symbol);
        const int width = type == PieceType::none ? symbol - '0' : 1;
        if (width < 1 || width > 8) refuse_fen_field(field, "is not a board: it holds a symbol that is no piece");
        if (file + width > 8) refuse_fen_field(field, "has a rank that is not 8 squares long");
        if (type != PieceType::none) {
            setup.board[make_square(file, rank)] = make_piece(symbol < 'a' ? Colour::white : Colour::black, type);
        }
        file += width;
    }
    if (rank != 0) refuse_fen_field(field, "has fewer than 8 ranks");
    if (file != 8) refuse_fen_field(field, "has a rank that is not 8 squares long");
}

/// The rook that K or Q stands for: the one furthest out on that side of the king.
Bitboard outermost_rook(const BySquare<Piece>& board, Colour colour, bool kingside) {
    for (int step = 0; step < 8; ++step) {
        const Square square = relative_square(colour, make_square(kingside ? 7 - step : step, 0));
        if (board[square] == make_piece(colour, PieceType::rook)) return bit(square);
        if (board[square] == make_piece(colour, PieceType::king)) break;
    }
    return 0;
}

void read_castling(std::string_view field, Setup& setup) {
    if (field == "-") return;
    for (const char symbol : field) {
        const Colour colour = symbol < 'a' ? Colour::white : Colour::black;
        const int letter = colour == Colour::white ? symbol - 'A' + 'a' : symbol;
        if (letter == 'k' || letter == 'q') {
            setup.castling_rooks |= outermost_rook(setup.board, colour, letter == 'k');
        } else if (letter >= 'a' && letter <= 'h') {
            setup.castling_rooks |= bit(relative_square(colour, make_square(letter - 'a', 0)));
        } else {
            refuse_fen_field(field, "is not a set of castling rights");
        }
    }
}

void read_counter(std::string_view field, int& counter) {
    if (field.empty() || field == "-") return;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), counter);
    if (error != std::errc() || end != field.data() + field.size() || counter < 0) {
        refuse_fen_field(field, "is not a move counter");
    }
}

std::string board_field(const Position& position) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const Piece piece = position.piece_on(make_square(file, rank));
            if (piece != Piece::none) {
                text += letter_of(piece);
            } else if (file > 0 && text.back() <= '8') {
                ++text.back();
            } else {
                text += '1';
            }
        }
        if (rank > 0) text += '/';
    }
    return text;
}

std::string castling_field(const Position& position, FenStyle style) {
    std::string text;
    for (const Colour colour : both_colours) {
        const char first_letter = colour == Colour::white ? 'A' : 'a';
        for (Bitboard rooks = position.castling_rooks() & position.pieces(colour); rooks;
             rooks ^= bit(highest(rooks))) {
            const Square rook = highest(rooks);
            const bool kingside = rook > position.king_square(colour);
            const bool by_side =
                style == FenStyle::xfen && outermost_rook(position.setup().board, colour, kingside) == bit(rook);
            text += static_cast<char>(first_letter + (by_side ? (kingside ? 'k' : 'q') - 'a' : file_of(rook)));
        }
    }
    return text.empty() ? "-" : text;
}

}  // namespace

Position parse_fen(std::string_view text) {
    Setup setup;
    read_board(take_fen_field(text), setup);

    const std::string_view side = take_fen_field(text);
    if (side.empty()) throw InvalidPosition("the FEN does not say whose move it is");
    if (side != "w" && side != "b") refuse_fen_field(side, "is not a side to move (w or b)");
    setup.side_to_move = side == "w" ? Colour::white : Colour::black;

    read_castling(take_fen_field(text), setup);
    if (const std::string_view target = take_fen_field(text); !target.empty() && target != "-") {
        const std::optional<Square> square = parse_square(target);
        if (!square) refuse_fen_field(target, "is not an en passant square");
        setup.en_passant = *square;
    }
    read_counter(take_fen_field(text), setup.halfmove_clock);
    read_counter(take_fen_field(text), setup.fullmove_number);
    if (const std::string_view extra = take_fen_field(text); !extra.empty()) {
        refuse_fen_field(extra, "follows the last field of the FEN");
    }
    return Position(setup);
}

std::string to_fen(const Position& position, FenStyle style) {
    std::string text = board_field(position);
    text += position.side_to_move() == Colour::white ? " w " : " b ";
    text.append(castling_field(position, style)).append(" ");
    text.append(position.en_passant() == Square::none ? "-" : to_string(position.en_passant())).append(" ");
    text.append(std::to_string(position.halfmove_clock())).append(" ");
    return text.append(std::to_string(position.fullmove_number()));
}

}  // namespace assay
