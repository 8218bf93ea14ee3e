#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "eval/nnue/network.hpp"

namespace assay::nnue {

/// Rows of feature weights: at most one for each square.
struct Rows {
    std::array<const std::int16_t*, 64> rows;
    int count = 0;

    void push(const std::int16_t* row) { rows[count++] = row; }
};

/// The rows that one man's move changes in one half of the hidden layer.
struct MoveRows {
    const std::int16_t* added;
    const std::int16_t* removed;
    /// Zeros if nothing is captured, which costs less than a branch.
    const std::int16_t* captured;
};

/// The loops of inference for one instruction set. Accumulators wrap and the output is exact, so every kernel gives
/// the same bits.
struct Kernel {
    std::string_view name;
    /// to = from + added - removed; `to` may be `from`.
    void (*update)(std::int16_t* to, const std::int16_t* from, const Rows& added, const Rows& removed, int width);
    /// The same for the commonest change, in both halves at once so that their cache misses overlap.
    void (*move)(std::int16_t* to, const std::int16_t* from, const std::array<MoveRows, 2>& halves, int width);
    /// The sum of clamp(x, 0, hidden_one)^2 * weight over both halves of the hidden layer.
    std::int64_t (*output)(const std::int16_t* mover, const std::int16_t* opponent, const std::int16_t* weights,
                           int width);
    /// The same sum over a threat layer.
    std::int32_t (*threats)(const ThreatLayer& layer, const ThreatInputs& inputs, int bucket);
};

/// The kernels that this processor can run: the fastest first, the scalar one last.
[[nodiscard]] std::vector<Kernel> supported_kernels();

#if defined(__x86_64__)
struct X86Features {
    bool avx2 = false;
    bool avx512bw = false;
    bool avx512vbmi2 = false;
};

/// What `supported_kernels` gives on such a processor.
[[nodiscard]] std::vector<Kernel> kernels_for(X86Features processor);
#endif

}  // namespace assay::nnue
