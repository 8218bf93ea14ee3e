#include "lab/suites/command.hpp"

#include <fmt/ostream.h>

#include <iostream>
#include <unordered_set>

#include "lab/command/output.hpp"
#include "lab/corpus/games.hpp"
#include "lab/parallel/parallel_for.hpp"
#include "lab/suites/miner.hpp"
#include "notation/epd.hpp"
#include "notation/san.hpp"

namespace assay::lab {
namespace {

class Suites {
public:
    explicit Suites(std::size_t size) : size_(size) {}

    [[nodiscard]] bool wants(const Puzzle& puzzle) const {
        return count(index_of(puzzle.grade)) < size_ && !keys_.contains(puzzle.position.key());
    }
    [[nodiscard]] std::size_t count(int grade) const { return puzzles_[grade].size(); }
    [[nodiscard]] bool is_full() const { return keys_.size() == puzzles_.size() * size_; }

    void offer(const Puzzle& puzzle) {
        if (!wants(puzzle)) return;
        keys_.insert(puzzle.position.key());
        puzzles_[index_of(puzzle.grade)].push_back(puzzle);
    }

    void write(const std::filesystem::path& folder) const {
        for (std::size_t grade = 0; grade < puzzles_.size(); ++grade) {
            std::string text;
            int number = 0;
            for (const Puzzle& puzzle : puzzles_[grade]) {
                text += to_epd({puzzle.position,
                                {{"bm", {to_san(puzzle.position, puzzle.best_move)}},
                                 {"id", {fmt::format("{}.{:03}", suite_names[grade], ++number)}},
                                 {"c0", {fmt::format("found at depth {}", puzzle.solved_depth)}}}});
                text += '\n';
            }
            write_file(folder / fmt::format("{}.epd", suite_names[grade]), text);
        }
    }

private:
    std::size_t size_;
    std::array<std::vector<Puzzle>, suite_names.size()> puzzles_;
    std::unordered_set<Key> keys_;
};

/// One at most, since a game's puzzles share their idea.
std::optional<Puzzle> mine_game(const ScoredGame& game, const Suites& suites, PuzzleMiner& miner) {
    const auto is_wanted = [&](const Puzzle& puzzle) { return suites.wants(puzzle); };
    for (const Position& position : miner.turning_points(game)) {
        const std::optional<Puzzle> puzzle = miner.screen(position, is_wanted);
        if (puzzle && miner.verify(*puzzle)) return puzzle;
    }
    return std::nullopt;
}

int mine_suites(const Arguments& arguments) {
    constexpr std::size_t batch_size = 32;
    const MiningPlan plan{Evaluator(network_of(arguments, "net")),
                          static_cast<std::uint64_t>(arguments.integer("screen", 100, 1'000'000'000)),
                          static_cast<std::uint64_t>(arguments.integer("verify", 100, 100'000'000'000)),
                          static_cast<Score>(arguments.integer("margin", 1, 1000))};
    const std::string folder = arguments.required("out");
    Suites suites(arguments.integer("size", 1, 100'000));
    const std::size_t threads = threads_of(arguments);
    const std::vector<ScoredGame> games = read_games(corpus_sources(arguments.operands(), arguments, std::cerr),
                                                     arguments.integer("games", 1, 100'000), std::cerr);

    for (std::size_t first = 0; first < games.size() && !suites.is_full(); first += batch_size) {
        std::vector<std::optional<Puzzle>> found(std::min(batch_size, games.size() - first));
        parallel_for(threads, found.size(), [&](Chunk chunk) {
            PuzzleMiner miner(plan);
            for (std::size_t index = chunk.begin; index < chunk.end; ++index) {
                found[index] = mine_game(games[first + index], suites, miner);
            }
        });
        for (const std::optional<Puzzle>& puzzle : found) {
            if (puzzle) suites.offer(*puzzle);
        }
        suites.write(folder);
        fmt::print(std::cerr, "{} games: {} ringers, {} confident, {} hard\n", first + found.size(), suites.count(0),
                   suites.count(1), suites.count(2));
    }
    fmt::print(std::cout, "RINGERS={} CONFIDENT={} HARD={}\n", suites.count(0), suites.count(1), suites.count(2));
    if (!suites.is_full())
        throw std::runtime_error("the games ran out before the suites were full; what was found is in " + folder);
    return 0;
}

}  // namespace

Command suites_command() {
    const runner::FlagGroup options{
        "Options",
        {{"out", "DIR", "Where to write the three EPD files"},
         {"size", "N", "Positions in each suite", "100"},
         {"games", "N", "The most games to read", "20000"},
         {"net", "FILE", "Evaluate with this net, not classically"},
         {"screen", "NODES", "Size of the search that finds and grades a position", "100000"},
         {"verify", "NODES", "Size of the search that confirms it", "1500000"},
         {"margin", "CP", "How far the best move must stand above the next", "50"},
         scores_flag,
         threads_flag}};
    return {"suites",  "FILE...",  1, runner::any_number, "Mine the suites ringers, confident and hard from games",
            {options}, mine_suites};
}

}  // namespace assay::lab
