#pragma once

#include "board/attacks.hpp"
#include "board/move.hpp"
#include "board/setup.hpp"

namespace assay {

/// A valid position, as a value of three cache lines: a move is unmade by keeping the position before it.
class Position {
public:
    /// The standard start.
    Position();

    /// Throws InvalidPosition. Castling rights and an en passant square that cannot be used are dropped.
    explicit Position(const Setup& setup);

    [[nodiscard]] Setup setup() const;

    [[nodiscard]] Colour side_to_move() const { return side_to_move_; }
    [[nodiscard]] Piece piece_on(Square square) const { return board_[square]; }
    [[nodiscard]] Bitboard occupied() const { return by_colour_[Colour::white] | by_colour_[Colour::black]; }
    [[nodiscard]] Bitboard pieces(Colour colour) const { return by_colour_[colour]; }
    [[nodiscard]] Bitboard pieces(PieceType type) const { return by_type_[type]; }
    [[nodiscard]] Bitboard pieces(Colour colour, PieceType type) const { return pieces(colour) & pieces(type); }
    [[nodiscard]] Bitboard diagonal_sliders() const { return pieces(PieceType::bishop) | pieces(PieceType::queen); }
    [[nodiscard]] Bitboard straight_sliders() const { return pieces(PieceType::rook) | pieces(PieceType::queen); }
    /// Knights, bishops, rooks and queens.
    [[nodiscard]] Bitboard non_pawn_material(Colour colour) const {
        return pieces(colour) & ~(pieces(PieceType::pawn) | pieces(PieceType::king));
    }
    [[deprecated("use non_pawn_material")]] [[nodiscard]] Bitboard officers(Colour colour) const {
        return non_pawn_material(colour);
    }
    [[nodiscard]] Square king_square(Colour colour) const { return lowest(pieces(colour, PieceType::king)); }

    [[nodiscard]] Bitboard castling_rooks() const { return castling_rooks_; }
    /// Whether some castling right has its king or rook off the standard square.
    [[nodiscard]] bool has_chess960_castling() const { return chess960_castling_rooks() != 0; }
    /// The position under standard rules, where such rights are impossible.
    [[nodiscard]] Position without_chess960_castling() const;
    /// Set only when the capture is legal, so that equal positions have equal keys.
    [[nodiscard]] Square en_passant() const { return en_passant_; }
    [[nodiscard]] int halfmove_clock() const { return halfmove_clock_; }
    [[nodiscard]] int fullmove_number() const { return game_ply_ / 2 + 1; }

    [[nodiscard]] Key key() const { return key_; }
    [[nodiscard]] Key pawn_key() const { return pawn_key_; }
    /// Of one side's king and non-pawn material.
    [[nodiscard]] Key non_pawn_key(Colour colour) const { return non_pawn_keys_[colour]; }

    [[nodiscard]] Bitboard checkers() const { return checkers_; }
    [[nodiscard]] bool in_check() const { return checkers_ != 0; }
    /// Men of the side to move that are pinned to their king.
    [[nodiscard]] Bitboard pinned() const { return pinned_; }
    /// Men of either colour that alone stand between `colour`'s king and an enemy slider.
    [[nodiscard]] Bitboard king_blockers(Colour colour) const;

    /// Attackers of both colours, with sliders stopped by `blockers`.
    [[nodiscard]] Bitboard attackers_to(Square square, Bitboard blockers) const {
        return (pawn_attacks(Colour::white, square) & pieces(Colour::black, PieceType::pawn)) |
               (pawn_attacks(Colour::black, square) & pieces(Colour::white, PieceType::pawn)) |
               (knight_attacks(square) & pieces(PieceType::knight)) | (king_attacks(square) & pieces(PieceType::king)) |
               (bishop_attacks(square, blockers) & diagonal_sliders()) |
               (rook_attacks(square, blockers) & straight_sliders());
    }
    [[nodiscard]] bool is_attacked(Square square, Colour by, Bitboard blockers) const {
        return (attackers_to(square, blockers) & pieces(by)) != 0;
    }

    [[nodiscard]] Bitboard attacked_by(Colour colour) const;

    /// PieceType::none if the move takes nothing.
    [[nodiscard]] PieceType captured_by(Move move) const {
        if (move.is_en_passant()) return PieceType::pawn;
        return move.is_castling() ? PieceType::none : type_of(piece_on(move.to()));
    }
    [[nodiscard]] bool is_capture(Move move) const { return captured_by(move) != PieceType::none; }
    /// A capture or a promotion.
    [[nodiscard]] bool is_noisy(Move move) const { return is_capture(move) || move.is_promotion(); }

    /// Whether the pawn on `from` can take en passant on `target` without leaving its king in check.
    [[nodiscard]] bool is_en_passant_safe(Square from, Square target) const;

    /// The move must be legal.
    void play(Move move);
    /// Gives the turn away: the search's null move. Not for a side in check.
    void pass();

    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }

    /// The key after the move, if it is a plain one that changes no rights: enough to prefetch with.
    [[nodiscard]] Key likely_key_after(Move move) const;

    bool operator==(const Position&) const = default;

private:
    [[nodiscard]] Bitboard chess960_castling_rooks() const;
    void toggle(Piece piece, Square square);
    void put(Piece piece, Square square);
    void remove(Square square);
    void drop_castling_rights(Bitboard squares);
    void grant_castling_rights(Bitboard claimed);
    void clear_en_passant();
    void offer_en_passant(Square target);
    void change_turn();
    void find_checks_and_pins();

    ByPieceType<Bitboard> by_type_{};
    ByColour<Bitboard> by_colour_{};
    BySquare<Piece> board_{};
    Key key_ = 0;
    Key pawn_key_ = 0;
    ByColour<Key> non_pawn_keys_{};
    Bitboard checkers_ = 0;
    Bitboard pinned_ = 0;
    Bitboard castling_rooks_ = 0;
    std::int32_t game_ply_ = 0;
    std::uint16_t halfmove_clock_ = 0;
    Square en_passant_ = Square::none;
    Colour side_to_move_ = Colour::white;
};

}  // namespace assay
