#include "lab/tune/fit.hpp"

#include <algorithm>
#include <numeric>

#include "lab/optimise/adam.hpp"
#include "lab/optimise/shuffle.hpp"
#include "lab/optimise/targets.hpp"

namespace assay::lab {
namespace {

/// Shuffled samples point all over memory, so their traces are fetched ahead.
void prefetch_trace(std::span<const Sample> samples, std::size_t index) {
    if (index >= samples.size()) return;
    constexpr int usages_in_line = 64 / sizeof(Usage);
    const Sample& sample = samples[index];
    for (int i = 0; i < sample.bounds.back(); i += usages_in_line) __builtin_prefetch(sample.usages + i);
}

/// The summed squared error; its gradient too, if there is somewhere to add it.
double summed_error(std::span<const Sample> samples, const RealWeights& weights, float constant,
                    RealWeights* gradient) {
    double sum = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        prefetch_trace(samples, i + 4);
        const Prediction prediction(samples[i], weights);
        const float expected = sigmoid(prediction.score() / constant);
        const float miss = expected - samples[i].target;
        sum += miss * miss;
        if (gradient) prediction.add_gradient(2 * miss * expected * (1 - expected) / constant, *gradient);
    }
    return sum;
}

}  // namespace

float fit_scaling_constant(std::span<const Sample> samples, const RealWeights& weights) {
    std::vector<ScoredResult> observations;
    observations.reserve(samples.size());
    for (const Sample& sample : samples) observations.push_back({Prediction(sample, weights).score(), sample.result});
    return fit_scaling_constant(observations);
}

double mean_error(std::span<const Sample> samples, const RealWeights& weights, float scaling_constant,
                  std::size_t threads) {
    std::vector<double> sums(threads);
    parallel_for(threads, samples.size(), [&](Chunk chunk) {
        sums[chunk.index] = summed_error(chunk.of(samples), weights, scaling_constant, nullptr);
    });
    return std::reduce(sums.begin(), sums.end()) / static_cast<double>(samples.size());
}

void fit_weights(std::span<Sample> samples, RealWeights& weights, const FitSettings& settings, std::size_t threads,
                 const std::function<void(int, double)>& after_epoch) {
    const RealWeights start = weights;
    const std::size_t batches = std::max(std::min<std::size_t>(samples.size(), 128), samples.size() / 8192);
    const float pull = 2 * settings.regularisation / static_cast<float>(batches);
    std::vector<RealWeights> gradients(threads, RealWeights(weights.size()));
    RealWeights gradient(weights.size());
    Adam adam(weights.size());
    Random random(settings.seed);

    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        shuffle(samples, random);
        std::vector<double> errors(threads);
        for (std::size_t b = 0; b < batches; ++b) {
            const auto batch = Chunk::part(b, batches, samples.size()).of(samples);
            parallel_for(threads, batch.size(), [&](Chunk chunk) {
                RealWeights& own = gradients[chunk.index];
                std::ranges::fill(own, 0.0F);
                errors[chunk.index] += summed_error(chunk.of(batch), weights, settings.scaling_constant, &own);
            });
            for (std::size_t i = 0; i < weights.size(); ++i) {
                gradient[i] = pull * (weights[i] - start[i]);
                for (const RealWeights& own : gradients) gradient[i] += own[i];
            }
            const double progress = (epoch + static_cast<double>(b) / static_cast<double>(batches)) / settings.epochs;
            adam.advance(annealed(settings.rate, progress));
            adam.apply(weights, gradient);
        }
        after_epoch(epoch + 1, std::reduce(errors.begin(), errors.end()) / static_cast<double>(samples.size()));
    }
}

}  // namespace assay::lab
