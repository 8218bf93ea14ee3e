// A program that was written against an earlier release's headers still compiles, and means the same.
#include <gtest/gtest.h>

#include "eval/classical/survey.hpp"
#include "eval/classical/threats.hpp"
#include "eval/nnue/features.hpp"
#include "notation/fen.hpp"
#include "search/tree/tree_search.hpp"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace assay {
namespace {

static_assert(std::is_same_v<TableEntry, TTEntry>);
static_assert(std::is_same_v<Saturating<100>, HistoryEntry<100>>);
static_assert(std::is_same_v<classical::Survey, classical::EvalInfo>);
static_assert(std::is_same_v<nnue::View, nnue::Perspective>);

TEST(ReleasedNames, GiveWhatTheyGave) {
    const Position position = parse_fen("4k3/8/8/8/8/8/P7/1N2K2R w");
    EXPECT_EQ(position.officers(Colour::white), bit(Square::b1) | bit(Square::h1));

    classical::Attacks holder{};
    holder.add(PieceType::pawn, bit(Square::b3));
    holder.add(PieceType::knight, bit(Square::c3));
    EXPECT_EQ(classical::strongholds(holder, {}), bit(Square::b3));

    TranspositionTable tt(1);
    EXPECT_EQ(&std::make_unique<TreeSearch<>>(tt, Evaluator())->table(), &tt);
}

}  // namespace
}  // namespace assay
