#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace assay::lab {

/// A learning rate that falls along half a cosine, from `peak` at `progress` 0 to a hundredth of it at 1.
[[nodiscard]] float annealed(float peak, double progress);

/// The Adam optimiser; with a weight decay, AdamW.
struct Adam {
    explicit Adam(std::size_t size) : mean(size), mean_square(size) {}

    /// Begins a step, which `apply` then carries out.
    void advance(float rate, float weight_decay = 0);
    /// Updates a stretch of the parameters, which starts at number `first`. Threads may do separate stretches at once.
    void apply(std::span<float> parameters, std::span<const float> gradient, std::size_t first = 0);

    std::vector<float> mean;
    std::vector<float> mean_square;
    std::uint64_t steps = 0;

private:
    float step_size_ = 0;
    float shrink_ = 1;
};

}  // namespace assay::lab
