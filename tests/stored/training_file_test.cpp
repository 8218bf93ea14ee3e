#include "lab/corpus/training_file.hpp"

#include <gmock/gmock.h>

#include "notation/fen.hpp"

namespace assay::lab {
namespace {

/// Each as "FEN | White's score | White's half points".
std::vector<std::string> described(const std::vector<Record>& records) {
    std::vector<std::string> lines;
    lines.reserve(records.size());
    for (const Record& record : records) {
        lines.push_back(to_fen(record.position(), FenStyle::shredder) + " | " + std::to_string(record.white_score()) +
                        " | " + std::to_string(record.white_points()));
    }
    return lines;
}

TEST(TrainingFileVersion1, OpensWhole) {
    TrainingFile file(STORED_FOLDER "/training-1.bin");
    ASSERT_EQ(file.header().training, 3);
    ASSERT_EQ(file.header().held_out, 2);
    EXPECT_THAT(described(file.read(0, 3, 3)),
                ::testing::UnorderedElementsAre("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w HAha - 0 1 | 31 | 1",
                                                "r3k2r/ppp2ppp/2n5/8/8/2N5/PPP2PPP/R3K2R b Ha - 7 1 | -12 | 0",
                                                "8/5pk1/6p1/8/3R4/6P1/r4PK1/8 w - - 12 1 | 4 | 1"));
    EXPECT_THAT(described(file.read(3, 2, 5)),
                ::testing::UnorderedElementsAre("6k1/5ppp/8/8/8/1Q6/5PPP/6K1 b - - 3 1 | 1450 | 2",
                                                "1rk3r1/pp3ppp/8/8/8/8/PP3PPP/1RK3R1 w GBgb - 1 1 | -5 | 0"));
}

}  // namespace
}  // namespace assay::lab
