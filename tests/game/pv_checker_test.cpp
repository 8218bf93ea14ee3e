#include "game/pv_checker.hpp"

#include "game/games.hpp"

namespace assay::runner {
namespace {

/// The kind and the move of each flaw in one search, joined by commas.
std::string flaws_in(const Flags& lines, const std::string& best, const std::string& fen = "",
                     Protocol protocol = Protocol::uci) {
    const Game game(fen.empty() ? Position() : parse_fen(fen));
    PvChecker checker(game);
    checker.begin(protocol);
    for (const std::string& line : lines) {
        const std::string text = protocol == Protocol::uci ? "info depth 1 " + line : line;
        checker.hear(std::get<said::Info>(protocol == Protocol::uci ? parse_uci_line(text) : parse_xboard_line(text)),
                     text);
    }
    checker.end(parse_coordinates(game.position(), best));
    std::string found;
    for (const PvFlaw& flaw : std::move(checker).flaws()) {
        found +=
            (found.empty() ? "" : ", ") + std::string(name_of(flaw.kind)) + (flaw.move.empty() ? "" : " ") + flaw.move;
    }
    return found;
}

TEST(PvChecker, FindsAnIllegalMoveInAnyLineOfASearch) {
    EXPECT_EQ(flaws_in({"pv e2e4 e7e5", "pv e2e4 e7e5 g1f3", "pv e2e4 c7c5", "pv e2e4"}, "e2e4"), "");
    EXPECT_EQ(flaws_in({"pv e2e4 e7e5 e4e5", "pv e2e4 e7e6 e4e5"}, "e2e4"), "illegal_move e4e5");
    EXPECT_EQ(flaws_in({"pv e2e4 e7e6 e4e5", "pv e2e4 e7e5 e4e5"}, "e2e4"), "illegal_move e4e5");
    EXPECT_EQ(flaws_in({"pv e2e4 e7e5", "pv e2e4 e7e5q"}, "e2e4"), "illegal_move e7e5q");
    EXPECT_EQ(flaws_in({"3 10 0 9 1. e4 e5 2. Ke3"}, "e2e4", "", Protocol::xboard), "illegal_move Ke3");
    EXPECT_EQ(flaws_in({"3 10 0 9 1. e4 e5 <HT>"}, "e2e4", "", Protocol::xboard), "");
}

TEST(PvChecker, FindsAPvThatGoesOnPastTheEnd) {
    const std::string shuffle = "pv g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8";
    EXPECT_EQ(flaws_in({shuffle}, "g1f3"), "");
    EXPECT_EQ(flaws_in({shuffle + " e2e4"}, "g1f3"), "past_repetition e2e4");
    EXPECT_EQ(flaws_in({"pv f2f3 e7e5 g2g4 d8h4 a2a3"}, "f2f3"), "past_checkmate a2a3");
    EXPECT_EQ(flaws_in({"pv g1g6 h8h7"}, "g1g6", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 80"), "past_stalemate h8h7");
    EXPECT_EQ(flaws_in({"pv g1g2 h8h7"}, "g1g2", "7k/8/5K2/8/8/8/8/6Q1 w - - 99 80"), "past_fifty_moves h8h7");
}

TEST(PvChecker, AMateScoreNeedsItsMate) {
    EXPECT_EQ(flaws_in({"score mate -2 pv f2f3 e7e5 g2g4 d8h4"}, "f2f3"), "");
    EXPECT_EQ(flaws_in({"score mate -2 pv f2f3 e7e5"}, "f2f3"), "short_mate");
    EXPECT_EQ(flaws_in({"score mate -2 upperbound pv f2f3 e7e5"}, "f2f3"), "");
    EXPECT_EQ(flaws_in({"score mate 1 pv f2f3 e7e5"}, "f2f3"), "long_mate");
    EXPECT_EQ(flaws_in({"score mate -2 pv f2f3 e7e5 g2g3 d8h4"}, "f2f3"), "no_mate");
}

TEST(PvChecker, TheBestMoveBeginsTheLastExactFirstPv) {
    EXPECT_EQ(flaws_in({"pv d2d4", "pv e2e4"}, "d2d4"), "other_best_move d2d4");
    EXPECT_EQ(flaws_in({"multipv 1 pv d2d4", "multipv 2 pv e2e4"}, "d2d4"), "");
    EXPECT_EQ(flaws_in({"pv d2d4", "score cp 9 upperbound pv e2e4"}, "c2c4"), "");
}

}  // namespace
}  // namespace assay::runner
