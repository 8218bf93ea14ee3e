#include "search/policy_net.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "support/random_games.hpp"

namespace assay {
namespace {

TEST(PolicyNet, ShipsWholeAndWithinItsRange) {
    EXPECT_EQ(std::filesystem::file_size(POLICY_FILE), sizeof(PolicyNet));
    for (const PolicyNet::Row& row : shipped_policy_net().weights) {
        const auto [least, most] = std::ranges::minmax(row);
        ASSERT_GE(least, -PolicyNet::max_weight);
        ASSERT_LE(most, PolicyNet::max_weight);
    }
}

TEST(PolicyNet, GivesTheSumOfTheRowsWhateverBoardCameBefore) {
    Random random(1);
    const auto net = std::make_unique<PolicyNet>();
    for (PolicyNet::Row& row : net->weights) {
        for (std::int8_t& weight : row) weight = random.below(2) ? PolicyNet::max_weight : -PolicyNet::max_weight;
    }
    PolicyAccumulators accumulators(*net);
    testing::for_random_positions(5, [&](const Position& position) {
        const nnue::Perspective perspective = PolicyNet::movers_perspective(position);
        PolicyAccumulators::Outputs sums{};
        for (const Square square : Squares(position.occupied())) {
            const PolicyNet::Row& row = net->weights[perspective.feature(position.piece_on(square), square)];
            std::ranges::transform(sums, row, sums.begin(), std::plus());
        }
        ASSERT_EQ(accumulators.outputs(position), sums) << to_fen(position);
    });
}

int shipped_gain(std::string_view fen, Square from, Square to) {
    const Position position = parse_fen(fen);
    const nnue::Perspective perspective = PolicyNet::movers_perspective(position);
    const PolicyAccumulators::Outputs worth = PolicyAccumulators().outputs(position);
    return worth[PolicyNet::output(perspective, position.piece_on(from), to)] -
           worth[PolicyNet::output(perspective, position.piece_on(from), from)];
}

TEST(PolicyNet, KnowsABadSquareForEitherSideAndOnEitherWing) {
    using enum Square;
    const int gain = shipped_gain("6k1/8/8/4p3/8/1N6/8/6K1 w", b3, d4);
    EXPECT_LT(gain, shipped_gain("6k1/8/8/4p3/8/1N6/8/6K1 w", b3, c5) - PolicyNet::one);
    EXPECT_EQ(gain, shipped_gain("6k1/8/1n6/8/4P3/8/8/6K1 b", b6, d5));
    EXPECT_EQ(gain, shipped_gain("1k6/8/8/3p4/8/6N1/8/1K6 w", g3, e4));
}

}  // namespace
}  // namespace assay
