#include "lab/policy/command.hpp"

#include <fmt/ostream.h>

#include <iostream>

#include "lab/command/output.hpp"
#include "lab/optimise/shuffle.hpp"
#include "lab/parallel/parallel_for.hpp"
#include "lab/policy/collector.hpp"
#include "lab/policy/fit.hpp"

namespace assay::lab {
namespace {

/// A round's choices are shuffled together, and take about 1 GB at the default nodes.
constexpr std::size_t games_a_round = 500;
constexpr std::size_t most_held_out = 200;

int fit_policy_net(const Arguments& arguments) {
    const std::string out_path = arguments.required("out");
    check_writable(out_path, arguments.operands());
    const auto network = network_of(arguments, "net");
    const Evaluator evaluator(network ? network : nnue::embedded_network());
    const auto nodes = arguments.integer("nodes", 100, 1'000'000);
    const std::size_t threads = threads_of(arguments);
    Random random(seed_of(arguments));
    std::vector<ScoredGame> games =
        read_games(sources_without_view(arguments.operands()), arguments.integer("games", 2, 1'000'000), std::cerr);
    if (games.size() < 2) throw std::runtime_error("one game is too few to hold any out");
    shuffle(std::span(games), random);

    const std::size_t held_out = std::min((games.size() + 3) / 4, most_held_out);
    const std::vector<Choice> unseen = collect_choices(std::span(games).first(held_out), evaluator, nodes, threads);
    if (unseen.empty())
        throw std::runtime_error("no quiet move was best in the held-out games: give more games or --nodes");

    const auto lessons = std::span(games).subspan(held_out);
    const std::size_t rounds = (lessons.size() + games_a_round - 1) / games_a_round;
    PolicyFit baseline(false);
    PolicyFit fit(true);
    std::size_t learnt = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        std::vector<Choice> choices =
            collect_choices(Chunk::part(round, rounds, lessons.size()).of(lessons), evaluator, nodes, threads);
        shuffle(std::span(choices), random);
        for (std::size_t index = 0; index < choices.size(); ++index) {
            const float rounds_left =
                static_cast<float>(rounds - round) - static_cast<float>(index) / static_cast<float>(choices.size());
            const float pace = std::min(2 * rounds_left / static_cast<float>(rounds), 1.0F);
            baseline.learn(choices[index], pace);
            fit.learn(choices[index], pace);
        }
        learnt += choices.size();
        fmt::print(std::cerr, "round {} of {}: {} nodes learnt\n", round + 1, rounds, learnt);
    }
    const std::unique_ptr<PolicyNet> net = fit.quantised();
    write_file(out_path, std::string_view(reinterpret_cast<const char*>(net.get()), sizeof(PolicyNet)));
    fmt::print(std::cout, "Cross-entropy on {} held-out nodes: {:.4f} without the net, {:.4f} with it\n", unseen.size(),
               baseline.loss(unseen), fit.loss(unseen));
    return 0;
}

}  // namespace

Command policy_command() {
    const runner::FlagGroup options{
        "Options",
        {{"out", "FILE", "Where to write the weights that the engine compiles in (required)"},
         {"net", "FILE", "Evaluate with this net, not the built-in one"},
         {"games", "N", "Games, or EPD lines, to read; a quarter are held out, but at most 200", "10000"},
         {"nodes", "N", "No iteration starts after this many nodes", "2500"},
         seed_flag,
         threads_flag}};
    return {"policy",
            "FILE...",
            1,
            runner::any_number,
            "Fit the policy net to searches of the positions of PGN or EPD files",
            {options},
            fit_policy_net};
}

}  // namespace assay::lab
