#pragma once

#include "eval/classical/eval_info.hpp"
#include "eval/classical/material.hpp"

namespace assay::classical {

/// The pieces family for one side. It also records the side's attacks, and those on the enemy king's zone.
template <Colour Us, class Tracer>
class Pieces {
public:
    Pieces(EvalInfo& info, Tracer tracer)
        : info_(info), position_(info.position), tally_(tracer), danger_(tracer, info.danger[Us]) {}

    Weight evaluate() {
        add_all<PieceType::knight>(term::knight_mobility());
        add_all<PieceType::bishop>(term::bishop_mobility());
        add_all<PieceType::rook>(term::rook_mobility());
        add_all<PieceType::queen>(term::queen_mobility());
        add_minor_posts(0, position_.pieces(Us, PieceType::knight));
        add_minor_posts(1, position_.pieces(Us, PieceType::bishop));
        add_shut_in_bishops();
        add_seventh_rank();
        info_.danger[Us] = danger_.sum();
        return tally_.sum();
    }

private:
    [[nodiscard]] Bitboard pawns(Colour colour) const { return position_.pieces(colour, PieceType::pawn); }
    [[nodiscard]] Bitboard blocked_pawns() const { return pawns(Us) & shift_forward(~Us, position_.occupied()); }
    [[nodiscard]] Bitboard pawn_cover() const { return info_.attacks[Us].by[PieceType::pawn]; }
    [[nodiscard]] Bitboard holes() const { return relative_ranks(Us, 3, 5) & ~info_.pawns.attack_span[~Us]; }

    template <PieceType Type>
    [[nodiscard]] Bitboard reach(Square square) const {
        Bitboard battery = 0;
        if constexpr (Type == PieceType::bishop) battery = position_.pieces(PieceType::queen);
        if constexpr (Type == PieceType::rook) {
            battery = position_.pieces(PieceType::queen) | position_.pieces(Us, PieceType::rook);
        }
        const Bitboard attacks = piece_attacks(Type, square, position_.occupied() ^ battery);
        if (contains(info_.king_blockers[Us], square)) [[unlikely]] {
            return attacks & line_through(info_.king[Us], square);
        }
        return attacks;
    }

    template <PieceType Type>
    void add_all(int mobility_table) {
        constexpr int piece_index = index_of(Type) - index_of(PieceType::knight);
        for (const Square square : Squares(position_.pieces(Us, Type))) {
            const Bitboard attacks = reach<Type>(square);
            const int mobility = count(attacks & info_.safe_squares[Us]);
            info_.attacks[Us].add(Type, attacks);
            add_placement<Type>(tally_, square);
            tally_.add(mobility_table + mobility);
            if constexpr (piece_index < term::own_king_distance.rows) {
                tally_.add(term::own_king_distance(piece_index, king_steps[info_.king[Us]][square]));
            }
            tally_.add(term::enemy_king_distance(piece_index, king_steps[info_.king[~Us]][square]));
            danger_.add(term::danger_attacker(piece_index, count(attacks & king_zone[info_.king[~Us]])));

            if constexpr (Type == PieceType::knight) add_knight(attacks);
            if constexpr (Type == PieceType::bishop) add_bishop(square);
            if constexpr (Type == PieceType::rook) add_rook(square, attacks, mobility);
        }
    }

    void add_knight(Bitboard attacks) {
        tally_.add(term::knight_reaches_outpost(), (attacks & holes() & pawn_cover() & ~position_.pieces(Us)) != 0);
    }

    void add_bishop(Square square) {
        const Bitboard same_colour = pawns(Us) & squares_coloured_like(square);
        tally_.add(term::bishop_pawns(0), count(same_colour & ~blocked_pawns()));
        tally_.add(term::bishop_pawns(1), count(same_colour & blocked_pawns()));
        tally_.add(term::bishop_long_diagonal(),
                   !(path_through_centre[square] & (position_.pieces(PieceType::pawn) | bit(square))));
    }

    void add_rook(Square square, Bitboard attacks, int mobility) {
        const Bitboard file = file_mask(file_of(square));
        const bool no_own_pawn = !(file & pawns(Us));
        const bool open = !(file & position_.pieces(PieceType::pawn));
        tally_.add(term::rook_file(open ? 0 : 1), no_own_pawn);
        tally_.add(term::rook_file(2), (file & blocked_pawns()) != 0);
        tally_.add(term::doubled_rooks(),
                   no_own_pawn & ((attacks & file & position_.pieces(Us, PieceType::rook)) != 0));

        if (mobility > 3 || no_own_pawn) return;
        const Square king = info_.king[Us];
        const bool cornered = file_of(king) < 4 ? file_of(square) < file_of(king) : file_of(square) > file_of(king);
        const bool may_castle = position_.castling_rooks() & position_.pieces(Us);
        tally_.add(term::trapped_rook(!may_castle), cornered & (relative_rank(Us, king) == 0));
    }

    void add_minor_posts(int kind, Bitboard minors) {
        tally_.add(term::outpost(kind, 0), count(minors & holes() & ~pawn_cover()));
        tally_.add(term::outpost(kind, 1), count(minors & holes() & pawn_cover()));
        tally_.add(term::minor_behind_pawn(kind),
                   count(minors & shift_forward(~Us, position_.pieces(PieceType::pawn))));
    }

    void add_shut_in_bishops() {
        const Bitboard bishops = position_.pieces(Us, PieceType::bishop);
        constexpr Bitboard traps = relative_rank_mask(Us, 6) & (file_mask(0) | file_mask(7));
        tally_.add(term::trapped_bishop(), count(bishops & traps & pawn_attacks(Us, pawns(~Us))));

        const Bitboard stuck = blocked_pawns() & relative_rank_mask(Us, 1) & (file_mask(3) | file_mask(4));
        tally_.add(term::blocked_bishop(), count(bishops & pawn_attacks(~Us, stuck) & (file_mask(2) | file_mask(5))));
    }

    void add_seventh_rank() {
        constexpr Bitboard seventh = relative_rank_mask(Us, 6);
        const bool has_targets = (bit(info_.king[~Us]) & relative_rank_mask(Us, 7)) | (pawns(~Us) & seventh);
        tally_.add(term::rook_on_seventh(), has_targets * count(position_.pieces(Us, PieceType::rook) & seventh));
    }

    EvalInfo& info_;
    const Position& position_;
    Tally<Us, Tracer> tally_;
    Tally<Us, Tracer> danger_;
};

}  // namespace assay::classical
