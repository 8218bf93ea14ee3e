#include "book/polyglot.hpp"

#include <fstream>
#include <stdexcept>

#include "board/movegen.hpp"
#include "book/polyglot_keys.hpp"

namespace assay {
namespace {

constexpr int first_castling_key = 768;
constexpr int first_en_passant_key = 772;
constexpr int white_to_move_key = 780;
constexpr std::size_t book_entry_bytes = 16;

/// The format counts a pawn that stands beside the one just pushed, even where taking it would be illegal.
Square nominal_en_passant(const Game& game) {
    const Position& position = game.position();
    if (game.moves().empty()) return position.en_passant();
    const Move last = game.moves().back();
    const Colour us = position.side_to_move();
    const bool double_push =
        position.piece_on(last.to()) == make_piece(~us, PieceType::pawn) && distance(last.from(), last.to()) == 2;
    if (!double_push) return Square::none;
    const Square target = last.to() + forward_step(us);
    return pawn_attacks(~us, target) & position.pieces(us, PieceType::pawn) ? target : Square::none;
}

/// Castling is the king taking its rook, as it is here.
int polyglot_code(Move move) {
    const int promotion = move.is_promotion() ? index_of(move.promoted_to()) : 0;
    return index_of(move.to()) | index_of(move.from()) << 6 | promotion << 12;
}

template <typename Number>
Number big_endian(const char* bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < sizeof(Number); ++i) number = number << 8 | static_cast<unsigned char>(bytes[i]);
    return static_cast<Number>(number);
}

}  // namespace

Key polyglot_key(const Game& game) {
    const Position& position = game.position();
    Key key = position.side_to_move() == Colour::white ? polyglot_keys[white_to_move_key] : 0;
    for (const Square square : Squares(position.occupied())) {
        // The format has each black piece before the white one.
        key ^= polyglot_keys[64 * (index_of(position.piece_on(square)) ^ 1) + index_of(square)];
    }
    for (const Square rook : Squares(position.castling_rooks())) {
        const Colour colour = colour_of(position.piece_on(rook));
        key ^= polyglot_keys[first_castling_key + 2 * index_of(colour) + (rook < position.king_square(colour))];
    }
    const Square en_passant = nominal_en_passant(game);
    return en_passant == Square::none ? key : key ^ polyglot_keys[first_en_passant_key + file_of(en_passant)];
}

PolyglotBook::PolyglotBook(const std::filesystem::path& file) {
    const auto damaged = [&](const char* cause) {
        return std::runtime_error(file.string() + " is damaged or is no Polyglot book: " + cause);
    };
    // Harnesses name it to mean no book, and it has no size to ask for.
    if (file == "/dev/null") return;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) throw std::runtime_error("cannot read the book " + file.string() + ": " + error.message());
    if (size == 0) return;
    if (size % book_entry_bytes != 0) throw damaged("its size is not a multiple of 16 bytes");

    std::ifstream stream(file, std::ios::binary);
    for (std::array<char, book_entry_bytes> bytes{}; stream.read(bytes.data(), bytes.size());) {
        const Entry entry{big_endian<Key>(bytes.data()), big_endian<std::uint16_t>(&bytes[8]),
                          big_endian<std::uint16_t>(&bytes[10])};
        if (!entries_.empty() && entry.key < entries_.back().key) throw damaged("its entries are out of order");
        entries_.push_back(entry);
    }
    if (entries_.size() != size / book_entry_bytes) throw std::runtime_error("cannot read the book " + file.string());
    // Entries with the key 0 are a header.
    if (entries_.back().key == 0) throw damaged("it holds no position");
}

std::vector<BookMove> PolyglotBook::moves(const Game& game) const {
    const MoveList legal = legal_moves(game.position());
    std::vector<BookMove> found;
    for (const Entry& entry : std::ranges::equal_range(entries_, polyglot_key(game), {}, &Entry::key)) {
        const Move* const move = std::ranges::find(legal, entry.move, polyglot_code);
        if (move != legal.end() && entry.weight > 0) found.push_back({*move, entry.weight});
    }
    std::ranges::sort(found, std::greater{}, &BookMove::weight);
    return found;
}

Move draw_book_move(const std::vector<BookMove>& moves, Random& random) {
    Move drawn = Move::none();
    std::uint64_t total = 0;
    for (const auto& [move, weight] : moves) {
        total += weight;
        if (random.below(total) < static_cast<std::uint64_t>(weight)) drawn = move;
    }
    return drawn;
}

}  // namespace assay
