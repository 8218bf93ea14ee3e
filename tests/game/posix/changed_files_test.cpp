#include "../games.hpp"
#include "game/file_guard.hpp"

namespace assay::runner {
namespace {

/// White is a script with a net, both stamped, and is restarted for each game.
class ChangedFiles : public ::testing::Test {
protected:
    /// `prelude` runs before the fake engine starts, with the net's path in $net.
    void install(const std::string& prelude = "", const Flags& flags = {}) {
        job = job_between(Protocol::uci, flags);
        job.rules.restart = true;
        script = "#!/bin/sh\nnet='" + net.string() + "'\n" + prelude + "\nexec '" FAKE_ENGINE "' \"$@\"\n";
        build(script);
        job.seats[0].spec.command = binary;
        job.seats[0].files = {stamp_file(binary), stamp_file(folder.write("net", "weights"))};
    }

    void build(const std::string& content) const {
        permissions(folder.write("engine", content), std::filesystem::perms::owner_all);
    }

    std::string outcome() {
        try {
            return ending_of(runner.play(job).value());
        } catch (const FileChanged& error) {
            return error.what();
        }
    }

    static auto says(const std::filesystem::path& file, const std::string& what) {
        return ::testing::StartsWith(file.string() + " (fake) " + what);
    }

    testing::ScratchFolder folder;
    std::filesystem::path binary = folder / "engine";
    std::filesystem::path net = folder / "net";
    std::string script;
    GameJob job;
    GameRunner runner;
};

TEST_F(ChangedFiles, AreSeenWheneverAProcessStartsUntilTheyAreBack) {
    install();
    EXPECT_EQ(outcome(), full_length);
    remove(binary);
    EXPECT_THAT(outcome(), says(binary, "has gone missing"));
    build(script.substr(0, 12));
    EXPECT_THAT(outcome(), says(binary, "has changed"));
    build(script);
    EXPECT_EQ(outcome(), full_length);

    const auto written = last_write_time(net);
    folder.write("net", "WEIGHTS");
    last_write_time(net, written);
    EXPECT_THAT(outcome(), says(net, "has changed"));
}

TEST_F(ChangedFiles, DoNotConcernAProcessThatIsRunningAlready) {
    install();
    job.rules.restart = false;
    EXPECT_EQ(outcome(), full_length);
    remove(binary);
    EXPECT_EQ(outcome(), full_length);
}

TEST_F(ChangedFiles, AreSeenThoughTheyChangeAfterTheCheck) {
    install("echo more >> \"$net\"");
    EXPECT_THAT(outcome(), says(net, "has changed"));
    install("echo more >> \"$net\"", {"--start=exit"});
    EXPECT_THAT(outcome(), says(net, "has changed"));
}

TEST_F(ChangedFiles, AreSeenUntilANetIsSureToBeLoaded) {
    install(R"(while read -r a; do case $a in go*) echo more >> "$net";; esac; echo "$a"; done | ')" FAKE_ENGINE
            "'; exit");
    EXPECT_THAT(outcome(), says(net, "has changed"));
}

TEST_F(ChangedFiles, AreSeenWhenTheOptionsOfAGameMayLoadANetAgain) {
    install();
    job.rules.restart = false;
    job.seats[0].game_options = {{"Seed", "1", ""}};
    EXPECT_EQ(outcome(), full_length);
    folder.write("net", "other weights");
    EXPECT_THAT(outcome(), says(net, "has changed"));
}

TEST_F(ChangedFiles, AreNoFaultOfAnEngineThatCannotStartYet) {
    install();
    EXPECT_EQ(outcome(), full_length);
    permissions(binary, std::filesystem::perms::owner_read);
    EXPECT_THAT(outcome(), says(binary, "cannot be started"));
}

TEST_F(ChangedFiles, DoNotExcuseAnEngineWhoseFilesAreUntouched) {
    install("", {"--start=exit"});
    EXPECT_THAT(outcome(), ::testing::StartsWith("fault failed_start by White"));
}

}  // namespace
}  // namespace assay::runner
