#pragma once

#include <bit>
#include <cstdlib>

#include "board/position.hpp"
#include "search/parameters.hpp"

namespace assay {

/// History gravity: a running score that moves more slowly the nearer it is to ±Limit.
template <int Limit>
class HistoryEntry {
public:
    [[nodiscard]] int value() const { return value_; }

    void add(int bonus) {
        bonus = std::clamp(bonus, -Limit, Limit);
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / Limit);
    }

    void keep(int percent) { value_ = static_cast<std::int16_t>(value_ * percent / 100); }

private:
    std::int16_t value_ = 0;
};

template <int Limit>
using Saturating [[deprecated("use HistoryEntry")]] = HistoryEntry<Limit>;

using HistoryScore = HistoryEntry<12288>;
using PieceToHistory = ByPiece<BySquare<HistoryScore>>;

/// How well moves have done so far, which orders and reduces them.
struct MoveHistory {
    /// By whether the move leaves, and whether it enters, a square that the enemy attacks.
    std::array<PieceToHistory, 4> quiet;
    /// By an earlier move's piece and destination.
    ByPiece<BySquare<PieceToHistory>> continuation;
    /// Stands in where the earlier move was a null move or came before the root.
    PieceToHistory no_continuation;
    ByPiece<BySquare<EnumArray<PieceType, HistoryScore, 7>>> noisy_moves;
    ByPiece<BySquare<Move>> counter_moves;

    /// Between searches: what was good a move ago may no longer be.
    void age(int kept_percent) {
        for (PieceToHistory& by_piece : quiet) {
            for (auto& by_square : by_piece) {
                for (HistoryScore& entry : by_square) entry.keep(kept_percent);
            }
        }
    }

    HistoryScore& noisy(const Position& position, Move move) {
        return noisy_moves[position.piece_on(move.from())][move.to()][position.captured_by(move)];
    }
};

/// The quiet-move histories that apply at one node.
struct QuietHistory {
    MoveHistory* history;
    /// After the moves of one, two and four plies ago.
    std::array<PieceToHistory*, 3> continuations;
    /// The squares that the enemy attacks.
    Bitboard threats;

    [[nodiscard]] int score(Piece piece, Move move) const {
        const auto after = [&](int index) { return (*continuations[index])[piece][move.to()].value(); };
        return plain(piece, move).value() + after(0) + (3 * after(1) + 2 * after(2)) / 4;
    }

    void reward(Piece piece, Move move, int bonus) const {
        plain(piece, move).add(bonus);
        for (PieceToHistory* continuation : continuations) (*continuation)[piece][move.to()].add(bonus);
    }

    [[nodiscard]] HistoryScore& plain(Piece piece, Move move) const {
        return history->quiet[2 * contains(threats, move.from()) + contains(threats, move.to())][piece][move.to()];
    }
};

/// Learns by how much searches differ from the static evaluation in positions with the same pawns or the same pieces.
class CorrectionHistory {
public:
    [[nodiscard]] int correction(const Position& position, const ParameterValues& values = {}) {
        // An entry times its weight is this many times its share of the correction.
        constexpr int scale = 64;
        const auto [pawns, white, black, minors] = entries(position);
        return (values.correction_pawn_weight * pawns->value() +
                values.correction_non_pawn_weight * (white->value() + black->value()) +
                values.correction_minor_weight * minors->value()) /
               scale;
    }

    [[gnu::always_inline]] void prefetch(const Position& position) {
        for (const Entry* entry : entries(position)) __builtin_prefetch(entry);
    }

    void learn(const Position& position, int error, int depth, const ParameterValues& values = {}) {
        const int bonus = std::clamp(error * depth / values.correction_bonus_divisor, -limit / 4, limit / 4);
        for (Entry* entry : entries(position)) entry->add(bonus);
    }

private:
    static constexpr int limit = 1024;
    static constexpr int index_bits = 14;
    static constexpr std::size_t size = std::size_t{1} << index_bits;
    using Entry = HistoryEntry<limit>;

    /// Hashes where the kings and the minor pieces stand. Position has no room for one more key.
    static std::size_t index_by_minors(const Position& position) {
        constexpr std::uint64_t golden_ratio = 0x9E37'79B9'7F4A'7C15;
        const Bitboard knights = position.pieces(PieceType::knight);
        const Bitboard bishops = position.pieces(PieceType::bishop);
        const Bitboard all = knights | bishops | position.pieces(PieceType::king);
        std::uint64_t hash = 0;
        for (const Bitboard squares : {knights, bishops, all, all & position.pieces(Colour::white)}) {
            hash = (std::rotl(hash, 32) ^ squares ^ (squares >> 32)) * golden_ratio;
        }
        return hash >> (64 - index_bits);
    }

    std::array<Entry*, 4> entries(const Position& position) {
        const Colour us = position.side_to_move();
        return {
            &entries_[0][position.pawn_key() % size][us], &entries_[1][position.non_pawn_key(Colour::white) % size][us],
            &entries_[2][position.non_pawn_key(Colour::black) % size][us], &entries_[3][index_by_minors(position)][us]};
    }

    std::array<std::array<ByColour<Entry>, size>, 4> entries_;
};

}  // namespace assay
