#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "board/position.hpp"

namespace assay {

struct EpdOperation {
    std::string opcode;
    /// Without their quotes. Moves stay text: read them with parse_san.
    std::vector<std::string> operands;

    bool operator==(const EpdOperation&) const = default;
};

struct Epd {
    Position position;
    std::vector<EpdOperation> operations;

    /// The first operation with that opcode, or null.
    [[nodiscard]] const EpdOperation* find(std::string_view opcode) const;
};

/// Reads a line of EPD, or a FEN with or without operations after it. `hmvc` and `fmvn` set the move counters. What
/// precedes the board, such as a number or a spreadsheet's cell, is ignored. Throws InvalidPosition.
[[nodiscard]] Epd parse_epd(std::string_view line);

/// Four fields and the operations.
[[nodiscard]] std::string to_epd(const Epd& epd);

/// The castling field of a line of EPD or a FEN, as it was written; empty if there is none.
[[nodiscard]] std::string written_castling(std::string_view line);

/// Whether some word of the line has the shape of a FEN's board.
[[nodiscard]] bool holds_board(std::string_view line);

}  // namespace assay
