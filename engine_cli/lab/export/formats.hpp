#pragma once

#include <cstdint>
#include <string>

#include "lab/corpus/labels.hpp"

/// The formats of other trainers. Each function appends to `bytes`; `white_points` are halves: 0, 1 or 2.
namespace assay::lab {

/// The line `FEN | score | result`, in White's view.
void append_text(std::string& bytes, const Position& position, Score white_score, int white_points);

/// bulletformat's 32 bytes, which see the board and both labels from the side to move.
void append_bullet(std::string& bytes, const Position& position, Score white_score, int white_points);

struct ExportCount {
    std::uint64_t games = 0;
    std::uint64_t positions = 0;
};

/// viriformat needs a score for every move. So each unbroken stretch of scored moves becomes a game of its own, with
/// the result of the whole. Most games have one, from the end of the book on.
ExportCount append_viriformat(std::string& bytes, const LabelledGame& game);

}  // namespace assay::lab
