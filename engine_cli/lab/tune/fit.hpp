#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "lab/parallel/parallel_for.hpp"
#include "lab/tune/model.hpp"

namespace assay::lab {

struct FitSettings {
    float scaling_constant;
    int epochs;
    float rate;  ///< The largest step, in centipawns.
    /// The cost of moving one weight by one centipawn, against the summed squared error: the fewer positions show a
    /// weight, the closer it stays to where it started.
    float regularisation;
    std::uint64_t seed;
};

/// The scaling constant with which these weights predict the results best.
[[nodiscard]] float fit_scaling_constant(std::span<const Sample> samples, const RealWeights& weights);

/// The mean squared difference between the expected result and the target.
[[nodiscard]] double mean_error(std::span<const Sample> samples, const RealWeights& weights, float scaling_constant,
                                std::size_t threads);

/// Improves `weights` by Adam on mini-batches, shuffling the samples. Reports each epoch's number and mean error.
void fit_weights(std::span<Sample> samples, RealWeights& weights, const FitSettings& settings, std::size_t threads,
                 const std::function<void(int, double)>& after_epoch);

}  // namespace assay::lab
