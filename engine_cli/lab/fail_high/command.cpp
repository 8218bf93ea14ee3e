#include "lab/fail_high/command.hpp"

#include <fmt/ostream.h>

#include "lab/fail_high/collector.hpp"
#include "lab/fail_high/report.hpp"
#include "lab/fail_high/smoothing.hpp"
#include "lab/files.hpp"
#include "lab/game_files.hpp"

namespace assay::lab {
namespace {

CollectionPlan collection_plan(const Arguments& arguments) {
    CollectionPlan plan;
    plan.evaluator = Evaluator(arguments.network("net"));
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
    plan.seed = arguments.seed();
    return plan;
}

/// The table shapes the tree that it is measured in: more pruning raises the rates, which then prune less. So each
/// round takes its own share of the games, under the table of all counts so far. The latest alone would oscillate.
FailHighTable converge(std::span<const ScoredGame> games, std::size_t rounds, CollectionPlan plan, Team& team,
                       std::ostream& progress) {
    FailHighTable table = *plan.settings.fail_high_table;
    plan.settings.fail_high_table = &table;
    rounds = std::min(rounds, games.size());
    FailHighCounts counts;
    for (std::size_t round = 0; round < rounds; ++round) {
        const auto share = Share::part(round, rounds, games.size()).of(games);
        fmt::print(progress, "round {} of {}: {} games\n", round + 1, rounds, share.size());
        counts += collect_fail_highs(share, plan, team);
        table = smooth(counts);
    }
    return table;
}

void measure_fail_highs(const Arguments& arguments, const Console& console) {
    CollectionPlan plan = collection_plan(arguments);
    const auto rounds = arguments.integer("rounds", 0, 100);
    const int margin =
        arguments.has("margin") ? static_cast<int>(arguments.integer("margin", 0, FailHighCounts::widest_gap - 1)) : -1;
    if (rounds == 0 && arguments.has("out")) throw std::runtime_error("--out needs --rounds of 1 or more");
    for (const char* output : {"out", "plot"}) {
        if (arguments.has(output)) check_writable(arguments.text(output), arguments.operands());
    }
    Team team(arguments.threads());
    const std::vector<ScoredGame> games =
        read_games(arguments.operands(), arguments.integer("games", 1, 100'000), console.progress);
    if (rounds > 0 && games.size() < 2) throw std::runtime_error("one game is too few to hold any out");
    const std::size_t held_out = rounds == 0 ? games.size() : (games.size() + 3) / 4;

    FailHighTable table = plan.evaluator.is_neural() ? neural_fail_high_table : classical_fail_high_table;
    plan.settings.fail_high_table = &table;
    if (rounds > 0) table = converge(std::span(games).subspan(held_out), rounds, plan, team, console.progress);
    if (arguments.has("out")) write_file(arguments.text("out"), table_source(table));

    fmt::print(console.progress, "checking on {} held-out games\n", held_out);
    const FailHighCounts counts = collect_fail_highs(std::span(games).first(held_out), plan, team);
    print_comparison(console.out, table, counts);
    if (margin >= 0) print_margin(console.out, counts, margin);
    if (arguments.has("plot")) write_file(arguments.text("plot"), draw_comparison(table, counts));
}

}  // namespace

Command fail_high_command() {
    return {"fail-high",
            "FILE...",
            "Measure how often quiet moves fail high, over the positions of PGN or EPD files",
            {{"out", "FILE", "", "Where to write the table that the engine compiles in"},
             {"plot", "FILE", "", "Where to draw heat maps, as SVG"},
             {"net", "FILE", "", "Evaluate with this net, not classically"},
             {"rounds", "N", "6",
              "Shares of the games, each searched under the table so far; 0 only checks the built-in table"},
             {"games", "N", "400", "Games, or EPD lines, to read; a quarter are held out"},
             {"stride", "PLIES", "7", "From one searched position of a game to the next"},
             {"nodes", "N", "30000", "No iteration starts after this many nodes"},
             {"depth", "N", "", "Search to this depth, in place of --nodes"},
             {"sample", "N", "8", "Search one pruned move in N anyway"},
             {"margin", "CP", "", "Also report the rates that this futility margin implies"},
             {"efp", "0|1", "", "Search with PruneEFP off or on"},
             {"lmp-dynamic-max", "RATE", "", "Search with this LMPDynamicMax"},
             seed_option(),
             threads_option()},
            measure_fail_highs};
}

}  // namespace assay::lab
