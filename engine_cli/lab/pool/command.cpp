#include "lab/pool/command.hpp"

#include <fmt/ostream.h>

#include <iostream>
#include <ranges>
#include <unordered_set>

#include "lab/command/output.hpp"
#include "lab/parallel/parallel_for.hpp"
#include "lab/pool/pool_maker.hpp"
#include "notation/pgn.hpp"

namespace assay::lab {
namespace {

std::string opening_pgn(const Game& line, std::size_t number) {
    PgnGame game;
    game.tags = {{"Event", "Assay opening pool"}, {"Round", std::to_string(number)}};
    for (const Move move : line.moves()) game.moves.push_back({move, {}});
    return to_pgn(game);
}

std::optional<Advantage> advantage_of(const Arguments& arguments) {
    if (!arguments.has("advantage")) {
        if (arguments.has("siblings")) throw arguments.refusal("siblings", "needs --advantage");
        return std::nullopt;
    }
    const auto [least, most] = arguments.range("advantage", 1000);
    return Advantage{least, most};
}

PoolRecipe recipe_of(const Arguments& arguments) {
    return {arguments.small_integer("plies", 1, 100),
            arguments.small_integer("depth", 1, 40),
            arguments.small_integer("slack", 0, 1000),
            arguments.small_integer("balance", 0, 1000),
            static_cast<std::uint64_t>(arguments.integer("verify", 1, 1'000'000'000)),
            advantage_of(arguments),
            static_cast<std::size_t>(arguments.integer("siblings", 1, 100)),
            network_of(arguments, "net")};
}

int make_pool(const Arguments& arguments) {
    constexpr std::size_t batch_size = 200;
    const auto wanted = static_cast<std::size_t>(arguments.integer("lines", 1, 10'000'000));
    const PoolRecipe recipe = recipe_of(arguments);
    const std::string path = arguments.required("out");
    check_writable(path, {});
    const std::size_t threads = threads_of(arguments);
    Random seeds(seed_of(arguments));

    std::unordered_set<Key> ends;
    std::string pgn;
    while (ends.size() < wanted) {
        std::vector<std::uint64_t> batch(std::min(batch_size, 2 * (wanted - ends.size()) + 20));
        for (std::uint64_t& seed : batch) seed = seeds.next();
        std::vector<std::vector<Game>> families(batch.size());
        parallel_for(threads, batch.size(), [&](Chunk chunk) {
            PoolMaker maker(recipe);
            for (std::size_t index = chunk.begin; index < chunk.end; ++index)
                families[index] = maker.lines(batch[index]);
        });
        const std::size_t before = ends.size();
        for (const Game& line : std::views::join(families)) {
            if (ends.size() < wanted && ends.insert(line.position().key()).second) {
                pgn += opening_pgn(line, ends.size());
            }
        }
        if (ends.size() == before) break;
        fmt::print(std::cerr, "{} of {} lines\n", ends.size(), wanted);
    }
    if (!ends.empty()) write_file(path, pgn);
    if (ends.size() < wanted) {
        throw std::runtime_error(
            fmt::format("only {} distinct lines were found: raise --plies, --slack or --balance", ends.size()));
    }
    fmt::print(std::cout, "{} lines written to {}\n", wanted, path);
    return 0;
}

}  // namespace

Command pool_command() {
    const runner::FlagGroup options{
        "Options",
        {{"out", "FILE", "The PGN file to write"},
         {"lines", "N", "Lines, each ending in a position of its own", "12000"},
         {"plies", "N", "The length of a line", "20"},
         {"depth", "N", "Depth of the search that offers the moves", "5"},
         {"slack", "CP", "How much worse than the best a move may be", "20"},
         {"balance", "CP", "How far from level a line may stray", "70"},
         {"verify", "NODES", "Size of the search that checks the end of a line", "15000"},
         {"advantage", "MIN-MAX", "Unbalanced lines: at the end, the side to move leads by this many centipawns"},
         {"siblings", "N", "The most unbalanced lines that differ in the last move alone", "3"},
         {"net", "FILE", "Search with this net (default: the classical evaluation)"},
         seed_flag,
         threads_flag}};
    return {"pool", "", 0, 0, "Make a pool of distinct openings, level or unbalanced", {options}, make_pool};
}

}  // namespace assay::lab
