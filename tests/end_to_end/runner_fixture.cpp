#include "end_to_end/runner_fixture.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "board/movegen.hpp"
#include "board/random.hpp"
#include "notation/coordinates.hpp"
#include "support/processes.hpp"
#include "support/text_file.hpp"

namespace assay::testing {

std::string Outcome::operator[](const std::string& key) const {
    std::istringstream words(out);
    for (std::string word; words >> word;) {
        if (word.starts_with(key + "=")) return word.substr(key.size() + 1);
    }
    return {};
}

int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

std::string verdict_lines(const Outcome& outcome) {
    return outcome.out.substr(0, outcome.out.find("CANDIDATE_STATS"));
}

Runner::Runner() {
    pool("pool.pgn", 150);
    engine("weak", {"--resign-at=500"});
    engine("strong", {"--resign-at=500", "--strength=100"});
}

Runner::~Runner() {
    for (const int id : running_) {
        ::kill(id, SIGKILL);
        ::waitpid(id, nullptr, 0);
    }
}

void Runner::engine(const std::string& name, const std::vector<std::string>& flags) const {
    std::string args;
    for (const std::string& flag : flags) args += (args.empty() ? "\"" : ", \"") + flag + '"';
    folder.write(name + ".json", R"({"command": ")" FAKE_ENGINE R"(", "args": [)" + args + "]}");
}

void Runner::pool(const std::string& name, int games) const {
    Random random(1);
    std::string text;
    for (int count = 0; count < games; ++count) {
        PgnGame game;
        for (Position position; game.moves.size() < 12 && has_legal_move(position);
             position.play(game.moves.back().move)) {
            const MoveList moves = legal_moves(position);
            game.moves.push_back({moves[random.below(moves.size())], ""});
        }
        text += to_pgn(game);
    }
    folder.write(name, text);
}

int Runner::start(const std::string& arguments, const std::string& prefix) {
    const std::string command =
        "cd '" + folder.path().string() + "'; exec >$$.out 2>$$.err; " + prefix + " '" MATCHRUNNER "' " + arguments;
    const int id = ::fork();
    if (id < 0) throw std::runtime_error("cannot fork");
    if (id == 0) {
        ::execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        ::_exit(127);
    }
    running_.push_back(id);
    return id;
}

Outcome Runner::finish(int id) {
    int status = 0;
    ::waitpid(id, &status, 0);
    std::erase(running_, id);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(std::to_string(id) + ".out"),
            read(std::to_string(id) + ".err")};
}

std::string Runner::playing(const std::string& arguments) {
    std::string all = arguments;
    for (const std::string usual : {"--pgn pool.pgn", "--opening-seed 1", "--workers 2"}) {
        if (arguments.find(usual.substr(0, usual.find(' ') + 1)) == std::string::npos) all += " " + usual;
    }
    return all;
}

void Runner::expect_refusal(const std::string& arguments, const std::string& cause, const std::string& prefix) {
    const Outcome outcome = run(arguments, prefix);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_THAT(outcome.err, ::testing::AllOf(HasSubstr("error: "), HasSubstr(cause))) << arguments;
}

std::vector<PgnGame> Runner::games(const std::string& name) const {
    std::vector<PgnGame> all;
    PgnReader reader(runner::open_text(folder / name));
    for (PgnGame game; reader.next(game);) {
        EXPECT_TRUE(game.is_terminated && !game.error) << name << ":" << game.line;
        all.push_back(game);
    }
    return all;
}

std::vector<std::string> Runner::transcript(const std::string& name) const {
    std::vector<std::string> lines;
    for (const PgnGame& game : games(name)) {
        std::ostringstream line;
        line << game.tag("Round") << ' ' << game.tag("White") << ' ' << to_string(game.result);
        for (const PgnMove& move : game.moves)
            line << ' ' << to_coordinates(move.move, CastlingStyle::standard) << move.comment;
        lines.push_back(line.str());
    }
    return lines;
}

void Runner::wait_for_games(const std::string& run_folder, int count) const {
    ASSERT_TRUE(comes_true([&] { return occurrences(read(run_folder + "/journal.jsonl"), "\n") > count; }));
}

std::vector<int> Runner::engine_ids(const std::string& log) const {
    std::vector<int> ids;
    std::istringstream words(read(log));
    for (std::string word; words >> word;) {
        if (word == "started") words >> ids.emplace_back();
    }
    return ids;
}

}  // namespace assay::testing
