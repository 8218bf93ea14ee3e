#include "lab/export/formats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "eval/nnue/bytes.hpp"
#include "notation/fen.hpp"

namespace assay::lab {
namespace {

using nnue::append_integer;

/// How both binary formats begin: the occupied squares, then four bits a man in the order of those. The low three
/// bits are its type, or 6 for one of `castling_rooks`. The board is turned so that `bottom` plays upwards, and the
/// men of the other side have the high bit.
void append_men(std::string& bytes, const Position& position, Colour bottom, Bitboard castling_rooks) {
    constexpr int castling_rook_code = 6;
    Bitboard occupied = 0;
    for (const Square square : Squares(position.occupied())) occupied |= bit(relative_square(bottom, square));
    std::array<std::uint8_t, 16> codes{};
    int man = 0;
    for (const Square seen : Squares(occupied)) {
        const Square square = relative_square(bottom, seen);
        const Piece piece = position.piece_on(square);
        const int type = contains(castling_rooks, square) ? castling_rook_code : index_of(type_of(piece));
        codes[man / 2] |= static_cast<std::uint8_t>((type | (colour_of(piece) == bottom ? 0 : 8)) << (man % 2 * 4));
        ++man;
    }
    append_integer(bytes, occupied);
    bytes.append(codes.begin(), codes.end());
}

void append_byte(std::string& bytes, int value) {
    bytes += static_cast<char>(value);
}

void append_viriformat_start(std::string& bytes, const Position& position, int white_points) {
    append_men(bytes, position, Colour::white, position.castling_rooks());
    static_assert(index_of(Square::none) == 64);
    append_byte(bytes, index_of(position.side_to_move()) << 7 | index_of(position.en_passant()));
    append_byte(bytes, std::min(position.halfmove_clock(), UINT8_MAX));
    append_integer(bytes, static_cast<std::uint16_t>(std::min(position.fullmove_number(), UINT16_MAX)));
    append_integer(bytes, std::int16_t{0});  // The scores are with the moves.
    append_byte(bytes, white_points);
    append_byte(bytes, 0);
}

/// Castling is the king taking its rook there too.
std::uint16_t viriformat_move(Move move) {
    const int promoted_to = move.is_promotion() ? index_of(move.promoted_to()) - index_of(PieceType::knight) : 0;
    const int kind = move.is_en_passant() ? 1 : move.is_castling() ? 2 : move.is_promotion() ? 3 : 0;
    return static_cast<std::uint16_t>(index_of(move.from()) | index_of(move.to()) << 6 | promoted_to << 12 |
                                      kind << 14);
}

}  // namespace

void append_text(std::string& bytes, const Position& position, Score white_score, int white_points) {
    // A reader that knows nothing of Chess960 would take KQkq for the corners.
    const FenStyle style = position.has_chess960_castling() ? FenStyle::shredder : FenStyle::xfen;
    constexpr std::array results{"0.0", "0.5", "1.0"};
    fmt::format_to(std::back_inserter(bytes), "{} | {} | {}\n", to_fen(position, style), white_score,
                   results[white_points]);
}

void append_bullet(std::string& bytes, const Position& position, Score white_score, int white_points) {
    const Colour mover = position.side_to_move();
    append_men(bytes, position, mover, 0);
    append_integer(bytes, static_cast<std::int16_t>(mover == Colour::white ? white_score : -white_score));
    append_byte(bytes, mover == Colour::white ? white_points : 2 - white_points);
    for (const Colour side : {mover, ~mover})
        append_byte(bytes, index_of(relative_square(side, position.king_square(side))));
    bytes.append(3, '\0');
}

ExportCount append_viriformat(std::string& bytes, const LabelledGame& game) {
    ExportCount count;
    const auto is_scored = [&](std::size_t ply) { return ply < game.moves.size() && game.white_scores[ply]; };
    Position position = game.start;
    for (std::size_t ply = 0; ply < game.moves.size(); position.play(game.moves[ply++])) {
        if (!is_scored(ply)) continue;
        if (ply == 0 || !is_scored(ply - 1)) {
            append_viriformat_start(bytes, position, game.white_points);
            ++count.games;
        }
        append_integer(bytes, viriformat_move(game.moves[ply]));
        append_integer(bytes, static_cast<std::int16_t>(*game.white_scores[ply]));
        ++count.positions;
        if (!is_scored(ply + 1)) append_integer(bytes, std::uint32_t{0});
    }
    return count;
}

}  // namespace assay::lab
