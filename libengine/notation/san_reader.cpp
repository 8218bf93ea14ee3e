#include "board/movegen.hpp"
#include "notation/coordinates.hpp"
#include "notation/san.hpp"
#include "notation/text.hpp"

namespace assay {
namespace {

constexpr SanReading invalid_san{Move::none(), SanError::invalid};
constexpr SanReading illegal_san{Move::none(), SanError::illegal};
constexpr SanReading ambiguous_san{Move::none(), SanError::ambiguous};

/// The letters and digits of a move; its punctuation says nothing that the board does not.
class BareMove {
public:
    explicit BareMove(std::string_view text) {
        for (std::size_t i = 0; i < text.size() && fits_; ++i) {
            const char symbol = text[i];
            if (is_letter(symbol) || is_digit(symbol)) {
                if (symbol != 'x' && symbol != 'X') add(symbol);
            } else if (is_ascii(symbol)) {
                fits_ = std::string_view("+#!?-=:/().*").find(symbol) != std::string_view::npos;
            } else if (const char letter = figurine_letter(text.substr(i))) {
                add(letter);
                i += 2;
            } else {
                // In front it may be a piece's letter in another script, without which a pawn's move would be left.
                fits_ = size_ > 0;
            }
        }
    }

    /// Empty for text that cannot be a move.
    [[nodiscard]] std::string_view text() const {
        std::string_view bare(symbols_.data(), fits_ ? size_ : 0);
        if (bare.size() > 3 && bare.ends_with("ep")) bare.remove_suffix(2);
        return bare;
    }

private:
    /// U+2654 to U+265F are the white pieces from king to pawn, then the black ones.
    static char figurine_letter(std::string_view text) {
        if (text.size() < 3 || !text.starts_with("\xe2\x99")) return 0;
        const int figure = static_cast<unsigned char>(text[2]) - 0x94;
        return figure >= 0 && figure < 12 ? "KQRBNP"[figure % 6] : '\0';
    }

    void add(char symbol) {
        fits_ = size_ < symbols_.size();
        if (fits_) symbols_[size_++] = symbol;
    }

    std::array<char, 8> symbols_{};
    std::size_t size_ = 0;
    bool fits_ = true;
};

/// English letters, and the German ones, which clash with none of them.
PieceType piece_named(char letter) {
    switch (to_lower(letter)) {
        case 'p': return PieceType::pawn;
        case 'n':
        case 's': return PieceType::knight;
        case 'b':
        case 'l': return PieceType::bishop;
        case 'r':
        case 't': return PieceType::rook;
        case 'q':
        case 'd': return PieceType::queen;
        case 'k': return PieceType::king;
        default: return PieceType::none;
    }
}

/// What a move's text says; -1 for a file or rank that it leaves out.
struct MovePattern {
    PieceType piece = PieceType::none;
    PieceType promotion = PieceType::none;
    int from_file = -1;
    int from_rank = -1;
    int to_file = -1;
    int to_rank = -1;

    [[nodiscard]] Bitboard origins() const {
        return (from_file < 0 ? all_squares : file_mask(from_file)) &
               (from_rank < 0 ? all_squares : rank_mask(from_rank));
    }
};

/// Takes the last symbol if it is one of the eight that start at `first`.
int take_coordinate(std::string_view& text, char first) {
    const int value = text.empty() ? -1 : to_lower(text.back()) - first;
    if (value < 0 || value > 7) return -1;
    text.remove_suffix(1);
    return value;
}

class MoveFinder {
public:
    MoveFinder(const Position& position, const MovePattern& pattern) : position_(position), pattern_(pattern) {}

    SanReading find() {
        if (pattern_.to_rank < 0) {
            for (int rank = 0; rank < 8; ++rank) try_pawns(make_square(pattern_.to_file, rank));
            return found_;
        }
        const Square to = make_square(pattern_.to_file, pattern_.to_rank);
        if (pattern_.from_file >= 0 && pattern_.from_rank >= 0) {
            try_exactly(make_square(pattern_.from_file, pattern_.from_rank), to);
        } else if (pattern_.piece == PieceType::pawn || pattern_.piece == PieceType::none) {
            try_pawns(to);
        } else if (pattern_.promotion == PieceType::none) {
            const Bitboard reaching = piece_attacks(pattern_.piece, to, position_.occupied());
            for (const Square from : Squares(ours(pattern_.piece) & reaching)) offer(Move(from, to));
        }
        return found_;
    }

private:
    [[nodiscard]] Bitboard ours(PieceType type) const {
        return position_.pieces(position_.side_to_move(), type) & pattern_.origins();
    }

    void offer(Move move) {
        if (is_legal(position_, move)) found_ = found_.error == SanError::illegal ? SanReading{move} : ambiguous_san;
    }

    void try_exactly(Square from, Square to) {
        const PieceType mover = type_of(position_.piece_on(from));
        if (pattern_.piece != PieceType::none && pattern_.piece != mover) return;
        if (mover == PieceType::pawn) {
            try_pawn(from, to);
        } else if (pattern_.promotion == PieceType::none) {
            offer(mover == PieceType::king ? parse_coordinates(position_, to_coordinates(Move(from, to)))
                                           : Move(from, to));
        }
    }

    void try_pawns(Square to) {
        const Colour them = ~position_.side_to_move();
        const Bitboard one_back = shift_forward(them, bit(to));
        const bool takes = pattern_.from_file >= 0 && pattern_.from_file != pattern_.to_file;
        const Bitboard origins = takes ? pawn_attacks(them, to) : one_back | shift_forward(them, one_back);
        for (const Square from : Squares(ours(PieceType::pawn) & origins)) try_pawn(from, to);
    }

    void try_pawn(Square from, Square to) {
        if (pattern_.promotion != PieceType::none) {
            offer(Move::promotion(from, to, pattern_.promotion));
        } else if (relative_rank(position_.side_to_move(), to) == 7) {
            if (is_legal(position_, Move::promotion(from, to, PieceType::queen))) found_ = ambiguous_san;
        } else {
            offer(Move(from, to, to == position_.en_passant() ? Move::Kind::en_passant : Move::Kind::normal));
        }
    }

    const Position& position_;
    const MovePattern& pattern_;
    SanReading found_ = illegal_san;
};

/// `text` is what follows the piece's letter.
SanReading read_squares(const Position& position, PieceType piece, std::string_view text) {
    MovePattern pattern{piece};
    if (text.size() >= 3 && is_letter(text.back())) {
        pattern.promotion = piece_named(text.back());
        if (pattern.promotion < PieceType::knight || pattern.promotion > PieceType::queen) return invalid_san;
        text.remove_suffix(1);
    }
    pattern.to_rank = take_coordinate(text, '1');
    pattern.to_file = take_coordinate(text, 'a');
    pattern.from_rank = take_coordinate(text, '1');
    pattern.from_file = take_coordinate(text, 'a');
    if (!text.empty() || pattern.to_file < 0) return invalid_san;

    const bool unnamed = piece == PieceType::none;
    if (unnamed && pattern.from_rank >= 0 && pattern.from_file < 0) return invalid_san;
    const bool takes_by_files = unnamed && pattern.from_file >= 0 && std::abs(pattern.from_file - pattern.to_file) == 1;
    if (pattern.to_rank < 0 && !takes_by_files) return invalid_san;
    return MoveFinder(position, pattern).find();
}

SanReading read_castling_move(const Position& position, std::string_view bare) {
    if (bare.size() > 3 || bare.find_first_not_of("Oo0") != std::string_view::npos) return invalid_san;
    const Colour us = position.side_to_move();
    for (const Square rook : Squares(position.castling_rooks() & position.pieces(us))) {
        const Move castling(position.king_square(us), rook, Move::Kind::castling);
        if (castling.is_kingside() == (bare.size() == 2) && is_legal(position, castling)) return {castling};
    }
    return illegal_san;
}

SanReading either(SanReading first, SanReading second) {
    return first.error == SanError::invalid || (first.error == SanError::illegal && second) ? second : first;
}

}  // namespace

std::string_view describe(SanError error) {
    switch (error) {
        case SanError::invalid: return "is not a move";
        case SanError::illegal: return "is not legal";
        case SanError::ambiguous: return "is ambiguous";
        default: return "is legal";
    }
}

SanReading parse_san(const Position& position, std::string_view text) {
    const BareMove symbols(text);
    const std::string_view bare = symbols.text();
    if (bare.size() < 2) return invalid_san;
    const char first = bare.front();
    if (first == '0' || to_lower(first) == 'o') return read_castling_move(position, bare);

    const PieceType named = piece_named(first);
    const auto as_file = [&] { return read_squares(position, PieceType::none, bare); };
    const auto as_piece = [&] { return read_squares(position, named, bare.substr(1)); };
    if (named == PieceType::none || first == 'd') return as_file();
    if (first == 'b') {
        // SAN's own meaning comes first, and coordinates have no other: b1c3 never moves a bishop from elsewhere.
        const SanReading pawn = as_file();
        return pawn || is_digit(bare[1]) ? pawn : either(pawn, as_piece());
    }
    if (first == 'D' || (first == 'B' && std::ranges::none_of(bare, is_lower))) {
        const SanReading piece = as_piece();
        const SanReading pawn = as_file();
        return piece && pawn && piece.move != pawn.move ? ambiguous_san : either(piece, pawn);
    }
    return as_piece();
}

}  // namespace assay
