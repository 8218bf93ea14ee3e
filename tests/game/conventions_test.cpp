#include "game/adjudicator.hpp"
#include "game/clock.hpp"
#include "game/games.hpp"

namespace assay::runner {
namespace {

using ::testing::HasSubstr;

/// The ply after which scores from the mover's view end a game of knight moves, or 0. `pawn_ply` is a pawn's move.
int deciding_ply(const GameRules& rules, const std::vector<int>& scores, int pawn_ply = 0) {
    Adjudicator adjudicator(rules, nullptr);
    for (int ply = 1; ply <= std::ssize(scores); ++ply) {
        const Position after = parse_fen(std::string("kn6/p7/8/8/8/8/P7/KN6 ") + (ply % 2 == 1 ? "b" : "w") + " - - " +
                                         (ply == pawn_ply ? "0 " : "1 ") + std::to_string(ply / 2 + 1));
        adjudicator.observe(~after.side_to_move(), EngineScore{{}, scores[ply - 1]}, after);
        if (adjudicator.verdict(after)) return ply;
    }
    return 0;
}

TEST(Conventions, AOneSidedResignationNeedsOnlyTheLoser) {
    GameRules rules;
    rules.resign = {2, 500};
    EXPECT_EQ(deciding_ply(rules, {0, -500, 0, -600}), 0);
    rules.resign->is_one_sided = true;
    EXPECT_EQ(deciding_ply(rules, {0, -500, 0, -600}), 4);
    EXPECT_EQ(deciding_ply(rules, {900, -500, 900, -499, 900, -500}), 0);
}

TEST(Conventions, FastchessAdjudicatesALittleLater) {
    GameRules rules;
    rules.resign = {1, 500};
    rules.draw = {2, 1, 10};
    const auto plies = [&rules] {
        return std::array{deciding_ply(rules, {50, -500, 500, -500}), deciding_ply(rules, {0, 0, 0, 0}),
                          deciding_ply(rules, {50, 50, 0, 0, 0}, 4)};
    };
    EXPECT_EQ(plies(), (std::array{3, 3, 4}));
    rules.convention = Convention::fastchess;
    EXPECT_EQ(plies(), (std::array{4, 4, 5}));
}

TEST(Conventions, AClockGoesThroughItsStagesAndRepeatsTheLast) {
    Clock clock(parse_time_control("2/10,1/5+1,3/7").value(), 1);
    std::vector<std::pair<Duration, int>> readings;
    for (int move = 0; move < 6; ++move, clock.charge(1s)) {
        readings.emplace_back(clock.reading().remaining, clock.reading().moves_to_go);
    }
    EXPECT_EQ(readings, (decltype(readings){{10s, 1}, {14s, 1}, {21s, 3}, {20s, 2}, {19s, 1}, {25s, 3}}));
    EXPECT_FALSE(parse_time_control("10,5"));
    EXPECT_FALSE(parse_time_control("40/10,"));
}

TEST(Conventions, OnlyFastchessForfeitsALateMoveTime) {
    GameJob job = limited(job_between(Protocol::uci, {"--fault=late", "--late=300"}), MoveTime{1ms});
    job.rules.max_plies = 1;
    EXPECT_EQ(ending_of(job), full_length);
    job.rules.convention = Convention::fastchess;
    EXPECT_EQ(ending_of(job), "Black time_forfeit");
    job.seats[0].spec.time_margin = 60s;
    EXPECT_EQ(ending_of(job), full_length);
}

TEST(Pondering, AHitGoesOnAndAMissIsStopped) {
    const EngineLog log;
    GameJob job = limited(
        job_between(Protocol::uci, {log.flag(), "--moves=e2e4 ponder e7e5,d2d4 ponder a7a6,h2h3,g1f3 ponder a7a6"},
                    {"--moves=e7e5,d7d5,h7h6"}),
        MoveTime{1s});
    job.seats[0].spec.ponders = true;
    job.rules.max_plies = 6;
    const GameRecord record = played(job);
    EXPECT_EQ(ending_of(record), full_length);
    EXPECT_EQ(to_coordinates(record.moves.at(4).move), "g1f3");
    EXPECT_THAT(log.text(), HasSubstr("setoption name Ponder value true\n"));
    EXPECT_THAT(log.text(),
                HasSubstr("position startpos moves e2e4 e7e5\ngo ponder movetime 1000\nponderhit\n"
                          "position startpos moves e2e4 e7e5 d2d4 a7a6\ngo ponder movetime 1000\nstop\n"
                          "position startpos moves e2e4 e7e5 d2d4 d7d5\ngo movetime 1000\n"
                          "position startpos moves e2e4 e7e5 d2d4 d7d5 g1f3 a7a6\ngo ponder movetime 1000\nstop\n"));
}

}  // namespace
}  // namespace assay::runner
