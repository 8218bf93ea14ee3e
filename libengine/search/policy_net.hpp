#pragma once

#include <array>
#include <cstdint>

#include "board/position.hpp"
#include "eval/nnue/features.hpp"

namespace assay {

/// One linear layer, from the men on the board to what each of the mover's kinds of man would be worth on each square.
/// A quiet move scores the worth that its man gains. `assay-lab policy` fits the weights.
struct alignas(64) PolicyNet {
    static constexpr int outputs = 6 * 64;
    /// The weight that stands for one natural logarithm.
    static constexpr int one = 32;
    /// So that the difference of two weights fits a byte too.
    static constexpr int max_weight = 63;

    using Row = std::array<std::int8_t, outputs>;

    [[nodiscard]] static nnue::Perspective movers_perspective(const Position& position) {
        return {position.side_to_move(), position.king_square(position.side_to_move())};
    }

    /// For one of the mover's men.
    [[nodiscard]] static int output(const nnue::Perspective& perspective, Piece piece, Square square) {
        return index_of(type_of(piece)) * 64 + perspective.feature(piece, square) % 64;
    }

    std::array<Row, nnue::feature_count> weights;
};

[[nodiscard]] const PolicyNet& shipped_policy_net();

/// Runs a policy net, which must outlive it. For each perspective it keeps the last board and its outputs, so that the
/// next board costs only the squares that differ.
class PolicyAccumulators {
public:
    using Outputs = std::array<std::int16_t, PolicyNet::outputs>;

    explicit PolicyAccumulators(const PolicyNet& net = shipped_policy_net());

    /// They depend on the position alone, and hold until the next call.
    [[nodiscard]] const Outputs& outputs(const Position& position);

private:
    struct alignas(64) Accumulator {
        Outputs outputs{};
        Position board;
    };

    const PolicyNet* net_;
    std::array<Accumulator, nnue::Perspective::count({})> accumulators_;
};

}  // namespace assay
