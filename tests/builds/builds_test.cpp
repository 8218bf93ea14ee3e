#include <gmock/gmock.h>

#include "builds/bench.hpp"
#include "builds/build_cache.hpp"
#include "support/git_shell.hpp"

namespace assay::testing {
namespace {

using namespace runner;
using ::testing::ElementsAre;

/// The branches ideas/a and ideas/clash change the same line, and ideas/deep/b another.
class Branches : public ::testing::Test {
protected:
    Branches() {
        std::filesystem::create_directory(folder / "repo");
        shell(R"(git init -q -b main; seq 9 > file; commit; git tag v1
            change() { git checkout -q -b $1 main; seq 9 | sed "$2" > file; commit; }
            change ideas/deep/b s/9/b/; change ideas/a s/1/a/; change ideas/clash s/1/c/
            git checkout -q --detach main)");
        std::filesystem::current_path(folder / "repo");
        repository.emplace(folder / "cache");
    }
    ~Branches() override { std::filesystem::current_path(start_); }

    std::string shell(const std::string& script) const { return git_shell(folder / "repo", script); }

    [[nodiscard]] std::optional<Revision> merged(const std::vector<std::string>& names) const {
        std::vector<Revision> branches;
        branches.reserve(names.size());
        for (const std::string& name : names) branches.push_back(repository->commit(name));
        return repository->merge(repository->commit("main"), branches);
    }

    ScratchFolder folder;
    std::optional<Repository> repository;

private:
    std::filesystem::path start_ = std::filesystem::current_path();
};

TEST_F(Branches, APatternGivesSortedNamesAndANameGivesItself) {
    EXPECT_THAT(repository->branches("ideas/*"), ElementsAre("ideas/a", "ideas/clash", "ideas/deep/b"));
    EXPECT_THAT(repository->branches("*"), ElementsAre("ideas/a", "ideas/clash", "ideas/deep/b", "main"));
    shell("git update-ref refs/remotes/far/x main; git symbolic-ref refs/remotes/far/HEAD refs/remotes/far/x");
    EXPECT_THAT(repository->branches("far/*"), ElementsAre("far/x"));
    EXPECT_THAT(repository->branches("v?"), ElementsAre("v1"));
    for (const std::string& name : {std::string("v1"), std::string("ideas/a"), repository->commit("main").commit}) {
        EXPECT_THAT(repository->branches(name), ElementsAre(name));
    }
    for (const char* none : {"plans/*", "ideas", "--delete"}) {
        EXPECT_THROW(std::ignore = repository->branches(none), std::runtime_error) << none;
    }
}

TEST_F(Branches, AMergeIsTheSameEveryTimeAndWritesNothing) {
    const std::string before = shell(list_all_files);
    const std::string tree = merged({"ideas/a", "ideas/deep/b"}).value().tree;
    EXPECT_FALSE(merged({"ideas/a", "ideas/deep/b", "ideas/clash"}));
    EXPECT_FALSE(merged({}).value().has_changes);

    const std::string stored = repository->commit("ideas/a").commit;
    repository.emplace(folder / "cache");
    const Revision again = merged({stored, "ideas/deep/b"}).value();
    EXPECT_EQ(again.tree, tree);
    const Build build = BuildCache(*repository, {"cp file engine", "engine"}).build(again);
    EXPECT_EQ(read_file(build.binary), "a\n2\n3\n4\n5\n6\n7\n8\nb\n");
    EXPECT_EQ(shell(list_all_files), before);
}

TEST_F(Branches, TheWorkingTreeCanBeTheBase) {
    shell("seq 9 | sed s/5/w/ > file");
    const std::vector<Revision> branches{repository->commit("ideas/a")};
    const Revision both = repository->merge(repository->working_tree(), branches).value();
    const Build build = BuildCache(*repository, {"cp file engine", "engine"}).build(both);
    EXPECT_EQ(read_file(build.binary), "a\n2\n3\n4\nw\n6\n7\n8\n9\n");
}

TEST_F(Branches, ABuildIsMadeOnceAndBenchedOnlyOnRequest) {
    const BuildCache cache(
        *repository,
        {R"(printf '#!/bin/sh\necho >> ../../benches; echo 7 nodes' > engine; chmod +x engine)", "engine"});
    const Revision main = repository->commit("main");
    EXPECT_FALSE(cache.find(main));
    int builds = 0;
    for (int time = 0; time < 2; ++time) std::ignore = cache.build(main, [&](const auto& /*log*/) { ++builds; });
    EXPECT_EQ(builds, 1);
    EXPECT_EQ(read_file(folder / "benches"), "");
    for (int time = 0; time < 2; ++time) EXPECT_EQ(bench_of(cache.find(main).value()), 7U);
    EXPECT_EQ(read_file(folder / "benches"), "\n");
}

TEST_F(Branches, AFailedBuildCarriesItsLog) {
    const BuildCache cache(*repository, {"echo one; echo two >&2; touch engine; exit 3", "engine"});
    try {
        std::ignore = cache.build(repository->commit("main"));
        ADD_FAILURE() << "it was built";
    } catch (const BuildError& error) {
        EXPECT_THAT(error.last_lines, ElementsAre("one", "two"));
        EXPECT_EQ(read_file(error.log), "one\ntwo\n");
    }
    EXPECT_FALSE(cache.find(repository->commit("main")));
}

}  // namespace
}  // namespace assay::testing
