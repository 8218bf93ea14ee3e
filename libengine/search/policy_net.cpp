#include "search/policy_net.hpp"

namespace assay {
namespace {

alignas(64) constexpr PolicyNet::Row empty_square{};

void replace_row(std::int16_t* __restrict sums, const std::int8_t* __restrict added,
                 const std::int8_t* __restrict removed) {
#pragma GCC unroll 24
    for (int output = 0; output < PolicyNet::outputs; ++output) {
        const auto change = static_cast<std::int8_t>(added[output] - removed[output]);
        sums[output] = static_cast<std::int16_t>(sums[output] + change);
    }
}

const std::int8_t* row_of(const PolicyNet& net, const nnue::Perspective& perspective, const Position& board,
                          Square square) {
    const Piece piece = board.piece_on(square);
    return piece == Piece::none ? empty_square.data() : net.weights[perspective.feature(piece, square)].data();
}

}  // namespace

PolicyAccumulators::PolicyAccumulators(const PolicyNet& net) : net_(&net) {
    for (const Colour side : both_colours) {
        for (const Square king : {Square::a1, Square::h1}) {
            const nnue::Perspective perspective(side, king);
            auto& [sums, board] = accumulators_[perspective.index()];
            for (const Square square : Squares(board.occupied())) {
                replace_row(sums.data(), row_of(net, perspective, board, square), empty_square.data());
            }
        }
    }
}

const PolicyAccumulators::Outputs& PolicyAccumulators::outputs(const Position& position) {
    const nnue::Perspective perspective = PolicyNet::movers_perspective(position);
    auto& [sums, board] = accumulators_[perspective.index()];
    for (const Square square : Squares(nnue::differing_squares(board, position))) {
        replace_row(sums.data(), row_of(*net_, perspective, position, square),
                    row_of(*net_, perspective, board, square));
    }
    board = position;
    return sums;
}

}  // namespace assay
