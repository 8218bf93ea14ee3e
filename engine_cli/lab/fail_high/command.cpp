#include "lab/fail_high/command.hpp"

#include <fmt/ostream.h>

#include <iostream>

#include "lab/command/output.hpp"
#include "lab/corpus/games.hpp"
#include "lab/fail_high/collector.hpp"
#include "lab/fail_high/report.hpp"
#include "lab/fail_high/smoothing.hpp"

namespace assay::lab {
namespace {

CollectionPlan collection_plan(const Arguments& arguments) {
    CollectionPlan plan;
    plan.evaluator = Evaluator(network_of(arguments, "net"));
    if (arguments.has("efp")) plan.settings.rules.extended_futility = arguments.integer("efp", 0, 1) == 1;
    if (arguments.has("lmp-dynamic-max")) {
        plan.settings.lmp_dynamic_max = static_cast<Rate>(arguments.integer("lmp-dynamic-max", 0, certain_rate));
    }
    if (arguments.has("depth")) {
        plan.limits.depth = static_cast<int>(arguments.integer("depth", 2, 60));
    } else {
        plan.limits.soft_nodes = arguments.integer("nodes", 100, 1'000'000'000);
    }
    plan.sample_one_in = static_cast<int>(arguments.integer("sample", 1, 10'000));
    plan.stride = static_cast<int>(arguments.integer("stride", 1, 1000));
    plan.seed = seed_of(arguments);
    return plan;
}

/// The table shapes the tree that it is measured in: more pruning raises the rates, which then prune less. So each
/// round takes its own share of the games, under the table of all counts so far. The latest alone would oscillate.
FailHighTable converge(std::span<const ScoredGame> games, std::size_t rounds, CollectionPlan plan, std::size_t threads,
                       std::ostream& progress) {
    FailHighTable table = *plan.settings.fail_high_table;
    plan.settings.fail_high_table = &table;
    rounds = std::min(rounds, games.size());
    FailHighCounts counts;
    for (std::size_t round = 0; round < rounds; ++round) {
        const auto chunk = Chunk::part(round, rounds, games.size()).of(games);
        fmt::print(progress, "round {} of {}: {} games\n", round + 1, rounds, chunk.size());
        counts += collect_fail_highs(chunk, plan, threads);
        table = smooth(counts);
    }
    return table;
}

int measure_fail_highs(const Arguments& arguments) {
    CollectionPlan plan = collection_plan(arguments);
    const auto rounds = arguments.integer("rounds", 0, 100);
    const int margin =
        arguments.has("margin") ? static_cast<int>(arguments.integer("margin", 0, FailHighCounts::widest_gap - 1)) : -1;
    if (rounds == 0 && arguments.has("out")) throw std::runtime_error("--out needs --rounds of 1 or more");
    for (const char* output : {"out", "plot"}) {
        if (arguments.has(output)) check_writable(arguments.text(output), arguments.operands());
    }
    const std::size_t threads = threads_of(arguments);
    const std::vector<ScoredGame> games =
        read_games(sources_without_view(arguments.operands()), arguments.integer("games", 1, 100'000), std::cerr);
    if (rounds > 0 && games.size() < 2) throw std::runtime_error("one game is too few to hold any out");
    const std::size_t held_out = rounds == 0 ? games.size() : (games.size() + 3) / 4;

    FailHighTable table = plan.evaluator.is_neural() ? neural_fail_high_table : classical_fail_high_table;
    plan.settings.fail_high_table = &table;
    if (rounds > 0) table = converge(std::span(games).subspan(held_out), rounds, plan, threads, std::cerr);
    if (arguments.has("out")) write_file(arguments.text("out"), table_source(table));

    fmt::print(std::cerr, "checking on {} held-out games\n", held_out);
    const FailHighCounts counts = collect_fail_highs(std::span(games).first(held_out), plan, threads);
    print_comparison(std::cout, table, counts);
    if (margin >= 0) print_margin(std::cout, counts, margin);
    if (arguments.has("plot")) write_file(arguments.text("plot"), draw_comparison(table, counts));
    return 0;
}

}  // namespace

Command fail_high_command() {
    const runner::FlagGroup options{
        "Options",
        {{"out", "FILE", "Where to write the table that the engine compiles in"},
         {"plot", "FILE", "Where to draw heat maps, as SVG"},
         {"net", "FILE", "Evaluate with this net, not classically"},
         {"rounds", "N", "Shares of the games, each searched under the table so far; 0 only checks the built-in table",
          "6"},
         {"games", "N", "Games, or EPD lines, to read; a quarter are held out", "400"},
         {"stride", "PLIES", "From one searched position of a game to the next", "7"},
         {"nodes", "N", "No iteration starts after this many nodes", "30000"},
         {"depth", "N", "Search to this depth, in place of --nodes"},
         {"sample", "N", "Search one pruned move in N anyway", "8"},
         {"margin", "CP", "Also report the rates that this futility margin implies"},
         {"efp", "0|1", "Search with PruneEFP off or on"},
         {"lmp-dynamic-max", "RATE", "Search with this LMPDynamicMax"},
         seed_flag,
         threads_flag}};
    return {"fail-high",
            "FILE...",
            1,
            runner::any_number,
            "Measure how often quiet moves fail high, over the positions of PGN or EPD files",
            {options},
            measure_fail_highs};
}

}  // namespace assay::lab
