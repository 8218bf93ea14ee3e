#pragma once

#include "eval/nnue/network.hpp"

namespace assay::lab {

/// The widest vector of the instruction set that the build targets.
#if defined(__AVX512F__)
inline constexpr int lane_count = 16;
#elif defined(__AVX__)
inline constexpr int lane_count = 8;
#else
inline constexpr int lane_count = 4;
#endif
using Lanes = float __attribute__((vector_size(lane_count * sizeof(float)), may_alias));

inline constexpr int vectors_in_row = nnue::width_step / lane_count;

/// One row of a slice of hidden units, which stays in registers while it is summed.
struct [[gnu::may_alias]] SliceRow {
    Lanes vectors[vectors_in_row];

    void operator+=(const SliceRow& other) {
        for (int v = 0; v < vectors_in_row; ++v) vectors[v] += other.vectors[v];
    }
    void add(const SliceRow& other, float times) {
        for (int v = 0; v < vectors_in_row; ++v) vectors[v] += times * other.vectors[v];
    }
};

inline SliceRow* rows_at(float* first) {
    return reinterpret_cast<SliceRow*>(first);
}

inline const SliceRow* rows_at(const float* first) {
    return reinterpret_cast<const SliceRow*>(first);
}

/// Keeps the clipped sums in `activations`, and adds their part of the output to `output`.
inline void activate(const SliceRow& sums, const SliceRow& weights, SliceRow& activations, Lanes& output) {
    const Lanes zero{};
    const Lanes one = zero + 1;
    for (int v = 0; v < vectors_in_row; ++v) {
        Lanes clipped = sums.vectors[v];
        clipped = clipped > zero ? clipped : zero;
        clipped = clipped < one ? clipped : one;
        activations.vectors[v] = clipped;
        output += clipped * clipped * weights.vectors[v];
    }
}

/// Turns `activations` into the slopes by the sums that they came from.
inline void differentiate(SliceRow& activations, const SliceRow& weights, float slope, SliceRow& by_weights) {
    for (int v = 0; v < vectors_in_row; ++v) {
        const Lanes clipped = activations.vectors[v];
        const Lanes sloped = slope * clipped;
        by_weights.vectors[v] += sloped * clipped;
        activations.vectors[v] = clipped < 1 ? 2 * sloped * weights.vectors[v] : 0;
    }
}

}  // namespace assay::lab
