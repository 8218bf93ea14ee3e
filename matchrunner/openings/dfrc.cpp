#include "openings/dfrc.hpp"

#include <array>
#include <utility>

namespace assay::runner {
namespace {

using BackRank = std::array<PieceType, 8>;

BackRank chess960_back_rank(std::uint64_t number) {
    using enum PieceType;
    BackRank rank;
    rank.fill(none);
    const auto next_digit = [&number](std::uint64_t base) { return std::exchange(number, number / base) % base; };
    const auto place = [&rank](PieceType type, std::uint64_t empty_squares_before) {
        for (PieceType& square : rank) {
            if (square == none && empty_squares_before-- == 0) square = type;
        }
    };
    rank[2 * next_digit(4) + 1] = bishop;
    rank[2 * next_digit(4)] = bishop;
    place(queen, next_digit(6));
    // What is left counts the ten pairs among five squares: 4 with a knight on the first, 3 on the second, and so on.
    std::uint64_t first_knight = 0;
    while (number >= 4 - first_knight) number -= 4 - first_knight++;
    place(knight, first_knight);
    place(knight, first_knight + number);
    for (const PieceType type : {rook, king, rook}) place(type, 0);
    return rank;
}

}  // namespace

Position dfrc_start(std::uint64_t number) {
    Setup setup = Setup::standard();
    setup.castling_rooks = 0;
    for (const Colour colour : both_colours) {
        const BackRank rank =
            chess960_back_rank(colour == Colour::white ? number / chess960_back_ranks : number % chess960_back_ranks);
        for (int file = 0; file < 8; ++file) {
            const Square home = relative_square(colour, make_square(file, 0));
            setup.board[home] = make_piece(colour, rank[file]);
            if (rank[file] == PieceType::rook) setup.castling_rooks |= bit(home);
        }
    }
    return Position(setup);
}

}  // namespace assay::runner
