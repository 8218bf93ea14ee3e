#include "lab/pool/command.hpp"

#include <fmt/ostream.h>

#include <unordered_set>

#include "lab/files.hpp"
#include "lab/pool/pool_maker.hpp"
#include "lab/team.hpp"
#include "notation/pgn.hpp"

namespace assay::lab {
namespace {

std::string opening_pgn(const Game& line, std::size_t number) {
    PgnGame game;
    game.tags = {{"Event", "Assay opening pool"}, {"Round", std::to_string(number)}};
    for (const Move move : line.moves()) game.moves.push_back({move, {}});
    return to_pgn(game);
}

void make_pool(const Arguments& arguments, const Console& console) {
    constexpr std::size_t batch_size = 200;
    const auto wanted = static_cast<std::size_t>(arguments.integer("lines", 1, 10'000'000));
    const PoolRecipe recipe{static_cast<int>(arguments.integer("plies", 1, 100)),
                            static_cast<int>(arguments.integer("depth", 1, 40)),
                            static_cast<Score>(arguments.integer("slack", 0, 1000)),
                            static_cast<Score>(arguments.integer("balance", 0, 1000)),
                            static_cast<std::uint64_t>(arguments.integer("verify", 1, 1'000'000'000))};
    const std::string& path = arguments.text("out");
    check_writable(path, {});
    Team team(arguments.threads());
    Random seeds(arguments.seed());

    std::unordered_set<Key> ends;
    std::string pgn;
    while (ends.size() < wanted) {
        std::vector<std::uint64_t> batch(std::min(batch_size, 2 * (wanted - ends.size()) + 20));
        for (std::uint64_t& seed : batch) seed = seeds.next();
        std::vector<std::optional<Game>> lines(batch.size());
        team.share(batch.size(), [&](Share share) {
            PoolMaker maker(recipe);
            for (std::size_t index = share.begin; index < share.end; ++index) lines[index] = maker.line(batch[index]);
        });
        const std::size_t before = ends.size();
        for (const std::optional<Game>& line : lines) {
            if (line && ends.size() < wanted && ends.insert(line->position().key()).second) {
                pgn += opening_pgn(*line, ends.size());
            }
        }
        if (ends.size() == before) break;
        fmt::print(console.progress, "{} of {} lines\n", ends.size(), wanted);
    }
    if (!ends.empty()) write_file(path, pgn);
    if (ends.size() < wanted) {
        throw std::runtime_error(
            fmt::format("only {} distinct lines were found: raise --plies, --slack or --balance", ends.size()));
    }
    fmt::print(console.out, "{} lines written to {}\n", wanted, path);
}

}  // namespace

Command pool_command() {
    return {"pool",
            "",
            "Make a pool of distinct, roughly level openings",
            {{"out", "FILE", "", "The PGN file to write"},
             {"lines", "N", "12000", "Lines, each ending in a position of its own"},
             {"plies", "N", "20", "The length of a line"},
             {"depth", "N", "5", "Depth of the search that offers the moves"},
             {"slack", "CP", "20", "How much worse than the best a move may be"},
             {"balance", "CP", "70", "How far from level a line may stray"},
             {"verify", "NODES", "15000", "Size of the search that checks the end of a line"},
             seed_option(),
             threads_option()},
            make_pool};
}

}  // namespace assay::lab
