#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "kinds/standings.hpp"
#include "report/json.hpp"
#include "report/text.hpp"
#include "support/sample_run.hpp"

namespace assay::runner {
namespace {

using ::testing::HasSubstr;
using testing::sample_config;
using testing::sample_record;

/// A game that the challenger wins, draws or loses.
GameRecord game_worth(Points points, std::int64_t number, int challenger = 1) {
    GameRecord record = sample_record(number, challenger);
    record.start.fen =
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 " + std::to_string(1 + number);  // No two alike.
    const Colour side = number % 2 == 0 ? Colour::white : Colour::black;
    record.ending = points == Points::draw ? Result{std::nullopt, Termination::repetition}
                                           : Result{points == Points::win ? side : ~side, Termination::resignation};
    return record;
}

void add_pairs(Standings& standings, int pairs, Points first, Points second, int challenger = 1) {
    for (int pair = 0; pair < pairs; ++pair) {
        standings.add(std::array{game_worth(first, standings.totals().games(), challenger),
                                 game_worth(second, standings.totals().games() + 1, challenger)});
    }
}

TEST(Summary, MatchesTheDocumentedLine) {
    RunConfig config = sample_config();
    config.scoring.sprt.emplace();
    Standings standings({config, Match()});
    add_pairs(standings, 10, Points::loss, Points::loss);
    add_pairs(standings, 120, Points::loss, Points::draw);
    add_pairs(standings, 130, Points::win, Points::loss);
    add_pairs(standings, 130, Points::draw, Points::draw);
    add_pairs(standings, 140, Points::draw, Points::win);
    add_pairs(standings, 15, Points::win, Points::win);
    for (int pair = 0; pair < 2; ++pair) {
        std::array unit{game_worth(Points::win, standings.totals().games()),
                        game_worth(Points::win, standings.totals().games() + 1)};
        unit[pair].ending = Fault{};
        standings.add(unit);
    }
    EXPECT_EQ(standings.summary(RunState::finished).lines[0],
              "CANDIDATE_SCORE=0.5138 GAMES=1090 WINS=300 DRAWS=520 LOSSES=270 ELO=+9.6+/-11.8 LOWER95=0.4967 TC=sd8 "
              "SPRT=INCONCLUSIVE LLR=+0.968 BOUNDS=[-2.944,2.944] ELO0=0.0 ELO1=5.0 ABORTED=2 MODEL=pentanomial "
              "PTNML=[10,120,260,140,15] VERDICT=INVALID NELO=+16.7+/-20.6 LOS=94.3%");
    EXPECT_THAT(standings.status().panel.back(), HasSubstr("H0 -2.94 [...............|====#..........] +2.94 H1"));
}

TEST(Summary, AnIntervalAdmitsIgnorance) {
    const auto line_of = [](std::initializer_list<std::tuple<int, Points, Points>> pairs) {
        Standings standings({sample_config(), Match()});
        for (const auto& [count, first, second] : pairs) add_pairs(standings, count, first, second);
        return standings.summary(RunState::finished).lines[0];
    };
    // What n alike samples leave unseen one time in forty has a chance of 1 - 0.025^(1/n): 0.975, and 0.1157 for 30.
    EXPECT_THAT(line_of({{1, Points::win, Points::draw}}), HasSubstr("ELO=+190.8+/-784.0 LOWER95=0.0188"));
    EXPECT_THAT(line_of({{30, Points::win, Points::win}}), HasSubstr("LOWER95=0.8843"));
    EXPECT_THAT(line_of({{1, Points::loss, Points::loss}, {1, Points::win, Points::loss}}),
                HasSubstr("+/-inf LOWER95=0.0000"));
}

TEST(Summary, AFlagFallThatIsDrawnIsCounted) {
    std::array pair{sample_record(0), sample_record(1)};
    pair[0].moves.pop_back();  // Black, the head, is to move.
    pair[0].ending = Result{std::nullopt, Termination::time_forfeit};
    Standings standings({sample_config(), Match()});
    standings.add(pair);
    const Summary summary = standings.summary(RunState::finished);
    EXPECT_THAT(summary.warnings, ::testing::Contains(HasSubstr("old ran out of time in 1 game")));
    EXPECT_EQ(result_json(summary)["engines"][head_engine]["flag_falls"], 1);
}

TEST(Summary, NamesEachKindOfLimit) {
    using namespace std::chrono_literals;
    EXPECT_EQ(time_control_line(MoveTime{20ms}, MoveTime{20ms}), "TIME_CONTROL: head=0.02s/move candidate=0.02s/move");
    EXPECT_EQ(time_control_line(FixedNodes{5000}, FixedNodes{5000}), "TIME_CONTROL: both sides sn 5000");
    EXPECT_EQ(time_control_key(MoveTime{1s}, MoveTime{1s}), "st1.0");
    const TimeControl clock{0, 10s, 100ms};
    EXPECT_EQ(time_control_key(clock, scaled(clock, 2)), "ODDS(head=10+0.1,cand=20+0.2)");
    EXPECT_EQ(to_string(Limits(TimeControl{40, 60s, 0s})), "40/60");
    EXPECT_EQ(signed_text(-0.01, 1), "+0.0");
}

TEST(Summary, OddsGiveBackTheEloOfADoubling) {
    RunConfig config = sample_config();
    config.engines.push_back(config.engines[1]);
    Standings standings({config, Odds{{2, 4}}});
    // Scores of 2/3 and 4/5 are 120.4 and 240.8 Elo.
    add_pairs(standings, 100, Points::win, Points::win, 1);
    add_pairs(standings, 200, Points::draw, Points::draw, 1);
    add_pairs(standings, 180, Points::win, Points::win, 2);
    add_pairs(standings, 120, Points::draw, Points::draw, 2);
    EXPECT_NEAR(standings.summary(RunState::finished).figures["elo_per_doubling"]["elo"].get<double>(), 120.4, 0.1);
}

TEST(Summary, TheDepthGainedLeavesOutDecidedPositions) {
    using Kind = EngineScore::Kind;
    RunConfig config = sample_config();
    std::array pair{sample_record(0), sample_record(1)};
    for (GameRecord& record : pair) {
        record.moves.clear();
        for (const auto& [score, gain] : {std::pair{EngineScore{Kind::centipawns, 20}, 1},
                                          {{Kind::centipawns, -300}, 2},
                                          {{Kind::centipawns, -900}, 10},
                                          {{Kind::mate, 3}, 100}}) {
            for (const int engine : {record.engines[1], record.engines[0]}) {
                MoveRecord& move = record.moves.emplace_back();
                move.score = score;
                move.depth = engine == 0 ? 8 : 8 + gain;
            }
        }
    }
    Standings standings({config, Odds{{2}}});
    standings.add(pair);
    EXPECT_EQ(standings.summary(RunState::finished).figures["ratios"][0]["depth_gain"], 1.5);
}

TEST(Summary, OddsAreMeasuredByTheTimeSpentOnAMove) {
    RunConfig config = sample_config();
    config.engines[head_engine].limits = MoveTime{std::chrono::seconds(1)};
    config.engines[candidate_engine].limits = MoveTime{std::chrono::seconds(2)};
    std::array pair{sample_record(0), sample_record(1)};
    for (GameRecord& record : pair) {
        for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
            const bool is_candidate = record.engines[(ply + 1) % 2] == candidate_engine;
            record.moves[ply].elapsed = std::chrono::milliseconds(is_candidate ? 1900 : 1000);
        }
    }
    Standings standings({config, Match()});
    standings.add(pair);
    EXPECT_THAT(standings.summary(RunState::finished).lines[0], HasSubstr(" ODDS_MEASURED=1.90 NELO="));
    EXPECT_THAT(standings.summary(RunState::finished).warnings, ::testing::Not(::testing::Contains(HasSubstr("odds"))));
}

TEST(Hosts, OneThatIsSlowOrScoresOtherwiseStandsOut) {
    Hosts hosts;
    for (int game = 0; game < 300; ++game) {
        for (const std::string host : {"fair", "slow", "lucky", "usual"}) {
            GameRecord record = sample_record(game);
            record.host = host;
            record.moves[0].nodes = host == "slow" ? 600 : 1000;
            record.moves[0].elapsed = Duration(1000);
            hosts.add(record, game % 2 == 0 || (host == "lucky" && game % 6 == 1) ? Points::win : Points::loss);
        }
    }
    EXPECT_THAT(hosts.warnings(), ::testing::ElementsAre(HasSubstr("lucky stands out: its score is 0.667"),
                                                         HasSubstr("slow stands out: it searches at 60%")));
}

TEST(StoredSetup, IsRefusedUnlessItFitsAKnownKind) {
    JournalHeader header = header_of({sample_config(), Odds{{2}}});
    EXPECT_EQ(std::get<Odds>(setup_from(decode_header(encode_header(header))).experiment).ratios, std::vector{2.0});
    header.config.engines.pop_back();
    EXPECT_THAT([&] { return setup_from(header); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr("do not fit")));
    header.config.kind = "league";
    EXPECT_THAT([&] { return setup_from(header); },
                ::testing::ThrowsMessage<std::runtime_error>(HasSubstr("\"league\"")));
}

}  // namespace
}  // namespace assay::runner
