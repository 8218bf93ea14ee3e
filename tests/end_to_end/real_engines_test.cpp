#include "end_to_end/runner_fixture.hpp"

namespace assay::testing {
namespace {

using RealEngines = Runner;

TEST_F(RealEngines, AnEngineFileDeclaresWhitesViewOfScores) {
    const auto comments = [this](const std::string& engine, const std::string& protocol, const std::string& warning) {
        const Outcome match =
            play("weak.json " + engine + " --games 2 --max-plies 40 --protocol " + protocol + " --out run");
        EXPECT_EQ(occurrences(match.err, "seems to give scores"), warning.empty() ? 0 : 1) << match.err;
        EXPECT_THAT(match.err, HasSubstr(warning));
        std::vector<std::string> played = transcript("run/games.pgn");
        remove_all(folder / "run");
        return played;
    };
    engine("own", {});
    engine("white", {"--white-scores"});
    folder.write("declared.json",
                 R"({"command": ")" FAKE_ENGINE R"(", "args": ["--white-scores"], "scores": "white"})");
    folder.write("mistaken.json", R"({"command": ")" FAKE_ENGINE R"(", "scores": "white"})");
    for (const std::string protocol : {"uci", "xboard"}) {
        const std::vector<std::string> right = comments("own.json", protocol, "");
        EXPECT_NE(comments("white.json", protocol, "white.json seems to give scores from White's view"), right);
        EXPECT_EQ(comments("declared.json", protocol, ""), right);
    }
    comments("mistaken.json", "uci", "from its own view");
    folder.write("wrong.json", R"({"command": ")" FAKE_ENGINE R"(", "scores": "black"})");
    expect_refusal("weak.json wrong.json", R"("scores" must be mover or white)");
}

TEST_F(RealEngines, AnOptionsNameMayHoldAnEqualsSign) {
    engine("odd", {"--log=log", "--declare=option name Draw = Loss type check default false",
                   "--declare=option name Draw=Win type spin default 0 min 0 max 9",
                   "--declare=option name Path type string"});
    const Outcome match = play(
        "odd.json odd.json --games 2 --max-plies 2 --option 'Draw = Loss=true' --option Draw=Win=99 "
        "--option Draw=Win=3 --option Path=a=b");
    EXPECT_EQ(match.status, 0) << match.err;
    EXPECT_THAT(read("log"),
                ::testing::AllOf(HasSubstr("name Draw = Loss value true\n"), HasSubstr("name Draw=Win value 3\n"),
                                 HasSubstr("name Path value a=b\n"), Not(HasSubstr("99"))));
    expect_refusal(playing("odd.json odd.json --option Draw=Win=10"), R"("Draw=Win" of odd.json takes a whole number)");
}

TEST_F(RealEngines, TheProtocolsWordsForLimitsLeadToTheFlags) {
    expect_refusal("weak.json strong.json --nodes 5000", "did you mean --sn?");
    expect_refusal("weak.json strong.json --depth 5", "did you mean --sd?");
}

}  // namespace
}  // namespace assay::testing
