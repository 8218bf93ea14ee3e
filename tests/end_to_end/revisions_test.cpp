#include "end_to_end/runner_fixture.hpp"
#include "support/git_shell.hpp"

namespace assay::testing {
namespace {

/// A repository whose "engine" is a script that starts the fake one with the flags in the file `flags`.
class Revisions : public Runner {
protected:
    Revisions() {
        std::filesystem::create_directory(folder / "repo");
        folder.write("repo/flags", "--strength=100");
        folder.write("repo/make.sh", R"sh(echo built >> ../../builds
            echo "#!/bin/sh" > engine
            echo "[ \"\$1\" = bench ] && echo $(cat flags extra | wc -c) nodes 9 nps && exit" >> engine
            echo "exec )sh" FAKE_ENGINE R"sh( --resign-at=500 $(cat flags extra)" >> engine
            chmod +x engine)sh");
        shell("git init -q; commit");
    }

    std::string shell(const std::string& script) const { return git_shell(folder / "repo", script); }

    Outcome revisions(const std::string& arguments, const std::string& build = "sh make.sh") {
        return run("revisions " + arguments + " --build '" + build +
                       "' --binary engine --pgn ../pool.pgn --cache ../cache" + " --opening-seed 1 --out ../run" +
                       std::to_string(++runs_),
                   "cd repo && exec");
    }

    /// What the command `look` prints in each revision as it is built, with a "|" after each.
    std::string built_with(const std::string& look, const std::string& flags = "") {
        folder.write("seen", "");
        const Outcome outcome =
            revisions("--games 2 " + flags, "(" + look + "; printf \"|\") >> ../../seen; sh make.sh");
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return read("seen");
    }

private:
    int runs_ = 0;
};

TEST_F(Revisions, GatesTheWorkingTreeAndLeavesItAsItWas) {
    folder.write("repo/flags", "--strength=0");
    folder.write("repo/extra", " --seed=1");
    const std::string before = shell(list_all_files);
    const Outcome outcome = revisions("--sprt --elo1 50 --gate");
    EXPECT_EQ(outcome.status, 1) << outcome.err;
    EXPECT_EQ(outcome["SPRT"], "H0");
    EXPECT_EQ(shell(list_all_files), before);

    const std::string commit = shell("git rev-parse HEAD").substr(0, 40);
    EXPECT_THAT(outcome.err, ContainsRegex("baseline: HEAD, commit [0-9a-f]+, bench 14\n"
                                           "candidate: the working tree, changed since [0-9a-f]+, bench 21\n"));
    EXPECT_THAT(read("run1/games.pgn"), HasSubstr("Revision \"" + commit + "\"]"));
    EXPECT_THAT(read("run1/games.pgn"), HasSubstr("Revision \"" + commit + "+"));
}

TEST_F(Revisions, BuildsTheSameFilesOnceAndSaysWhenBinariesAreIdentical) {
    EXPECT_THAT(revisions("--games 2").err, HasSubstr("the two binaries are identical"));
    EXPECT_EQ(revisions("HEAD --games 2").status, 0);
    EXPECT_EQ(read("builds"), "built\n");
    folder.write("repo/notes", "no part of the binary");
    EXPECT_THAT(revisions("--games 2").err, HasSubstr("the two binaries are identical"));
    EXPECT_EQ(read("builds"), "built\nbuilt\n");
}

TEST_F(Revisions, AFailedBuildShowsItsOutputAndPlaysNothing) {
    const Outcome outcome = revisions("", "echo syntax trouble >&2; exit 7");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, ContainsRegex("syntax trouble\n.*the build of HEAD failed: it exited with status 7"));
    EXPECT_THAT(revisions("", "true").err, HasSubstr("left no engine"));
    EXPECT_FALSE(exists(folder / "run1") || exists(folder / "run2"));
}

TEST_F(Revisions, RefusesBeforeItBuilds) {
    EXPECT_THAT(revisions("HEAD 'no such; touch x'").err, HasSubstr("no such; touch x is not a commit"));
    EXPECT_THAT(revisions("--sd 3 --sn 5").err, HasSubstr("two kinds of limit"));
    expect_refusal("revisions --pgn ../pool.pgn --cache ../cache", "--build and --binary", "cd repo && exec");
    expect_refusal("revisions --pgn ../pool.pgn --cache cache", "inside the working tree", "cd repo && exec");
    expect_refusal("revisions --pgn ../pool.pgn --binary /bin/true", "relative", "cd repo && exec");
    expect_refusal("revisions --pgn pool.pgn --cache cache", "inside a git working tree",
                   "GIT_CEILING_DIRECTORIES=${PWD%/*} exec");
    EXPECT_EQ(read("builds"), "");
}

TEST_F(Revisions, ANewFileCountsInAnyFolderUnlessARunWroteIt) {
    shell("mkdir -p matches src/matches && echo top > matches/a.h && echo deep > src/matches/b.h");
    EXPECT_EQ(built_with("cat matches/a.h src/matches/b.h"), "|top\ndeep\n|");
    const std::string flags =
        "revisions --games 2 --build 'sh make.sh' --binary engine --pgn ../pool.pgn --cache ../cache";
    EXPECT_EQ(run(flags, "cd repo && exec").status, 0);
    EXPECT_EQ(run(flags + " --out src/results", "cd repo && exec").status, 0);
    EXPECT_THAT(run(flags, "cd repo && exec").err, HasSubstr("the working tree is already built"));
}

TEST_F(Revisions, SeesEditsThatGitWasToldToOverlook) {
    shell(R"(for name in a b c d; do echo old $name > $name; done; commit
        git update-index --assume-unchanged a d; git update-index --skip-worktree b c
        echo new a > a; echo new b > b; rm c d)");
    // c is as a sparse checkout leaves it, and d is deleted.
    EXPECT_EQ(built_with("cat a b c d"), "old a\nold b\nold c\nold d\n|new a\nnew b\nold c\n|");
}

TEST_F(Revisions, BuildsSubmodulesAndNestedClonesWithTheirEdits) {
    shell(R"(for name in inner lib; do (git init -q ../$name && cd ../$name && echo old $name > file && commit); done
        (cd ../lib && git submodule -q add "${PWD%/*}/inner" inner && commit)
        git submodule -q add --name other "${PWD%/*}/lib" lib; git submodule -q update --init --recursive; commit)");
    EXPECT_THAT(revisions("--games 2").err, HasSubstr("candidate: the working tree, commit"));

    shell(R"(echo new inner > lib/inner/file; echo added > lib/added; touch lib/file
        git clone -q ../inner clone; echo new clone > clone/file; git init -q unborn; echo unborn > unborn/file)");
    const std::string before = shell(list_all_files);
    EXPECT_EQ(built_with("cat lib/file lib/inner/file lib/added clone/file unborn/file"),
              "old lib\nold inner\n|old lib\nnew inner\nadded\nnew clone\nunborn\n|");
    EXPECT_EQ(shell(list_all_files), before);

    shell("git rm -qf lib");
    EXPECT_EQ(built_with("cat lib/file lib/inner/file"), "old lib\nold inner\n||");
}

TEST_F(Revisions, ASubmoduleThatWasNotFetchedIsNamedUntilItIs) {
    shell(R"((git init -q ../lib && cd ../lib && echo lib > file && commit)
        git submodule -q add "${PWD%/*}/lib" lib; commit; git submodule -q deinit lib; rm -rf .git/modules)");
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(revisions("--games 2").err, HasSubstr("warning: in HEAD, the submodule lib is left empty"));
    }
    EXPECT_EQ(read("builds"), "built\n");
    shell("git submodule -q update --init");
    EXPECT_THAT(revisions("--games 2").err, Not(HasSubstr("submodule")));
    EXPECT_EQ(read("builds"), "built\nbuilt\n");
}

TEST_F(Revisions, EachRevisionIsUnpackedByItsOwnAttributes) {
    shell(R"(git config filter.swap.clean 'tr a-z A-Z'; git config filter.swap.smudge 'tr A-Z a-z'
        echo 'net filter=swap' > .gitattributes; echo weights > net; echo PLAIN > text; commit
        git rm -q net; echo 'text filter=swap' > .gitattributes)");
    EXPECT_EQ(built_with("cat net text"), "weights\nPLAIN\n|plain\n|");
}

TEST_F(Revisions, LargeFilesComeOutWholeAndTheirStoreIsOnlyRead) {
    if (shell("git lfs version 2> /dev/null || true").empty()) GTEST_SKIP() << "Git LFS is not installed";
    shell(R"(git lfs install --local; git lfs track old.net; echo old weights > old.net; commit
        git rm -q old.net; git lfs untrack old.net; git lfs track new.net; echo new weights > new.net)");
    const std::string before = shell(list_all_files);
    EXPECT_EQ(built_with("cat old.net new.net"), "old weights\n|new weights\n|");
    EXPECT_EQ(shell(list_all_files), before);
}

TEST_F(Revisions, APointerToALargeFileGetsAWarning) {
    shell(
        R"(for step in process clean smudge; do git config filter.lfs.$step ''; done; git config filter.lfs.required false
        echo 'net filter=lfs' > .gitattributes; echo 'version https://git-lfs.github.com/spec/v1' > net; commit)");
    EXPECT_THAT(revisions("--games 2").err, HasSubstr("warning: in HEAD, net is only a Git LFS pointer"));
}

TEST_F(Revisions, AnIgnoredFileCanBeNamed) {
    shell(R"(echo tracked > own.net; commit; git rm -q --cached own.net; echo ignored > own.net
        printf '*.net\n/data\n' > .gitignore; echo one > a.net; mkdir -p data/deep; echo table > data/deep/file)");
    EXPECT_THAT(revisions("", "cat a.net").err, HasSubstr("name it with --include"));
    const std::string flags = "--include a.net --include data/ --include own.net";
    const std::string look = "cat a.net data/deep/file own.net";
    EXPECT_EQ(built_with(look, flags), "one\ntable\ntracked\n|one\ntable\nignored\n|");
    folder.write("repo/a.net", "two\n");
    EXPECT_EQ(built_with(look, flags), "two\ntable\ntracked\n|two\ntable\nignored\n|");
    EXPECT_THAT(revisions("--include b.net").err, HasSubstr("cannot include b.net"));
    EXPECT_THAT(revisions("--include ../pool.pgn").err, HasSubstr("below the top"));
}

}  // namespace
}  // namespace assay::testing
