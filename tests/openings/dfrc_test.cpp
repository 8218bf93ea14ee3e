#include "openings/dfrc.hpp"

#include <gmock/gmock.h>

#include <set>

#include "notation/fen.hpp"

namespace assay::runner {
namespace {

TEST(Dfrc, BackRanksHaveScharnaglsNumbers) {
    EXPECT_EQ(dfrc_start(518 * 960 + 518), Position());
    EXPECT_EQ(to_fen(dfrc_start(959), FenStyle::shredder), "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFca - 0 1");
}

TEST(Dfrc, EachSideHasEveryLegalBackRank) {
    for (const Colour side : both_colours) {
        std::set<Key> ranks;
        for (std::uint64_t number = 0; number < chess960_back_ranks; ++number) {
            const Position start = dfrc_start(side == Colour::white ? number * chess960_back_ranks : number);
            ranks.insert(start.key());
            EXPECT_EQ(count(start.occupied()), 32);
            EXPECT_EQ(count(start.pieces(side, PieceType::bishop) & dark_squares), 1);
            // A right on both wings shows that the king stands between its rooks.
            EXPECT_EQ(count(start.castling_rooks()), 4);
            EXPECT_EQ(parse_fen(to_fen(start)), start);
        }
        EXPECT_EQ(ranks.size(), chess960_back_ranks);
    }
}

}  // namespace
}  // namespace assay::runner
