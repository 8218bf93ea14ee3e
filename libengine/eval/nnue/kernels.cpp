#include "eval/nnue/kernels.hpp"

#include <algorithm>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace assay::nnue {
namespace {

using std::int16_t;
using std::int32_t;
using std::int64_t;

/// A step of the output layer adds four products to each 32-bit lane, and this many steps cannot overflow it.
constexpr int steps_in_32_bits = 64;
static_assert(int64_t{steps_in_32_bits} * 4 * hidden_one * hidden_one * max_output_weight <= INT32_MAX);

// These are written on the compiler's own vector types, and become the instructions of the kernel that inlines them.

/// Sums `Block` vectors at a time, from unit `first` on, while they stay in registers. Returns the first unit left
/// over.
template <class Vector, int Block>
[[gnu::always_inline]] inline int apply_rows(int16_t* to, const int16_t* from, const Rows& added, const Rows& removed,
                                             int first, int width) {
    constexpr int lanes = sizeof(Vector) / sizeof(int16_t);
    for (; first + Block * lanes <= width; first += Block * lanes) {
        Vector sums[Block];
        Vector weights;
#pragma GCC unroll 8
        for (int v = 0; v < Block; ++v) std::memcpy(&sums[v], from + first + v * lanes, sizeof(Vector));
        for (int row = 0; row < added.count; ++row) {
#pragma GCC unroll 8
            for (int v = 0; v < Block; ++v) {
                std::memcpy(&weights, added.rows[row] + first + v * lanes, sizeof weights);
                sums[v] += weights;
            }
        }
        for (int row = 0; row < removed.count; ++row) {
#pragma GCC unroll 8
            for (int v = 0; v < Block; ++v) {
                std::memcpy(&weights, removed.rows[row] + first + v * lanes, sizeof weights);
                sums[v] -= weights;
            }
        }
#pragma GCC unroll 8
        for (int v = 0; v < Block; ++v) std::memcpy(to + first + v * lanes, &sums[v], sizeof(Vector));
    }
    return first;
}

template <class Vector>
[[gnu::always_inline]] inline void update_layer(int16_t* to, const int16_t* from, const Rows& added,
                                                const Rows& removed, int width) {
    const int rest = apply_rows<Vector, 8>(to, from, added, removed, 0, width);
    apply_rows<Vector, 1>(to, from, added, removed, rest, width);
}

template <class Vector>
[[gnu::always_inline]] inline void move_layer(int16_t* to, const int16_t* from, std::array<MoveRows, 2> halves,
                                              int width) {
    constexpr int lanes = sizeof(Vector) / sizeof(int16_t);
    for (int unit = 0; unit < width; unit += lanes) {
#pragma GCC unroll 2
        for (int half = 0; half < 2; ++half) {
            Vector sums;
            Vector added;
            Vector removed;
            Vector captured;
            std::memcpy(&sums, from + half * width + unit, sizeof sums);
            std::memcpy(&added, halves[half].added + unit, sizeof added);
            std::memcpy(&removed, halves[half].removed + unit, sizeof removed);
            std::memcpy(&captured, halves[half].captured + unit, sizeof captured);
            sums += added - removed - captured;
            std::memcpy(to + half * width + unit, &sums, sizeof sums);
        }
    }
}

/// Splits x * x * weight into two 16-bit factors for a widening multiply-add.
template <class Vector>
[[gnu::always_inline]] inline void load_factors(const int16_t* hidden, const int16_t* weights, Vector& clipped,
                                                Vector& weighted) {
    const Vector zero{};
    const Vector one = zero + hidden_one;
    std::memcpy(&clipped, hidden, sizeof clipped);
    std::memcpy(&weighted, weights, sizeof weighted);
    clipped = clipped > zero ? clipped : zero;
    clipped = clipped > one ? one : clipped;
    weighted *= clipped;
}

/// Each unit sums the mover's inputs in one lane and the opponent's in the next, and the two are added at the end.
template <class Wrapping, class Words>
[[gnu::always_inline]] inline int32_t threat_output(const ThreatLayer& layer, const ThreatInputs& inputs, int bucket) {
    constexpr int lanes = sizeof(Wrapping) / sizeof(int16_t);
    constexpr int vectors = 2 * ThreatLayer::width / lanes;
    Wrapping sums[vectors]{};
#pragma GCC unroll 7
    for (int kind = 0; kind < threat_input_count / 2; ++kind) {
        int32_t pair;
        std::memcpy(&pair, &inputs[2 * kind], sizeof pair);
#pragma GCC unroll 8
        for (int v = 0; v < vectors; ++v) {
            Wrapping weights;
            std::memcpy(&weights, &layer.weights[(kind * vectors + v) * lanes], sizeof weights);
            sums[v] += Wrapping(Words{} + pair) * weights;
        }
    }
    std::array<std::uint32_t, ThreatLayer::width> pairs;
    std::memcpy(pairs.data(), sums, sizeof sums);
    int32_t total = 0;
    for (int unit = 0; unit < ThreatLayer::width; ++unit) {
        const auto sum = static_cast<int16_t>(pairs[unit] + (pairs[unit] >> 16) + layer.biases[unit]);
        const int clipped = std::min(std::max(sum >> ThreatLayer::extra_bits, 0), int{hidden_one});
        total += clipped * clipped * layer.output_weights[bucket][unit];
    }
    return total;
}

// A macro, because a template cannot take its `target` attribute from a parameter.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ASSAY_KERNEL(name, bytes, attributes, Native, multiply_add)                                                   \
    attributes void update_##name(int16_t* to, const int16_t* from, const Rows& added, const Rows& removed,           \
                                  int width) {                                                                        \
        using Wrapping [[gnu::vector_size(bytes)]] = std::uint16_t;                                                   \
        update_layer<Wrapping>(to, from, added, removed, width);                                                      \
    }                                                                                                                 \
    attributes void move_##name(int16_t* to, const int16_t* from, const std::array<MoveRows, 2>& halves, int width) { \
        using Wrapping [[gnu::vector_size(bytes)]] = std::uint16_t;                                                   \
        move_layer<Wrapping>(to, from, halves, width);                                                                \
    }                                                                                                                 \
    attributes int64_t output_##name(const int16_t* mover, const int16_t* opponent, const int16_t* weights,           \
                                     int width) {                                                                     \
        using Signed [[gnu::vector_size(bytes)]] = int16_t;                                                           \
        using Sums [[gnu::vector_size(bytes)]] = int32_t;                                                             \
        using Pairs [[gnu::vector_size(bytes)]] = int64_t;                                                            \
        using Bits [[gnu::vector_size(bytes)]] = std::uint64_t;                                                       \
        constexpr int block = steps_in_32_bits * bytes / 2;                                                           \
        Pairs totals{};                                                                                               \
        for (int first = 0; first < width; first += block) {                                                          \
            Sums sums{};                                                                                              \
            Signed clipped;                                                                                           \
            Signed weighted;                                                                                          \
            for (int i = first; i < std::min(first + block, width); i += bytes / 2) {                                 \
                load_factors(mover + i, weights + i, clipped, weighted);                                              \
                sums += Sums(multiply_add(Native(clipped), Native(weighted)));                                        \
                load_factors(opponent + i, weights + width + i, clipped, weighted);                                   \
                sums += Sums(multiply_add(Native(clipped), Native(weighted)));                                        \
            }                                                                                                         \
            /* Widens two lanes at a time. Flipping the sign bit adds 2^31 to each, which is taken off below. */      \
            const auto biased = Bits(sums ^ INT32_MIN);                                                               \
            totals += Pairs((biased >> 32) + (biased & UINT32_MAX)) - (int64_t{1} << 32);                             \
        }                                                                                                             \
        int64_t total = 0;                                                                                            \
        for (int lane = 0; lane < bytes / 8; ++lane) total += totals[lane];                                           \
        return total;                                                                                                 \
    }                                                                                                                 \
    attributes int32_t threats_##name(const ThreatLayer& layer, const ThreatInputs& inputs, int bucket) {             \
        using Wrapping [[gnu::vector_size(bytes)]] = std::uint16_t;                                                   \
        using Words [[gnu::vector_size(bytes)]] = int32_t;                                                            \
        return threat_output<Wrapping, Words>(layer, inputs, bucket);                                                 \
    }                                                                                                                 \
    constexpr Kernel name##_kernel{#name, update_##name, move_##name, output_##name, threats_##name};
// NOLINTEND(bugprone-macro-parentheses)

#if defined(__x86_64__)
ASSAY_KERNEL(avx512, 64, [[gnu::target("avx512f,avx512bw")]], __m512i, _mm512_madd_epi16)
ASSAY_KERNEL(avx2, 32, [[gnu::target("avx2")]], __m256i, _mm256_madd_epi16)
ASSAY_KERNEL(sse2, 16, , __m128i, _mm_madd_epi16)
#elif defined(__aarch64__)
int32x4_t neon_multiply_add(int16x8_t a, int16x8_t b) {
    return vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), a, b);
}
ASSAY_KERNEL(neon, 16, , int16x8_t, neon_multiply_add)
#endif
#undef ASSAY_KERNEL

/// Stops the compiler from vectorising a loop, so that the scalar kernel is an independent reference for the others.
void keep_scalar(auto& value) {
    asm("" : "+r"(value));
}

void update_scalar(int16_t* to, const int16_t* from, const Rows& added, const Rows& removed, int width) {
    for (int i = 0; i < width; ++i) {
        int sum = from[i];
        for (int row = 0; row < added.count; ++row) sum += added.rows[row][i];
        for (int row = 0; row < removed.count; ++row) sum -= removed.rows[row][i];
        keep_scalar(sum);
        to[i] = static_cast<int16_t>(sum);
    }
}

void move_scalar(int16_t* to, const int16_t* from, const std::array<MoveRows, 2>& halves, int width) {
    for (const MoveRows& rows : halves) {
        for (int i = 0; i < width; ++i) {
            int sum = *from++ + rows.added[i] - rows.removed[i] - rows.captured[i];
            keep_scalar(sum);
            *to++ = static_cast<int16_t>(sum);
        }
    }
}

int activate(int value) {
    const int clipped = std::clamp(value, 0, hidden_one);
    return clipped * clipped;
}

int64_t output_scalar(const int16_t* mover, const int16_t* opponent, const int16_t* weights, int width) {
    int64_t sum = 0;
    for (int i = 0; i < width; ++i) {
        sum += activate(mover[i]) * weights[i] + activate(opponent[i]) * weights[width + i];
        keep_scalar(sum);
    }
    return sum;
}

int32_t threats_scalar(const ThreatLayer& layer, const ThreatInputs& inputs, int bucket) {
    int32_t total = 0;
    for (int unit = 0; unit < ThreatLayer::width; ++unit) {
        int sum = layer.biases[unit];
        for (int input = 0; input < threat_input_count; ++input) {
            sum += inputs[input] * layer.weights[ThreatLayer::index_of_weight(input, unit)];
            keep_scalar(sum);
        }
        total += activate(static_cast<int16_t>(sum) >> ThreatLayer::extra_bits) * layer.output_weights[bucket][unit];
    }
    return total;
}

constexpr Kernel scalar_kernel{"scalar", update_scalar, move_scalar, output_scalar, threats_scalar};

}  // namespace

#if defined(__x86_64__)
std::vector<Kernel> kernels_for(X86Features processor) {
    std::vector<Kernel> kernels;
    // Processors from before VBMI2 lower their clock for AVX-512, which costs the search more than the net gains.
    if (processor.avx512bw && processor.avx512vbmi2) kernels.push_back(avx512_kernel);
    if (processor.avx2) kernels.push_back(avx2_kernel);
    if (processor.avx512bw && !processor.avx512vbmi2) kernels.push_back(avx512_kernel);
    kernels.push_back(sse2_kernel);
    kernels.push_back(scalar_kernel);
    return kernels;
}
#endif

std::vector<Kernel> supported_kernels() {
#if defined(__x86_64__)
    return kernels_for({.avx2 = __builtin_cpu_supports("avx2") != 0,
                        .avx512bw = __builtin_cpu_supports("avx512bw") != 0,
                        .avx512vbmi2 = __builtin_cpu_supports("avx512vbmi2") != 0});
#elif defined(__aarch64__)
    return {neon_kernel, scalar_kernel};
#else
    return {scalar_kernel};
#endif
}

}  // namespace assay::nnue
