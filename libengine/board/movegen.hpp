#pragma once

#include "board/position.hpp"

namespace assay {

[[nodiscard]] MoveList legal_moves(const Position& position);

/// Appends the legal captures and promotions.
void add_noisy_moves(const Position& position, MoveList& moves);

/// Appends all other legal moves.
void add_quiet_moves(const Position& position, MoveList& moves);

/// Faster than listing them.
[[nodiscard]] int count_legal_moves(const Position& position);

[[nodiscard]] bool has_legal_move(const Position& position);

/// Safe for any 16 bits, such as a move from a hash table or a book.
[[nodiscard]] bool is_legal(const Position& position, Move move);

/// The number of move sequences `depth` plies long.
[[nodiscard]] std::uint64_t perft(const Position& position, int depth);

}  // namespace assay
