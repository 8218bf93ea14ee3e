#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "board/position.hpp"
#include "board/score.hpp"

namespace assay::lab {

/// One position of a training file, as its 28 bytes lie there. En passant and the move number are not kept.
class Record {
public:
    Record() = default;
    Record(const Position& position, Score white_score, int white_points);

    /// Throws InvalidPosition if the record is damaged.
    [[nodiscard]] Position position() const;
    /// A quick test that makes the other members safe to use on bytes from a file.
    [[nodiscard]] bool is_well_formed() const;

    [[nodiscard]] Colour side_to_move() const { return static_cast<Colour>(flags_ & 1); }
    /// In halves: 0, 1 or 2.
    [[nodiscard]] int white_points() const { return flags_ >> 1; }
    [[nodiscard]] Score white_score() const { return white_score_; }
    void set_white_score(Score score) { white_score_ = static_cast<std::int16_t>(score); }

    /// Calls `visit(piece, square)` for each man.
    void for_each_man(auto visit) const {
        int man = 0;
        for (const Square square : Squares(occupied())) {
            const int code = code_of(man++);
            visit(static_cast<Piece>(code < castling_rook ? code : code - castling_rook + plain_rook), square);
        }
    }

    bool operator==(const Record&) const = default;

private:
    static_assert(std::endian::native == std::endian::little);
    /// A man's code is its Piece, or this plus its colour for a rook that may castle.
    static constexpr int castling_rook = 12;
    static constexpr int plain_rook = index_of(Piece::white_rook);

    [[nodiscard]] Bitboard occupied() const { return std::bit_cast<Bitboard>(occupied_); }
    [[nodiscard]] int code_of(int man) const { return (codes_[man / 2] >> (man % 2 * 4)) & 15; }

    std::array<std::uint8_t, 8> occupied_{};
    std::array<std::uint8_t, 16> codes_{};  ///< Four bits a man, in the order of their squares.
    std::int16_t white_score_ = 0;
    std::uint8_t flags_ = 0;
    std::uint8_t halfmove_clock_ = 0;
};

static_assert(sizeof(Record) == 28);

[[nodiscard]] inline std::string_view bytes_in(const std::vector<Record>& records) {
    return {reinterpret_cast<const char*>(records.data()), records.size() * sizeof(Record)};
}

}  // namespace assay::lab
