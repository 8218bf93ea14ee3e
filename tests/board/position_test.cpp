#include <gmock/gmock.h>

#include "board/see.hpp"
#include "notation/coordinates.hpp"
#include "support/random_games.hpp"

namespace assay {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Position, IncrementalStateEqualsRecomputedState) {
    testing::for_random_positions(
        100, [](const Position& position) { ASSERT_TRUE(Position(position.setup()) == position) << to_fen(position); });
}

TEST(Position, SurvivesFenInBothStyles) {
    testing::for_random_positions(100, [](const Position& position) {
        ASSERT_TRUE(parse_fen(to_fen(position)) == position) << to_fen(position);
        ASSERT_TRUE(parse_fen(to_fen(position, FenStyle::shredder)) == position) << to_fen(position);
    });
}

TEST(Position, RefusesWhatNoGameHolds) {
    const std::pair<const char*, const char*> cases[]{
        {"8/8/8/8/8/8/8/K7 w", "Black has no king"},         {"k7/8/8/8/8/8/8/K6K w", "White has more than one king"},
        {"k6P/8/8/8/8/8/8/K7 w", "first or last rank"},      {"k7/8/8/8/8/P7/PPPPPPPP/K7 w", "more than 8 pawns"},
        {"k7/8/8/8/8/8/PPPPPPPP/KQQ5 w", "promoted pieces"}, {"k7/8/8/8/8/8/8/RK6 w", "giving check"},
    };
    for (const auto& [fen, cause] : cases) {
        EXPECT_THAT([text = fen] { return parse_fen(text); }, ThrowsMessage<InvalidPosition>(HasSubstr(cause)));
    }
}

TEST(Position, DropsRightsThatCannotBeUsed) {
    EXPECT_EQ(to_fen(parse_fen("r3k3/8/8/8/8/8/4K3/R6R w KQkq e6")), "r3k3/8/8/8/8/8/4K3/R6R w q - 0 1");
    const Position shuffled = parse_fen("1r2k2r/8/8/8/8/8/8/R2K3R w KQkq -");
    EXPECT_TRUE(shuffled.has_chess960_castling());
    EXPECT_TRUE(shuffled.without_chess960_castling() == parse_fen("1r2k2r/8/8/8/8/8/8/R2K3R w k -"));
    EXPECT_EQ(parse_fen("4k3/8/8/4p3/8/8/8/4K3 w - e6").en_passant(), Square::none);
    EXPECT_EQ(parse_fen("4k3/8/8/3Pp3/8/8/8/4K3 w - e6").en_passant(), Square::e6);
}

TEST(Game, UndoRestoresEveryEarlierPosition) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Game game = testing::random_game(seed);
        for (std::size_t plies = game.moves().size(); plies > 0; --plies) {
            game.undo();
            ASSERT_TRUE(game.position() == testing::random_game(seed, plies - 1).position());
        }
    }
}

std::optional<GameEnd> end_after(std::string_view fen, std::initializer_list<std::string_view> moves = {}) {
    Game game(parse_fen(fen));
    for (const std::string_view move : moves) game.play(parse_coordinates(game.position(), move));
    return game.end();
}

TEST(Game, MateComesBeforeTheFiftyMoveRule) {
    EXPECT_EQ(end_after("7k/8/6K1/8/8/8/8/R7 w - - 99 80", {"a1a8"}), GameEnd::checkmate);
    EXPECT_EQ(end_after("7k/8/6K1/8/8/8/8/R7 w - - 99 80", {"a1a7"}), GameEnd::fifty_moves);
    EXPECT_EQ(end_after("7k/8/6K1/8/8/8/8/R7 w - - 98 80", {"a1a7"}), std::nullopt);
}

TEST(Game, EndsAtTheThirdRepetitionAndAtStalemate) {
    EXPECT_EQ(end_after(start_fen, {"g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1"}), std::nullopt);
    EXPECT_EQ(end_after(start_fen, {"g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1", "f6g8"}),
              GameEnd::repetition);
    EXPECT_EQ(end_after("7k/5Q2/8/8/8/8/8/K7 b"), GameEnd::stalemate);
}

TEST(Game, KnowsDeadMaterial) {
    for (const char* dead : {"k7/8/8/8/8/8/8/K7 w", "k7/8/8/8/8/8/8/KN6 w", "kb6/8/8/8/8/8/8/K1B5 w"}) {
        EXPECT_EQ(end_after(dead), GameEnd::dead_material) << dead;
    }
    for (const char* alive : {"k7/8/8/8/8/8/8/KNN5 w", "kn6/8/8/8/8/8/8/KB6 w", "kb6/8/8/8/8/8/8/KB6 w"}) {
        EXPECT_EQ(end_after(alive), std::nullopt) << alive;
    }
}

TEST(See, ValuesExchangesExactly) {
    const std::tuple<const char*, const char*, int> cases[]{
        {"k7/8/8/3p4/8/8/8/K2R4 w", "d1d5", 100},     {"k7/8/4p3/3p4/8/8/8/K2R4 w", "d1d5", -400},
        {"k2r4/8/8/3p4/8/8/3R4/K2R4 w", "d2d5", 100}, {"k2r4/3r4/8/3p4/8/8/3R4/K2R4 w", "d2d5", -400},
        {"8/8/4k3/3p4/8/8/3R4/K2R4 w", "d2d5", 100},  {"k7/8/4p3/8/8/2N5/8/K7 w", "c3d5", -325},
        {"k7/8/8/3pP3/8/8/8/K7 w - d6", "e5d6", 100}, {"k6r/4P3/8/8/8/8/8/K7 w", "e7e8q", -100},
    };
    for (const auto& [fen, text, value] : cases) {
        const Position position = parse_fen(fen);
        const Move move = parse_coordinates(position, text);
        EXPECT_TRUE(see_at_least(position, move, value)) << fen;
        EXPECT_FALSE(see_at_least(position, move, value + 1)) << fen;
    }
}

}  // namespace
}  // namespace assay
