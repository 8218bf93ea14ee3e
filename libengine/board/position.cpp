#include "board/position.hpp"

#include <algorithm>
#include <string>

#include "board/zobrist.hpp"

namespace assay {
namespace {

// Counters stop here rather than wrap.
constexpr int max_halfmove_clock = 60'000;
constexpr int max_fullmove_number = 100'000'000;

const Position& standard_start() {
    static const Position start{Setup::standard()};
    return start;
}

}  // namespace

Position::Position() : Position(standard_start()) {}

Position::Position(const Setup& setup) : board_(setup.board), side_to_move_(setup.side_to_move) {
    check_material(setup);
    for (const Square square : Squares(setup.occupied())) toggle(board_[square], square);
    const Colour us = side_to_move_;
    if (is_attacked(king_square(~us), us, occupied())) {
        throw InvalidPosition(std::string(name_of(us)) + " is to move, but is already giving check");
    }
    if (us == Colour::black) key_ ^= zobrist.black_to_move;
    halfmove_clock_ = static_cast<std::uint16_t>(std::clamp(setup.halfmove_clock, 0, max_halfmove_clock));
    game_ply_ = 2 * (std::clamp(setup.fullmove_number, 1, max_fullmove_number) - 1) + index_of(us);
    grant_castling_rights(setup.castling_rooks);
    find_checks_and_pins();

    const Square target = setup.en_passant;
    if (target != Square::none && relative_rank(us, target) == 5 && piece_on(target) == Piece::none &&
        piece_on(target + forward_step(us)) == Piece::none &&
        piece_on(target - forward_step(us)) == make_piece(~us, PieceType::pawn)) {
        offer_en_passant(target);
    }
}

Setup Position::setup() const {
    return {board_, side_to_move_, castling_rooks_, en_passant_, halfmove_clock(), fullmove_number()};
}

Bitboard Position::chess960_castling_rooks() const {
    Bitboard standard = 0;
    for (const Colour colour : both_colours) {
        if (file_of(king_square(colour)) == 4) standard |= pieces(colour) & (file_mask(0) | file_mask(7));
    }
    return castling_rooks_ & ~standard;
}

Position Position::without_chess960_castling() const {
    Position standard = *this;
    standard.drop_castling_rights(chess960_castling_rooks());
    return standard;
}

Bitboard Position::king_blockers(Colour colour) const {
    const Square king = king_square(colour);
    const Bitboard snipers = (bishop_rays(king) & diagonal_sliders()) | (rook_rays(king) & straight_sliders());
    Bitboard blockers = 0;
    for (const Square sniper : Squares(snipers & pieces(~colour))) {
        const Bitboard in_the_way = between(king, sniper) & occupied();
        if (!has_several(in_the_way)) blockers |= in_the_way;
    }
    return blockers;
}

Bitboard Position::attacked_by(Colour colour) const {
    Bitboard attacked = pawn_attacks(colour, pieces(colour, PieceType::pawn)) | king_attacks(king_square(colour));
    for (const Square from : Squares(pieces(colour, PieceType::knight))) attacked |= knight_attacks(from);
    for (const Square from : Squares(pieces(colour) & diagonal_sliders())) attacked |= bishop_attacks(from, occupied());
    for (const Square from : Squares(pieces(colour) & straight_sliders())) attacked |= rook_attacks(from, occupied());
    return attacked;
}

bool Position::is_en_passant_safe(Square from, Square target) const {
    const Colour us = side_to_move_;
    const Bitboard victim = bit(target - forward_step(us));
    const Bitboard occupied_after = (occupied() ^ bit(from) ^ victim) | bit(target);
    return !(attackers_to(king_square(us), occupied_after) & pieces(~us) & ~victim);
}

void Position::play(Move move) {
    const Colour us = side_to_move_;
    const Square from = move.from();
    const Square to = move.to();
    const Piece mover = board_[from];
    const bool is_pawn_move = type_of(mover) == PieceType::pawn;

    clear_en_passant();
    if (is_pawn_move) {
        halfmove_clock_ = 0;
    } else if (halfmove_clock_ < max_halfmove_clock) {
        ++halfmove_clock_;
    }
    drop_castling_rights(type_of(mover) == PieceType::king ? pieces(us) | bit(to) : bit(from) | bit(to));
    remove(from);
    if (move.is_castling()) {
        remove(to);
        put(mover, move.king_destination());
        put(make_piece(us, PieceType::rook), move.rook_destination());
    } else {
        const Square victim = move.is_en_passant() ? to - forward_step(us) : to;
        if (board_[victim] != Piece::none) {
            remove(victim);
            halfmove_clock_ = 0;
        }
        put(move.is_promotion() ? make_piece(us, move.promoted_to()) : mover, to);
    }
    change_turn();
    if (is_pawn_move && (index_of(from) ^ index_of(to)) == 16) offer_en_passant(from + forward_step(us));
}

void Position::pass() {
    assert(!in_check());
    clear_en_passant();
    change_turn();
}

Key Position::likely_key_after(Move move) const {
    const auto& mover = zobrist.piece[board_[move.from()]];
    const Piece victim = board_[move.to()];
    const Key moved = key_ ^ zobrist.black_to_move ^ mover[move.from()] ^ mover[move.to()];
    return victim == Piece::none ? moved : moved ^ zobrist.piece[victim][move.to()];
}

inline void Position::toggle(Piece piece, Square square) {
    const Key key = zobrist.piece[piece][square];
    by_type_[type_of(piece)] ^= bit(square);
    by_colour_[colour_of(piece)] ^= bit(square);
    key_ ^= key;
    (type_of(piece) == PieceType::pawn ? pawn_key_ : non_pawn_keys_[colour_of(piece)]) ^= key;
}

inline void Position::put(Piece piece, Square square) {
    toggle(piece, square);
    board_[square] = piece;
}

inline void Position::remove(Square square) {
    toggle(board_[square], square);
    board_[square] = Piece::none;
}

void Position::drop_castling_rights(Bitboard squares) {
    for (const Square rook : Squares(castling_rooks_ & squares)) key_ ^= zobrist.castling_rook[rook];
    castling_rooks_ &= ~squares;
}

void Position::grant_castling_rights(Bitboard claimed) {
    for (const Colour colour : both_colours) {
        const Square king = king_square(colour);
        if (relative_rank(colour, king) != 0) continue;
        const Bitboard rooks = claimed & pieces(colour, PieceType::rook) & relative_rank_mask(colour, 0);
        if (lowest(rooks) < king) castling_rooks_ |= bit(lowest(rooks));
        if (rooks && highest(rooks) > king) castling_rooks_ |= bit(highest(rooks));
    }
    for (const Square rook : Squares(castling_rooks_)) key_ ^= zobrist.castling_rook[rook];
}

inline void Position::clear_en_passant() {
    if (en_passant_ == Square::none) return;
    key_ ^= zobrist.en_passant_file[file_of(en_passant_)];
    en_passant_ = Square::none;
}

void Position::offer_en_passant(Square target) {
    for (const Square from : Squares(pawn_attacks(~side_to_move_, target) & pieces(side_to_move_, PieceType::pawn))) {
        if (!is_en_passant_safe(from, target)) continue;
        en_passant_ = target;
        key_ ^= zobrist.en_passant_file[file_of(target)];
        return;
    }
}

inline void Position::change_turn() {
    side_to_move_ = ~side_to_move_;
    key_ ^= zobrist.black_to_move;
    ++game_ply_;
    find_checks_and_pins();
}

inline void Position::find_checks_and_pins() {
    const Colour us = side_to_move_;
    const Square king = king_square(us);
    const Bitboard leapers =
        (pawn_attacks(us, king) & pieces(PieceType::pawn)) | (knight_attacks(king) & pieces(PieceType::knight));
    const Bitboard snipers = (bishop_rays(king) & diagonal_sliders()) | (rook_rays(king) & straight_sliders());
    Bitboard checkers = leapers & pieces(~us);
    Bitboard blockers = 0;
    for (const Square sniper : Squares(snipers & pieces(~us))) {
        const Bitboard in_the_way = between(king, sniper) & occupied();
        checkers |= in_the_way ? 0 : bit(sniper);
        blockers |= has_several(in_the_way) ? 0 : in_the_way;
    }
    checkers_ = checkers;
    pinned_ = blockers & pieces(us);
}

}  // namespace assay
