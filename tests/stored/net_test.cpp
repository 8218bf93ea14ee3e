#include <gtest/gtest.h>

#include "board/movegen.hpp"
#include "eval/evaluator.hpp"
#include "notation/fen.hpp"

namespace assay::nnue {
namespace {

/// A net of seeded weights. It shares no code with `encode`, so that it stays as it is when the format moves on.
std::string net_bytes(int version, int threat_inputs = 0) {
    constexpr int width = 32;
    std::string bytes = "ASSAYNET";
    const auto append = [&](auto value, int size) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    };
    std::uint32_t state = 1;
    const auto append_weights = [&](int count, int size, int range) {
        for (int i = 0; i < count; ++i) {
            state = state * 1103515245 + 12345;
            append(static_cast<int>(state >> 16) % (2 * range + 1) - range, size);
        }
    };
    append(version, 4);
    const int king_buckets = version == 1 ? 1 : 3;
    if (version == 2) {
        for (const int inputs_and_outputs : {768, 8}) append(inputs_and_outputs, 4);
        for (int place = 0; place < 32; ++place) append(place < 2 ? 0 : place < 4 ? 1 : 2, 1);
    }
    for (const int width_and_scale : {width, 200}) append(width_and_scale, 4);
    append_weights(king_buckets * 768 * width, 2, 60);
    append_weights(width, 2, 200);
    append_weights(8 * 2 * width, 2, 127);
    append_weights(8, 4, 5000);
    if (threat_inputs > 0) {
        for (const int inputs_and_units : {threat_inputs, 32}) append(inputs_and_units, 4);
        append_weights(threat_inputs * 32, 2, 200);
        append_weights(32, 2, 2000);
        append_weights(8 * 32, 2, 127);
    }

    std::uint64_t checksum = 0xcbf29ce484222325;
    for (const char byte : bytes) checksum = (checksum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    append(checksum, 8);
    return bytes;
}

std::int64_t sum_of_scores(Evaluator& evaluator, const Position& position, int depth) {
    std::int64_t sum = evaluator.evaluate(position);
    if (depth == 0) return sum;
    for (const Move move : legal_moves(position)) sum += sum_of_scores(evaluator, position.after(move), depth - 1);
    return sum;
}

TEST(NetVersion1, GivesTheScoresThatItGaveThen) {
    Evaluator evaluator(std::make_shared<Network>(decode(net_bytes(1))));
    const auto score = [&](std::string_view fen) { return evaluator.evaluate(parse_fen(fen)); };
    EXPECT_EQ(score("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"), 1369);
    EXPECT_EQ(score("r3k2r/ppp2ppp/2n5/8/8/2N5/PPP2PPP/R3K2R b Kq - 7 14"), 575);
    EXPECT_EQ(score("8/5pk1/6p1/8/3R4/6P1/r4PK1/8 w - - 12 41"), 390);
    EXPECT_EQ(score("6k1/5ppp/8/8/8/1Q6/5PPP/6K1 b - - 3 30"), -591);
    EXPECT_EQ(score("1rk3r1/pp3ppp/8/8/8/8/PP3PPP/1RK3R1 w GBgb - 1 12"), -1154);
}

TEST(NetVersion2, GivesTheScoresThatItGaveThen) {
    Evaluator evaluator(std::make_shared<Network>(decode(net_bytes(2))));
    const auto score = [&](std::string_view fen) { return evaluator.evaluate(parse_fen(fen)); };
    EXPECT_EQ(score("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"), -619);
    EXPECT_EQ(score("8/5pk1/6p1/8/3R4/6P1/r4PK1/8 w - - 12 41"), 311);
    EXPECT_EQ(score("2k5/5ppp/8/8/8/1Q6/5PPP/6K1 b - - 3 30"), 231);
}

/// The sum over many positions pins the meaning and the order of the threat inputs too.
TEST(NetVersion2, GivesTheScoresThatItGaveThenWithAThreatLayer) {
    Evaluator evaluator(std::make_shared<Network>(decode(net_bytes(2, 96))));
    const Position start = parse_fen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
    EXPECT_EQ(evaluator.evaluate(start), 384);
    EXPECT_EQ(evaluator.evaluate(parse_fen("8/5pk1/6p1/1P6/3R4/6P1/r4PK1/8 b - - 12 41")), -974);
    EXPECT_EQ(sum_of_scores(evaluator, start, 3), -152339936);

    Evaluator with_leads(std::make_shared<Network>(decode(net_bytes(2, 98))));
    EXPECT_EQ(sum_of_scores(with_leads, start, 3), -85565603);
}

}  // namespace
}  // namespace assay::nnue
