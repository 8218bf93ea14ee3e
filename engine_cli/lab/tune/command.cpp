#include "lab/tune/command.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <stdexcept>

#include "lab/command/output.hpp"
#include "lab/corpus/reader.hpp"
#include "lab/tune/components.hpp"
#include "lab/tune/findings.hpp"
#include "lab/tune/fit.hpp"

namespace assay::lab {
namespace {

/// The slope of the new scores on the old ones. The search's margins assume that it stays near 1.
double stretch(std::span<const Sample> samples, const RealWeights& before, const RealWeights& after) {
    double both = 0;
    double old_squared = 0;
    for (const Sample& sample : samples) {
        const double old_score = Prediction(sample, before).score();
        both += old_score * Prediction(sample, after).score();
        old_squared += old_score * old_score;
    }
    return both / old_squared;
}

void report_findings(const SampleSet& samples, const RealWeights& weights, float constant, std::size_t threads,
                     std::ostream& out) {
    const auto error_with = [&](const RealWeights& tried) {
        return mean_error(samples.held_out, tried, constant, threads);
    };
    const RealWeights start = compiled_weights();
    std::vector<Sample> by_result = samples.held_out;
    for (Sample& sample : by_result) sample.target = sample.result;
    const double error = error_with(weights);
    out << fmt::format("Held-out error: {:.6f} before, {:.6f} after; scores are {:.2f} times as large\n",
                       error_with(start), error, stretch(samples.held_out, start, weights));

    out << fmt::format("Against the results alone: {:.6f} before, {:.6f} after\n",
                       mean_error(by_result, start, constant, threads),
                       mean_error(by_result, weights, constant, threads));

    out << "\nFamily      Error without it\n";
    for (std::size_t family = 0; family < classical::family_names.size(); ++family) {
        const double without = error_with(without_family(weights, static_cast<classical::Family>(family)));
        out << fmt::format("{:<12}{:.6f} ({:+.6f})\n", classical::family_names[family], without, without - error);
    }
    out << "\nMost correlated weights\n";
    for (const auto& [first, second, coefficient] : most_correlated(samples.training, 10)) {
        out << fmt::format("{:+.3f}  {} and {}\n", coefficient, weight_name(first), weight_name(second));
    }
    out << '\n' << describe(principal_components(samples.training));
}

int run_tune(const Arguments& arguments) {
    const std::filesystem::path out_path = arguments.text("out");
    const std::filesystem::path tables_path = out_path.string() + ".svg";
    const double held_out_fraction = arguments.number("held-out", 0.001, 0.5);
    const auto score_share = static_cast<float>(arguments.number("score-share", 0, 1));
    const auto horizon = static_cast<int>(arguments.integer("horizon", 0, 10'000));
    FitSettings settings{.scaling_constant = 0,
                         .epochs = static_cast<int>(arguments.integer("epochs", 1, 100'000)),
                         .rate = static_cast<float>(arguments.number("rate", 0.001, 20)),
                         .regularisation = static_cast<float>(arguments.number("regularisation", 0, 1000)),
                         .seed = seed_of(arguments)};
    const std::size_t threads = threads_of(arguments);
    check_writable(out_path, arguments.operands());

    SampleSet samples;
    const std::vector<CorpusSource> files = corpus_sources(arguments.operands(), arguments, std::cerr);
    const CorpusAudit audit =
        read_corpus(files, threads, std::cerr, [&](auto games) { samples.add(games, held_out_fraction, threads); });
    if (samples.training.empty() || samples.held_out.empty()) {
        throw std::runtime_error("too few games to hold some out: give more, or change --held-out");
    }
    RealWeights weights = compiled_weights();
    settings.scaling_constant = fit_scaling_constant(samples.training, weights);
    samples.blend_targets(score_share, horizon);
    std::cout << audit.summary()
              << fmt::format("Fitting {} pairs of weights to {} positions, with {} held out; scaling constant {}\n",
                             classical::weight_count, samples.training.size(), samples.held_out.size(),
                             settings.scaling_constant)
              << std::flush;

    fit_weights(samples.training, weights, settings, threads, [&](int epoch, double error) {
        std::cerr << fmt::format("epoch {}/{}: error {:.6f}, held out {:.6f}\n", epoch, settings.epochs, error,
                                 mean_error(samples.held_out, weights, settings.scaling_constant, threads));
    });
    for (float& weight : weights) weight = std::round(weight);
    write_file(out_path, weights_file(weights));
    write_file(tables_path, draw_weights(weights));
    report_findings(samples, weights, settings.scaling_constant, threads, std::cout);
    std::cout << fmt::format("\nWrote {} and {}. To use the weights, copy them over {} and rebuild.\n",
                             out_path.string(), tables_path.string(), "libengine/eval/classical/weights.inc");
    return 0;
}

}  // namespace

Command tune_command() {
    const runner::FlagGroup options{
        "Options",
        {{"out", "FILE", "The weights; their tables are drawn in FILE.svg", "weights.inc"},
         {"epochs", "N", "Passes over the positions", "16"},
         {"rate", "CP", "The first learning rate", "1"},
         {"score-share", "X", "How much of the target is the search's score, and not the result", "0.7"},
         {"horizon", "PLIES", "In place of the result, the later scores, fading over this many plies; 0: the result",
          "100"},
         {"regularisation", "X", "The pull of each weight towards its present value", "0.0003"},
         {"held-out", "X", "The fraction of games kept for measuring the error", "0.1"},
         scores_flag,
         threads_flag,
         seed_flag}};
    return {"tune",
            "FILE...",
            1,
            runner::any_number,
            "Fit the classical evaluation to games (PGN) or labelled positions (EPD)",
            {options},
            run_tune};
}

}  // namespace assay::lab
