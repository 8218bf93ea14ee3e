#include "lab/speed/command.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iostream>

#include "board/movegen.hpp"
#include "eval/evaluator.hpp"
#include "lab/optimise/shuffle.hpp"
#include "lab/train/trainer.hpp"

namespace assay::lab {
namespace {

/// A position followed by those that its moves lead to, as the leaves of a search are.
using Siblings = std::vector<Position>;

std::vector<Siblings> random_leaves() {
    constexpr int games = 4;
    constexpr int plies = 60;
    Random random(1);
    std::vector<Siblings> leaves;
    for (int game = 0; game < games; ++game) {
        Position position;
        for (int ply = 0; ply < plies && has_legal_move(position); ++ply) {
            Siblings& siblings = leaves.emplace_back(1, position);
            for (const Move move : legal_moves(position)) siblings.push_back(position.after(move));
            position = siblings[1 + random.below(siblings.size() - 1)];
        }
    }
    return leaves;
}

/// Repeats `work`, which does `count` things, for the given time. Returns things a second.
double rate_of(double seconds, std::size_t count, const auto& work) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    double done = 0;
    std::chrono::duration<double> elapsed{};
    for (; elapsed.count() < seconds; elapsed = Clock::now() - start) {
        work();
        done += static_cast<double>(count);
    }
    return done / elapsed.count();
}

void evaluate_leaves(Evaluator& evaluator, const std::vector<Siblings>& leaves) {
    [[maybe_unused]] volatile Score sink = 0;
    for (const Siblings& siblings : leaves) {
        sink = evaluator.evaluate(siblings.front());
        for (const Position& child : std::span(siblings).subspan(1)) {
            evaluator.push();
            sink = evaluator.evaluate(child);
            evaluator.pop();
        }
    }
}

int run_speed(const Arguments& arguments) {
    const double seconds = arguments.number("seconds", 0.001, 3600);
    const auto width = static_cast<int>(arguments.integer("width", nnue::width_step, nnue::max_width));
    const auto king_buckets =
        nnue::KingBuckets::standard(static_cast<int>(arguments.integer("king-buckets", 1, nnue::max_king_buckets)));
    // The time that a net takes does not depend on its weights.
    const auto network = std::make_shared<nnue::Network>(width, king_buckets);
    network->scale = 200;
    if (arguments.has("threats")) network->threats.emplace();
    const std::size_t threads = threads_of(arguments);
    const std::vector<Siblings> leaves = random_leaves();
    std::vector<Record> records;
    for (const Siblings& siblings : leaves) {
        for (const Position& position : siblings) records.emplace_back(position, 0, records.size() % 3);
    }
    const auto evaluations_by = [&](Evaluator evaluator) {
        return rate_of(seconds, records.size(), [&] { evaluate_leaves(evaluator, leaves); });
    };

    std::cout << fmt::format("classical evaluation: {:.0f} evaluations/s\n", evaluations_by(Evaluator()));
    const std::vector<nnue::Kernel> kernels = nnue::supported_kernels();
    double scalar = 0;
    for (auto kernel = kernels.rbegin(); kernel != kernels.rend(); ++kernel) {
        const double rate = evaluations_by(Evaluator(network, *kernel));
        if (kernel == kernels.rbegin()) scalar = rate;
        std::cout << fmt::format("{} kernel, width {}: {:.0f} evaluations/s, {:.1f} times scalar\n", kernel->name,
                                 width, rate, rate / scalar);
    }

    Random random(1);
    shuffle(std::span(records), random);
    // There are fewer leaves than the largest batch has positions.
    const std::size_t distinct = records.size();
    records.resize(arguments.integer("batch", 1, 1 << 20));
    for (std::size_t index = distinct; index < records.size(); ++index) records[index] = records[index - distinct];
    std::optional<ThreatSettings> threats;
    if (network->threats) threats = {Standardiser(records), 1};
    Trainer trainer({.width = width,
                     .scale = network->scale,
                     .score_share = 0.5F,
                     .weight_decay = 0.01F,
                     .seed = 1,
                     .king_buckets = king_buckets,
                     .threats = threats},
                    threads);
    std::cout << fmt::format("trainer, width {}, {} threads: {:.0f} positions/s\n", width, threads,
                             rate_of(seconds, records.size(), [&] { trainer.step(records, 1e-5F); }));
    return 0;
}

}  // namespace

Command speed_command() {
    const runner::FlagGroup options{"Options",
                                    {{"width", "N", "Hidden units for each side, a multiple of 32", "128"},
                                     {"king-buckets", "N", "Sets of input weights: 1, 2, 4, 8 or 16", "1"},
                                     {"threats", "", "With a threat layer"},
                                     {"batch", "N", "Positions in a step of the trainer", "4096"},
                                     {"seconds", "X", "Time for each measurement", "0.5"},
                                     threads_flag}};
    return {"speed",   "",       0, 0, "Time the classical evaluation, each kernel of the net, and the trainer",
            {options}, run_speed};
}

}  // namespace assay::lab
