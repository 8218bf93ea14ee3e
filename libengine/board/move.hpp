#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>

#include "board/types.hpp"

namespace assay {

/// Castling is stored as the king taking its own rook, which serves Chess960 as well.
class Move {
public:
    enum class Kind : std::uint8_t { normal, promotion, en_passant, castling };

    /// Left unset, so that a move list costs nothing to make; `Move{}` is none().
    Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::normal)
        : bits_(static_cast<std::uint16_t>(index_of(from) | index_of(to) << 6 | index_of(kind) << 14)) {}

    [[nodiscard]] static constexpr Move none() { return from_bits(0); }

    [[nodiscard]] static constexpr Move promotion(Square from, Square to, PieceType type) {
        const int piece_bits = (index_of(type) - index_of(PieceType::knight)) << 12;
        return from_bits(static_cast<std::uint16_t>(Move(from, to, Kind::promotion).bits_ | piece_bits));
    }

    [[nodiscard]] static constexpr Move from_bits(std::uint16_t bits) {
        Move move(Square::a1, Square::a1);
        move.bits_ = bits;
        return move;
    }

    [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }
    [[nodiscard]] constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
    [[nodiscard]] constexpr Square to() const { return static_cast<Square>((bits_ >> 6) & 63); }
    [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 14); }
    [[nodiscard]] constexpr bool is_promotion() const { return kind() == Kind::promotion; }
    [[nodiscard]] constexpr bool is_en_passant() const { return kind() == Kind::en_passant; }
    [[nodiscard]] constexpr bool is_castling() const { return kind() == Kind::castling; }

    /// For a promotion.
    [[nodiscard]] constexpr PieceType promoted_to() const {
        return static_cast<PieceType>(((bits_ >> 12) & 3) + index_of(PieceType::knight));
    }

    // For castling.
    [[nodiscard]] constexpr bool is_kingside() const { return to() > from(); }
    [[nodiscard]] constexpr Square king_destination() const {
        return make_square(is_kingside() ? 6 : 2, rank_of(from()));
    }
    [[nodiscard]] constexpr Square rook_destination() const {
        return make_square(is_kingside() ? 5 : 3, rank_of(from()));
    }

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_;
};

class MoveList {
public:
    /// Above the moves of any position that passes validation, reachable in a game or not.
    static constexpr std::size_t capacity = 320;

    // User-provided, so that `MoveList{}` does not zero the storage.
    MoveList() {}

    void push_back(Move move) {
        assert(size_ < capacity);
        moves_[size_++] = move;
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
    [[nodiscard]] const Move* begin() const { return moves_.data(); }
    [[nodiscard]] const Move* end() const { return moves_.data() + size_; }
    Move operator[](std::size_t index) const { return moves_[index]; }

private:
    std::array<Move, capacity> moves_;
    std::size_t size_ = 0;
};

}  // namespace assay
