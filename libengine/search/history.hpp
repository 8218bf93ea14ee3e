#pragma once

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

private:
    std::int16_t value_ = 0;
};

template <int Limit>
using Saturating [[deprecated("use HistoryEntry")]] = HistoryEntry<Limit>;

using HistoryScore = HistoryEntry<12288>;
using PieceToHistory = ByPiece<BySquare<HistoryScore>>;
using FromToHistory = BySquare<BySquare<HistoryScore>>;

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
    /// On trial, and null while off. They only order moves.
    PieceToHistory* by_pawns = nullptr;
    FromToHistory* from_to = nullptr;

    [[nodiscard]] int ordering_score(Piece piece, Move move) const {
        int sum = score(piece, move);
        if (is_tuning_build && by_pawns) sum += (*by_pawns)[piece][move.to()].value();
        if (is_tuning_build && from_to) sum += (*from_to)[move.from()][move.to()].value();
        return sum;
    }

    [[nodiscard]] int score(Piece piece, Move move) const {
        const auto after = [&](int index) { return (*continuations[index])[piece][move.to()].value(); };
        return plain(piece, move).value() + after(0) + after(1) + after(2) / 2;
    }

    void reward(Piece piece, Move move, int bonus) const {
        plain(piece, move).add(bonus);
        reward_continuations(piece, move, bonus);
        if (is_tuning_build && by_pawns) (*by_pawns)[piece][move.to()].add(bonus);
        if (is_tuning_build && from_to) (*from_to)[move.from()][move.to()].add(bonus);
    }

    void reward_continuations(Piece piece, Move move, int bonus) const {
        for (PieceToHistory* continuation : continuations) (*continuation)[piece][move.to()].add(bonus);
    }

    [[nodiscard]] HistoryScore& plain(Piece piece, Move move) const {
        return history->quiet[2 * contains(threats, move.from()) + contains(threats, move.to())][piece][move.to()];
    }
};

/// Learns by how much searches differ from the static evaluation in positions with the same pawns or the same pieces.
class CorrectionHistory {
public:
    static constexpr int limit = 1024;
    /// An entry times its weight is this many times its share of the correction.
    static constexpr int scale = 64;
    using Entry = HistoryEntry<limit>;

    [[nodiscard]] static int bonus_for(int error, int depth, const ParameterValues& values) {
        return std::clamp(error * depth / values.correction_bonus_divisor, -limit / 4, limit / 4);
    }

    [[nodiscard]] int correction(const Position& position, const ParameterValues& values = {}) {
        const auto [pawns, white, black] = entries(position);
        return (values.correction_pawn_weight * pawns->value() +
                values.correction_non_pawn_weight * (white->value() + black->value())) /
               scale;
    }

    void prefetch(const Position& position) {
        for (const Entry* entry : entries(position)) __builtin_prefetch(entry);
    }

    void learn(const Position& position, int error, int depth, const ParameterValues& values = {}) {
        const int bonus = bonus_for(error, depth, values);
        for (Entry* entry : entries(position)) entry->add(bonus);
    }

private:
    static constexpr std::size_t size = 16384;

    std::array<Entry*, 3> entries(const Position& position) {
        const Colour us = position.side_to_move();
        return {&entries_[0][position.pawn_key() % size][us],
                &entries_[1][position.non_pawn_key(Colour::white) % size][us],
                &entries_[2][position.non_pawn_key(Colour::black) % size][us]};
    }

    std::array<std::array<ByColour<Entry>, size>, 3> entries_;
};

}  // namespace assay
