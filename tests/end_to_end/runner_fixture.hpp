#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "notation/pgn.hpp"
#include "support/scratch_folder.hpp"

namespace assay::testing {

using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

struct Outcome {
    int status = -1;  ///< 128 plus the signal, if it was killed.
    std::string out;
    std::string err;

    /// What follows "KEY=" on stdout, up to the next blank; empty if there is no such key.
    [[nodiscard]] std::string operator[](const std::string& key) const;
};

/// Runs the real matchrunner in a scratch folder, which holds pool.pgn and the engines weak.json and strong.json.
class Runner : public ::testing::Test {
protected:
    Runner();
    ~Runner() override;

    /// Writes NAME.json: the fake engine with these flags.
    void engine(const std::string& name, const std::vector<std::string>& flags) const;
    /// Writes a pool of random games, twelve plies each.
    void pool(const std::string& name, int games) const;

    /// `arguments` are for a shell, and `prefix` comes before the program.
    [[nodiscard]] int start(const std::string& arguments, const std::string& prefix = "exec");
    [[nodiscard]] Outcome finish(int id);
    Outcome run(const std::string& arguments, const std::string& prefix = "exec") {
        return finish(start(arguments, prefix));
    }
    /// With the pool, one seed and two workers, unless the arguments say otherwise.
    [[nodiscard]] static std::string playing(const std::string& arguments);
    Outcome play(const std::string& arguments) { return run(playing(arguments)); }
    /// The arguments must give exit status 2, no output and an error that holds `cause`.
    void expect_refusal(const std::string& arguments, const std::string& cause, const std::string& prefix = "exec");

    [[nodiscard]] std::string read(const std::string& name) const { return read_file(folder / name); }
    [[nodiscard]] std::vector<PgnGame> games(const std::string& name) const;
    /// The rounds, players, moves and results: what must not depend on how the run was played.
    [[nodiscard]] std::vector<std::string> transcript(const std::string& name) const;
    void wait_for_games(const std::string& run_folder, int count) const;
    /// Of every fake engine that was given this --log.
    [[nodiscard]] std::vector<int> engine_ids(const std::string& log) const;

    ScratchFolder folder;

private:
    std::vector<int> running_;
};

[[nodiscard]] int occurrences(const std::string& text, const std::string& part);
/// The summary without the speeds, which differ from run to run.
[[nodiscard]] std::string verdict_lines(const Outcome& outcome);

}  // namespace assay::testing
