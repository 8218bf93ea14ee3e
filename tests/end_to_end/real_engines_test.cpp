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
                                 HasSubstr("name Path value a=b\n"), Not(HasSubstr("value 99"))));
    expect_refusal(playing("odd.json odd.json --option Draw=Win=10"), R"("Draw=Win" of odd.json takes a whole number)");
}

TEST_F(RealEngines, StandardErrorIsKeptToTheLastWord) {
    engine("frail", {"--complain=runtime error at line 7", "--fault=crash", "--at=2", "--once=crashed"});
    permissions(folder.write("leaky", "#!/bin/sh\n'" FAKE_ENGINE "'; echo leaked >&2"),
                std::filesystem::perms::owner_all);
    const Outcome match = play("./leaky frail.json --games 2 --max-plies 6 --workers 1 --restart --out run");
    EXPECT_THAT(match.err, HasSubstr("candidate writes to its stderr: see run/stderr-2-candidate.log"));
    EXPECT_EQ(read("run/stderr-1-baseline.log"), "=== game 1 ===\nleaked\n=== game 2 ===\nleaked\n");
    const std::string line = "runtime error at line 7\n";
    EXPECT_EQ(read("run/stderr-2-candidate.log"),
              "=== game 1 ===\n" + line + "last words\n=== game 2 ===\n" + line + line + line);
    EXPECT_THAT(read("run/journal.jsonl"), Not(HasSubstr("leaked")));

    play("weak.json strong.json --games 2 --max-plies 2 --out quiet");
    EXPECT_FALSE(exists(folder / "quiet/stderr-1-baseline.log"));
}

TEST_F(RealEngines, AFloodOnStandardErrorIsBounded) {
    engine("noisy", {"--complain=" + std::string(30'000, 'e')});
    play("weak.json noisy.json --games 100 --max-plies 8 --workers 1 --out run");
    const std::string kept = read("run/stderr-2-candidate.log");
    EXPECT_LE(kept.size(), std::size_t{2} << 20);
    EXPECT_TRUE(kept.starts_with("=== game 1 ===\neee"));
    EXPECT_EQ(occurrences(kept, "=== game 100 ==="), 1);
    EXPECT_LT(occurrences(kept, "=== game "), 100);
}

#ifdef MPIRUN
TEST_F(RealEngines, StandardErrorComesFromEveryRank) {
    engine("frail", {"--complain=mind the gap"});
    run(playing("weak.json frail.json --games 20 --max-plies 2 --workers 1 --mpi --out run"),
        "exec env ASAN_OPTIONS=detect_leaks=0 OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 '" MPIRUN
        "' --oversubscribe --bind-to none --mca btl self,vader --mca pml ob1 --mca oob_tcp_if_include lo -np 2");
    EXPECT_EQ(occurrences(read("run/stderr-2-candidate.log"), "mind the gap"), 20);
}
#endif

TEST_F(RealEngines, TheProtocolsWordsForLimitsLeadToTheFlags) {
    expect_refusal("weak.json strong.json --nodes 5000", "did you mean --sn?");
    expect_refusal("weak.json strong.json --depth 5", "did you mean --sd?");
}

}  // namespace
}  // namespace assay::testing
