#include <gmock/gmock.h>

#include "eval/evaluator.hpp"
#include "eval/known_endings.hpp"
#include "eval/nnue/bytes.hpp"
#include "eval/nnue/features.hpp"
#include "eval/symmetry.hpp"
#include "support/random_games.hpp"
#include "support/scratch_folder.hpp"

namespace assay::nnue {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void fill(auto& weights, int range, Random& random) {
    for (auto& weight : weights) weight = static_cast<std::int16_t>(random.below(2 * range + 1) - range);
}

std::shared_ptr<Network> random_network(int width, int king_buckets = 1, int feature_range = 60) {
    Random random(width);
    auto network = std::make_shared<Network>(width, KingBuckets::standard(king_buckets));
    network->scale = 200;
    fill(network->feature_weights, feature_range, random);
    fill(network->hidden_biases, 200, random);
    fill(network->output_weights, max_output_weight, random);
    fill(network->output_biases, 5000, random);
    return network;
}

std::shared_ptr<Network> with_threat_layer(std::shared_ptr<Network> network, int range = 60) {
    Random random(3);
    ThreatLayer& layer = network->threats.emplace();
    fill(layer.weights, range, random);
    fill(layer.biases, 2000, random);
    for (auto& weights : layer.output_weights) fill(weights, max_output_weight, random);
    return network;
}

Score plain_threat_score(const Network& network, const Position& position, Score main) {
    const ThreatLayer& layer = network.threats.value();
    const ThreatInputs inputs =
        threat_inputs(position, static_cast<int>(std::lround(double{lead_one} * main / network.scale)));
    std::int64_t sum = 0;
    for (int unit = 0; unit < ThreatLayer::width; ++unit) {
        int value = layer.biases[unit];
        for (int i = 0; i < threat_input_count; ++i) {
            value += inputs[i] * layer.weights[ThreatLayer::index_of_weight(i, unit)];
        }
        value = std::clamp(value / 8, 0, hidden_one);
        sum += value * value * layer.output_weights[bucket_for(count(position.occupied()))][unit];
    }
    return static_cast<Score>(sum * network.scale / (hidden_one * hidden_one * output_one));
}

/// The net as its definition reads, with nothing incremental.
Score plain_score(const Network& network, const Position& position) {
    const int bucket = bucket_for(count(position.occupied()));
    std::int64_t sum = std::int64_t{network.output_biases[bucket]} * hidden_one;
    int output = bucket * 2 * network.width;
    for (const Colour side : {position.side_to_move(), ~position.side_to_move()}) {
        const Perspective perspective(side, position.king_square(side), network.king_buckets);
        for (int i = 0; i < network.width; ++i) {
            int value = network.hidden_biases[i];
            for (const Square square : Squares(position.occupied())) {
                value +=
                    network.feature_weights[perspective.feature(position.piece_on(square), square) * network.width + i];
            }
            value = std::clamp(value, 0, hidden_one);
            sum += value * value * network.output_weights[output++];
        }
    }
    const auto main = static_cast<Score>(sum * network.scale / (hidden_one * hidden_one * output_one));
    return main + (network.threats ? plain_threat_score(network, position, main) : 0);
}

/// Walks a random tree as a search would, with null moves, and evaluates only some of its nodes.
void walk_tree(Evaluator& evaluator, const Position& position, const Position& parent, int depth, Random& random,
               const Network& network) {
    if (random.below(3) != 0 && !known_ending(position)) {
        const Score score = random.below(2) == 0 ? evaluator.evaluate(position) : evaluator.evaluate(position, parent);
        ASSERT_EQ(score, plain_score(network, position)) << to_fen(position);
    }
    const MoveList moves = legal_moves(position);
    for (int child = 0; child < 2 && depth > 0 && !moves.empty(); ++child) {
        const bool passes = !position.in_check() && random.below(10) == 0;
        const Move move = passes ? Move::none() : moves[random.below(moves.size())];
        Position next = position;
        passes ? next.pass() : next.play(move);
        evaluator.push();
        walk_tree(evaluator, next, position, depth - 1, random, network);
        evaluator.pop();
    }
}

TEST(Nnue, EveryKernelFollowsASearchExactly) {
    // Every kernel takes this width as whole blocks of registers and a remainder.
    const auto network = with_threat_layer(random_network(288));
    for (const Kernel& kernel : supported_kernels()) {
        SCOPED_TRACE(kernel.name);
        Evaluator evaluator(network, kernel);
        Random random(7);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Position root = testing::random_game(seed, seed < 5 ? 0 : 50).position();
            evaluator.set_root();
            walk_tree(evaluator, root, Position(), 6, random, *network);
        }
    }
}

TEST(Nnue, KingsWalkFromBucketToBucket) {
    for (const int king_buckets : {2, 4, 8, 16}) {
        const auto network = random_network(32, king_buckets);
        Evaluator evaluator(network);
        Random random(7);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            evaluator.set_root();
            walk_tree(evaluator, testing::random_game(seed, 120).position(), Position(), 6, random, *network);
        }
    }
}

TEST(KingBuckets, EachStandardLayoutRefinesTheSmallerOnesOnly) {
    for (int count = 1; count <= max_king_buckets; count *= 2) {
        EXPECT_EQ(KingBuckets::standard(count).count(), count);
        for (int other = 1; other <= max_king_buckets; other *= 2) {
            EXPECT_EQ(KingBuckets::standard(count).refines(KingBuckets::standard(other)), count >= other);
        }
    }
    EXPECT_THAT([] { return KingBuckets::standard(3); }, ThrowsMessage<std::runtime_error>(HasSubstr("not 1, 2, 4")));
}

TEST(Nnue, KernelsAgreeEvenWhenAccumulatorsOverflow) {
    const auto network = with_threat_layer(random_network(max_width, 1, 32000), 32000);
    std::ranges::fill(network->output_weights, max_output_weight);
    Evaluator scalar(network, supported_kernels().back());
    for (const Kernel& kernel : supported_kernels()) {
        Evaluator evaluator(network, kernel);
        testing::for_random_positions(1, [&](const Position& position) {
            ASSERT_EQ(evaluator.evaluate(position), scalar.evaluate(position)) << kernel.name;
            ASSERT_LT(std::abs(evaluator.evaluate(position)), max_evaluation);
        });
    }
}

TEST(Nnue, TheLargestOutputSumsAreExact) {
    for (const int width : {256, 544, max_width}) {
        for (const int weight : {max_output_weight, -max_output_weight}) {
            const auto network = std::make_shared<Network>(width);
            network->scale = 1;
            std::ranges::fill(network->hidden_biases, hidden_one);
            std::ranges::fill(network->output_weights, weight);
            for (const Kernel& kernel : supported_kernels()) {
                EXPECT_EQ(Evaluator(network, kernel).evaluate(Position()), 2 * width * weight / output_one)
                    << kernel.name;
            }
        }
    }
}

#if defined(__x86_64__)
TEST(Nnue, PrefersAvx512OnlyWhereItKeepsTheClock) {
    const auto order = [](X86Features processor) {
        std::string names;
        for (const Kernel& kernel : kernels_for(processor)) names.append(kernel.name).append(" ");
        return names;
    };
    EXPECT_EQ(order({}), "sse2 scalar ");
    EXPECT_EQ(order({.avx2 = true}), "avx2 sse2 scalar ");
    EXPECT_EQ(order({.avx2 = true, .avx512bw = true}), "avx2 avx512 sse2 scalar ");
    EXPECT_EQ(order({.avx2 = true, .avx512bw = true, .avx512vbmi2 = true}), "avx512 avx2 sse2 scalar ");
}
#endif

TEST(Nnue, ACopyStandsAloneAndNoLineIsTooLong) {
    const auto network = random_network(32);
    auto original = std::make_unique<Evaluator>(network);
    Evaluator copy = *original;
    original.reset();
    testing::for_random_positions(5, [&](const Position& position) {
        copy.push();
        ASSERT_EQ(copy.evaluate(position), plain_score(*network, position));
    });
}

TEST(Nnue, ANetWithNoScaleYetScoresNothing) {
    Evaluator evaluator(with_threat_layer(std::make_shared<Network>(32)));
    EXPECT_EQ(evaluator.evaluate(Position()), 0);
}

TEST(Nnue, NeitherSwappingColoursNorMirroringChangesTheScore) {
    Evaluator evaluator(with_threat_layer(random_network(32, 16)));
    testing::for_random_positions(10, [&](const Position& position) {
        const Score score = evaluator.evaluate(position);
        ASSERT_EQ(evaluator.evaluate(testing::with_colours_swapped(position)), score);
        ASSERT_EQ(evaluator.evaluate(testing::mirrored(position)), score);
    });
}

TEST(NetFile, RoundTrips) {
    const testing::ScratchFolder folder;
    for (const auto& network : {random_network(width_step), random_network(max_width), random_network(64, 16),
                                with_threat_layer(random_network(32))}) {
        EXPECT_TRUE(*load_network(folder.write("net", encode(*network))) == *network);
    }
}

TEST(NetFile, HasTheOldestVersionThatHoldsTheNet) {
    EXPECT_EQ(encode(*random_network(32))[8], 1);
    EXPECT_EQ(encode(*random_network(32, 2))[8], 2);
    EXPECT_EQ(encode(*with_threat_layer(random_network(32)))[8], 2);
}

TEST(NetFile, RefusesAnArchitectureThatItCannotRun) {
    const FileFormat format{"ASSAYNET", 2, ""};
    const std::string good = encode(*with_threat_layer(random_network(32, 2)));
    const std::size_t threat_layer = format.unseal(encode(*random_network(32, 2))).size();
    const auto expect_refusal = [&](std::size_t at, char byte, const char* cause) {
        std::string content(format.unseal(good));
        content[at] = byte;
        EXPECT_THAT([&] { return decode(format.seal(content)); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
    };
    expect_refusal(0, 1, "769 inputs");
    expect_refusal(4, 4, "4 output layers");
    expect_refusal(8, 3, "king bucket 2 has no square");
    expect_refusal(8, 16, "more than 16 king buckets");
    expect_refusal(8, 2, "cut short");
    expect_refusal(threat_layer, 100, "100 threat inputs");
    expect_refusal(threat_layer + 4, 64, "64 units in its threat layer");
    expect_refusal(format.unseal(good).size() - 1, 1, "output weight is out of range");
}

TEST(NetFile, SaysWhatIsWrongWithADamagedOne) {
    const testing::ScratchFolder folder;
    const auto expect_refusal = [&](const std::string& bytes, const char* cause) {
        EXPECT_THAT([&] { return load_network(folder.write("bad.nnue", bytes)); },
                    ThrowsMessage<std::runtime_error>(AllOf(HasSubstr("bad.nnue"), HasSubstr(cause))));
    };
    const auto network = random_network(32);
    const std::string good = encode(*network);
    const auto flipped = [&](std::size_t at) { return std::string(good).replace(at, 1, 1, char(good[at] ^ 2)); };
    expect_refusal("", "not an Assay net");
    expect_refusal(good.substr(0, 10), "cut short");
    expect_refusal(good.substr(0, good.size() - 1), "checksum");
    expect_refusal(good + "x", "checksum");
    expect_refusal(flipped(8), "version 3");
    expect_refusal(flipped(1000), "checksum");

    network->output_weights[5] = max_output_weight + 1;
    expect_refusal(encode(*network), "output weight");
    network->width = 33;
    expect_refusal(encode(*network), "width is 33");
    EXPECT_THAT([&] { return load_network(folder / "missing"); },
                ThrowsMessage<std::runtime_error>(HasSubstr("No such file")));
}

}  // namespace
}  // namespace assay::nnue
