#include "board/movegen.hpp"

namespace assay {
namespace {

enum class Wanted : std::uint8_t { noisy, quiet, all };

/// The generator hands over whole sets of destinations, so that counting needs no loop over them.
struct ListSink {
    MoveList& moves;

    void add(Move move) { moves.push_back(move); }
    void add_piece_moves(Square from, Bitboard targets) {
        for (const Square to : Squares(targets)) add(Move(from, to));
    }
    void add_pawn_moves(int step, Bitboard targets) {
        for (const Square to : Squares(targets)) add(Move(to - step, to));
    }
    void add_promotions(int step, Bitboard targets) {
        using enum PieceType;
        for (const Square to : Squares(targets)) {
            for (const PieceType type : {queen, knight, rook, bishop}) add(Move::promotion(to - step, to, type));
        }
    }
};

struct CountSink {
    int total = 0;

    void add(Move /*move*/) { ++total; }
    void add_piece_moves(Square /*from*/, Bitboard targets) { total += count(targets); }
    void add_pawn_moves(int /*step*/, Bitboard targets) { total += count(targets); }
    void add_promotions(int /*step*/, Bitboard targets) { total += 4 * count(targets); }
};

/// Where a man other than the king may land: anywhere, or only where it answers the check.
Bitboard check_answers(const Position& position) {
    const Bitboard checkers = position.checkers();
    if (!checkers) return all_squares;
    if (has_several(checkers)) return 0;
    return checkers | between(position.king_square(position.side_to_move()), lowest(checkers));
}

bool is_safe_for_king(const Position& position, Square from, Square to) {
    return !position.is_attacked(to, ~position.side_to_move(), position.occupied() ^ bit(from));
}

/// For a castling move whose right is held, by a side that is not in check.
bool can_castle(const Position& position, Move move) {
    const Bitboard others = position.occupied() ^ bit(move.from()) ^ bit(move.to());
    const Bitboard king_path = between(move.from(), move.king_destination()) | bit(move.king_destination());
    const Bitboard rook_path = between(move.to(), move.rook_destination()) | bit(move.rook_destination());
    if ((king_path | rook_path) & others) return false;
    for (const Square square : Squares(king_path)) {
        if (position.is_attacked(square, ~position.side_to_move(), others)) return false;
    }
    return true;
}

template <Colour Us, Wanted Kinds, typename Sink>
[[gnu::always_inline]] inline void generate_pawn_moves(const Position& position, Bitboard pawns, Bitboard allowed,
                                                       Sink& sink) {
    constexpr int up = forward_step(Us);
    constexpr Bitboard last_rank = relative_rank_mask(Us, 7);
    const Bitboard empty = ~position.occupied();
    const Bitboard advanced = shift_forward(Us, pawns);
    const Bitboard pushes = advanced & empty;
    if constexpr (Kinds != Wanted::quiet) {
        const Bitboard victims = position.pieces(~Us) & allowed;
        const Bitboard east = shift_east(advanced) & victims;
        const Bitboard west = shift_west(advanced) & victims;
        if (advanced & last_rank) {
            sink.add_promotions(up + 1, east & last_rank);
            sink.add_promotions(up - 1, west & last_rank);
            sink.add_promotions(up, pushes & allowed & last_rank);
        }
        sink.add_pawn_moves(up + 1, east & ~last_rank);
        sink.add_pawn_moves(up - 1, west & ~last_rank);
    }
    if constexpr (Kinds != Wanted::noisy) {
        sink.add_pawn_moves(up, pushes & allowed & ~last_rank);
        sink.add_pawn_moves(2 * up, shift_forward(Us, pushes & relative_rank_mask(Us, 2)) & empty & allowed);
    }
}

template <Colour Us, Wanted Kinds, typename Sink>
void generate_for(const Position& position, Sink& sink) {
    const Bitboard ours = position.pieces(Us);
    const Bitboard occupied = position.occupied();
    const Bitboard pinned = position.pinned();
    const Square king = position.king_square(Us);
    const Bitboard wanted = Kinds == Wanted::noisy ? position.pieces(~Us) : Kinds == Wanted::quiet ? ~occupied : ~ours;
    const Bitboard answers = check_answers(position);
    const auto targets_of = [&](Square from) {
        return wanted & answers & (contains(pinned, from) ? line_through(king, from) : all_squares);
    };

    const Bitboard pawns = position.pieces(Us, PieceType::pawn);
    generate_pawn_moves<Us, Kinds>(position, pawns & ~pinned, answers, sink);
    for (const Square from : Squares(pawns & pinned)) {
        generate_pawn_moves<Us, Kinds>(position, bit(from), answers & line_through(king, from), sink);
    }
    if (const Square target = position.en_passant(); Kinds != Wanted::quiet && target != Square::none) {
        for (const Square from : Squares(pawn_attacks(~Us, target) & pawns)) {
            if (position.is_en_passant_safe(from, target)) sink.add(Move(from, target, Move::Kind::en_passant));
        }
    }
    for (const Square from : Squares(position.pieces(Us, PieceType::knight) & ~pinned)) {
        sink.add_piece_moves(from, knight_attacks(from) & wanted & answers);
    }
    for (const Square from : Squares(position.diagonal_sliders() & ours)) {
        sink.add_piece_moves(from, bishop_attacks(from, occupied) & targets_of(from));
    }
    for (const Square from : Squares(position.straight_sliders() & ours)) {
        sink.add_piece_moves(from, rook_attacks(from, occupied) & targets_of(from));
    }
    Bitboard king_targets = 0;
    for (const Square to : Squares(king_attacks(king) & wanted)) {
        king_targets |= is_safe_for_king(position, king, to) ? bit(to) : 0;
    }
    sink.add_piece_moves(king, king_targets);
    if (Kinds == Wanted::noisy || position.in_check()) return;
    for (const Square rook : Squares(position.castling_rooks() & ours)) {
        const Move castling(king, rook, Move::Kind::castling);
        if (can_castle(position, castling)) sink.add(castling);
    }
}

template <Wanted Kinds, typename Sink>
Sink generate(const Position& position, Sink sink) {
    if (position.side_to_move() == Colour::white) {
        generate_for<Colour::white, Kinds>(position, sink);
    } else {
        generate_for<Colour::black, Kinds>(position, sink);
    }
    return sink;
}

Bitboard pawn_destinations(const Position& position, Square from) {
    const Colour us = position.side_to_move();
    const Bitboard empty = ~position.occupied();
    const Bitboard push = shift_forward(us, bit(from)) & empty;
    const Bitboard double_push = shift_forward(us, push & relative_rank_mask(us, 2)) & empty;
    return push | double_push | (pawn_attacks(us, from) & position.pieces(~us));
}

}  // namespace

MoveList legal_moves(const Position& position) {
    MoveList moves;
    generate<Wanted::all>(position, ListSink{moves});
    return moves;
}

void add_noisy_moves(const Position& position, MoveList& moves) {
    generate<Wanted::noisy>(position, ListSink{moves});
}

void add_quiet_moves(const Position& position, MoveList& moves) {
    generate<Wanted::quiet>(position, ListSink{moves});
}

int count_legal_moves(const Position& position) {
    return generate<Wanted::all>(position, CountSink{}).total;
}

bool has_legal_move(const Position& position) {
    return count_legal_moves(position) > 0;
}

bool is_legal(const Position& position, Move move) {
    const Colour us = position.side_to_move();
    const Square from = move.from();
    const Square to = move.to();
    if (!contains(position.pieces(us), from)) return false;
    if (!move.is_promotion() && move != Move(from, to, move.kind())) return false;

    const PieceType mover = type_of(position.piece_on(from));
    if (move.is_castling()) {
        return mover == PieceType::king && contains(position.castling_rooks() & position.pieces(us), to) &&
               !position.in_check() && can_castle(position, move);
    }
    if (move.is_en_passant()) {
        return mover == PieceType::pawn && to == position.en_passant() && contains(pawn_attacks(us, from), to) &&
               position.is_en_passant_safe(from, to);
    }
    if (move.is_promotion() != (mover == PieceType::pawn && relative_rank(us, to) == 7)) return false;
    const Bitboard reach = mover == PieceType::pawn
                               ? pawn_destinations(position, from)
                               : piece_attacks(mover, from, position.occupied()) & ~position.pieces(us);
    if (!contains(reach, to)) return false;
    if (mover == PieceType::king) return is_safe_for_king(position, from, to);
    return contains(check_answers(position), to) &&
           (!contains(position.pinned(), from) || contains(line_through(position.king_square(us), from), to));
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0) return 1;
    if (depth == 1) return count_legal_moves(position);
    std::uint64_t leaves = 0;
    for (const Move move : legal_moves(position)) leaves += perft(position.after(move), depth - 1);
    return leaves;
}

}  // namespace assay
