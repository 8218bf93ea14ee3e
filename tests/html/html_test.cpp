#include <gmock/gmock.h>

#include <set>

#include "kinds/standings.hpp"
#include "notation/coordinates.hpp"
#include "report/html/page.hpp"
#include "support/chromium.hpp"
#include "support/random_games.hpp"

namespace assay::runner {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::string hostile_name = "</script><b id=injected>\"&'\xff";

RunSetup setup_of(const Experiment& kind, int engines) {
    RunConfig config;
    config.games = 1'000'000;
    config.engines.resize(engines);
    for (int i = 0; i < engines; ++i) {
        config.engines[i].spec.name = std::array{"old", "new", "third"}[i];
        config.engines[i].limits = FixedNodes{std::uint64_t{1000} << (std::holds_alternative<Odds>(kind) ? i : 0)};
    }
    config.paired = engines > 1;
    return {config, kind};
}

std::string page_of(const Standings& standings, RunState state = RunState::finished) {
    const Summary summary = standings.summary(state);
    return html_report(summary, standings.findings(summary));
}

/// Two plies of book, and the rest with searches.
GameRecord record_of(const Game& game) {
    GameRecord record;
    record.start = {to_fen(game.start()), {game.moves().begin(), game.moves().begin() + 2}};
    for (const Move move : game.moves().subspan(2)) {
        const int ply = static_cast<int>(record.moves.size());
        const auto kind = ply % 9 == 8 ? EngineScore::Kind::mate : EngineScore::Kind::centipawns;
        record.moves.push_back({move, Duration(1000), EngineScore{kind, ply - 5}, 6, 1000, {}, 2.0, {}, {}});
    }
    return record;
}

/// The challenger wins `wins` games in ten, loses `losses`, and draws the rest.
void play_games(Standings& standings, int games, int wins, int losses, const Game& game = testing::random_game(0, 6)) {
    const std::vector<Matchup> meetings =
        standings.config().is_selfplay() ? std::vector{Matchup{}} : gauntlet(standings.config());
    std::vector<GameRecord> unit(standings.config().unit_size(), record_of(game));
    const std::string position = unit[0].start.fen.substr(0, unit[0].start.fen.rfind(' ') + 1);
    Random random(1);
    for (std::size_t turn = 0; standings.totals().games() < games; ++turn) {
        const auto [defender, challenger] = meetings[turn % meetings.size()];
        for (std::size_t i = 0; i < unit.size(); ++i) {
            const Colour colour = both_colours[i];
            const auto luck = static_cast<int>(random.below(10));
            unit[i].number = standings.totals().games() + static_cast<int>(i);
            // Move numbers that differ keep the games from being repeats.
            unit[i].start.fen = position + std::to_string(1 + unit[i].number % 30'000);
            unit[i].engines = i == 0 ? std::array{challenger, defender} : std::array{defender, challenger};
            unit[i].ending = luck < wins            ? Result{colour, Termination::checkmate}
                             : luck < wins + losses ? Result{~colour, Termination::resignation}
                                                    : Result{{}, Termination::repetition};
        }
        standings.add(unit);
    }
}

std::string page_of(const RunSetup& setup, int games, int wins, int losses, RunState state = RunState::finished) {
    Standings standings(setup);
    play_games(standings, games, wins, losses);
    return page_of(standings, state);
}

TEST(HtmlReport, SaysTheVerdictInAPlainSentence) {
    RunSetup setup = setup_of(Match(), 2);
    EXPECT_THAT(page_of(setup, 200, 6, 2), HasSubstr("PASS</span>new is stronger than old."));
    EXPECT_THAT(page_of(setup, 200, 2, 6), HasSubstr("FAIL</span>new is weaker than old."));
    EXPECT_THAT(page_of(setup, 200, 3, 3), HasSubstr("new was not shown to be stronger than old."));
    EXPECT_THAT(page_of(setup, 200, 0, 0), HasSubstr("INCONCLUSIVE</span>Every opening was tied"));
    EXPECT_THAT(page_of(setup, 20, 6, 2), HasSubstr("too few games"));
    EXPECT_THAT(page_of(setup, 200, 6, 2, RunState::running), HasSubstr("RUNNING</span>So far new scores"));
    setup.config.scoring.sprt = SprtConfig{-30, 0};
    EXPECT_THAT(page_of(setup, 400, 6, 2), HasSubstr("new loses less than 30 Elo against old."));
    setup.config.scoring.sprt = SprtConfig{0, 30};
    EXPECT_THAT(page_of(setup, 400, 2, 6), HasSubstr("new does not gain 30 Elo on old."));
}

TEST(HtmlReport, EveryKindOfRunGetsItsOwnFindingsAndOnlyFiniteFigures) {
    for (const auto& [kind, engines, heading] :
         {std::tuple(Experiment(Match()), 2, "against old"),
          {Odds{{2, 4}}, 3, "Elo a doubling"},
          {Tournament(), 3, "Ratings"},
          {Selfplay(), 1, "The corpus holds"},
          {Spsa{{{hostile_name, true, 5, 0, 10, 1, 0.01}}, 100, 1}, 2, "Paths"}}) {
        for (const auto& [games, wins, losses] :
             {std::tuple(0, 0, 0), {2, 0, 0}, {60, 10, 0}, {60, 0, 0}, {300, 5, 2}}) {
            std::string page = page_of(setup_of(kind, engines), games, wins, losses);
            page.erase(page.find("The summary as text"));  // which is as stdout has it
            EXPECT_THAT(page, HasSubstr(heading));
            for (const char* trouble : {"nan", "inf", "<b id=injected"}) {
                EXPECT_EQ(page.find(trouble), std::string::npos) << trouble << ' ' << heading << ' ' << games;
            }
        }
    }
}

TEST(HtmlReport, GivesEachTunedValueAChartThatCanWrapOnAPhone) {
    const Spsa spsa{{{"One", true, 5, 0, 10, 1, 0.01}, {"Other", true, 5, 0, 10, 1, 0.01}}, 100, 1};
    EXPECT_THAT(page_of(setup_of(spsa, 2), 20, 3, 3), HasSubstr("</svg></figure><figure><figcaption>Other: 5 →"));
}

TEST(HtmlReport, WritesOutLargeTunedValues) {
    const Spsa spsa{{{"Large", true, 1'000'000, 0, 4'000'000, 200'000, 0.01}}, 100, 1};
    const std::string page = page_of(setup_of(spsa, 2), 20, 0, 0);
    for (const char* figure : {"Large: 1000000 →", ">1.2M<", ">800k<", "0 to 4000000"}) {
        EXPECT_THAT(page, HasSubstr(figure));
    }
    EXPECT_EQ(page.find("e+0"), std::string::npos);
}

TEST(HtmlReport, StaysLightHoweverLongTheRun) {
    RunSetup setup = setup_of(Match(), 2);
    setup.config.scoring.sprt = SprtConfig{0, 0.01};
    const std::size_t early = page_of(setup, 800, 3, 3).size();
    const std::string late = page_of(setup, 100'000, 3, 3);
    EXPECT_THAT(late, HasSubstr("100,000 games"));
    EXPECT_LT(late.size(), early + 10'000);
}

/// Clicks through the first game, then logs the page's one message: what it saw.
constexpr std::string_view stepping_script = R"(<script>
const men = () => [...document.querySelectorAll("#board use")].map((man) => man.dataset.man).sort().join("");
const seen = [];
document.getElementById("first").click();
for (let ply = 0; ply < document.querySelectorAll("#moves span").length; ++ply) {
  document.getElementById("next").click();
  seen.push(men());
}
document.getElementById("flip").click();
document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
seen.push(men());
const list = document.getElementById("game-list");
list.selectedIndex = list.length - 1;
list.onchange();
const isText = !document.getElementById("injected") && list.textContent.includes("<b id=injected>");
console.log(`${seen.join(" ")} names as text: ${isText}`);
</script>)";

std::string men_of(const Position& position) {
    std::set<std::string> men;
    for (const Square square : Squares(position.occupied()))
        men.insert(letter_of(position.piece_on(square)) + to_string(square));
    return std::accumulate(men.begin(), men.end(), std::string());
}

TEST(HtmlReport, StepsThroughAGameInChromiumWithoutAnError) {
    if (!testing::has_chromium()) GTEST_SKIP() << "chromium is not installed";
    Game game(parse_fen("r3k3/6P1/8/8/3p4/8/4P3/R3K2R w KQq - 0 30"));
    for (const char* move : {"e2e4", "d4e3", "e1g1", "e8c8", "g7g8n", "d8g8"})
        game.play(parse_coordinates(game.position(), move));

    RunSetup setup = setup_of(Match(), 2);
    setup.config.engines[1].spec.name = setup.config.engines[1].id = hostile_name;
    setup.config.scoring.sprt = SprtConfig{};
    Standings standings(setup);
    play_games(standings, 100, 4, 3, game);
    std::vector<GameRecord> faulted(2, record_of(game));
    faulted[0].number = 100;
    faulted[1].number = 101;
    faulted[0].engines = faulted[1].engines = {1, 0};
    faulted[1].ending = Fault{FaultKind::crash, Colour::white, hostile_name, "", {hostile_name}};
    standings.add(faulted);

    std::string expected;
    for (const Position& position : game.positions().subspan(1)) expected += men_of(position) + ' ';
    expected += men_of(game.positions()[5]) + " names as text: true";
    const std::string page = page_of(standings, RunState::finished);
    EXPECT_THAT(page, HasSubstr("Game 102: "));
    EXPECT_THAT(testing::console_of(page + std::string(stepping_script)), ::testing::ElementsAre(HasSubstr(expected)));
}

}  // namespace
}  // namespace assay::runner
