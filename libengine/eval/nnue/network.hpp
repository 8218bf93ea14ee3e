#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "eval/nnue/king_buckets.hpp"
#include "eval/nnue/threat_inputs.hpp"

namespace assay::nnue {

inline constexpr int feature_count = 768;  ///< In each king bucket.
inline constexpr int bucket_count = 8;     ///< Output layers.
inline constexpr int width_step = 32;      ///< One AVX-512 register of 16-bit numbers.
inline constexpr int max_width = 2048;
inline constexpr int max_scale = 10000;

/// The integers that stand for 1.0 in the hidden layer and in the output weights.
inline constexpr int hidden_one = 255;
inline constexpr int output_one = 64;
/// Keeps an activation times an output weight within 16 bits, which the kernels rely on.
inline constexpr int max_output_weight = 127;

template <class T>
struct CacheAligned {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    CacheAligned() = default;
    template <class Other>
    explicit CacheAligned(const CacheAligned<Other>&) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* memory, std::size_t) { ::operator delete(memory, alignment); }
    bool operator==(const CacheAligned&) const = default;
};

template <class T>
using AlignedVector = std::vector<T, CacheAligned<T>>;

/// A small hidden layer on the threat inputs, beside the main one. It is summed afresh for each position.
struct ThreatLayer {
    static constexpr int width = 32;
    /// Its weights and biases have this many more bits below the point than the main layer's, since counts multiply
    /// them. Sums wrap at 16 bits.
    static constexpr int extra_bits = 3;

    /// The weights of a kind's two inputs lie side by side, so that one 32-bit load serves both.
    [[nodiscard]] static constexpr int index_of_weight(int input, int unit) {
        return (input / 2 * width + unit) * 2 + input % 2;
    }

    AlignedVector<std::int16_t> weights = AlignedVector<std::int16_t>(std::size_t{threat_input_count} * width);
    std::array<std::int16_t, width> biases{};
    std::array<std::array<std::int16_t, width>, bucket_count> output_weights{};

    bool operator==(const ThreatLayer&) const = default;
};

/// A quantised net: (768 x king buckets -> width) x 2 -> 1, with one output layer for each output bucket.
struct Network {
    /// All weights zero. Throws unless the width is a multiple of `width_step` up to `max_width`.
    explicit Network(int hidden_width, const KingBuckets& buckets = {});

    int width;
    KingBuckets king_buckets;
    int scale = 0;                                           ///< Centipawns for an output of 1.0.
    AlignedVector<std::int16_t> feature_weights;             ///< [king bucket][feature][width]
    AlignedVector<std::int16_t> hidden_biases;               ///< [width]
    AlignedVector<std::int16_t> output_weights;              ///< [bucket][mover, opponent][width]
    std::array<std::int32_t, bucket_count> output_biases{};  ///< In units of 1 / (hidden_one * output_one).
    std::optional<ThreatLayer> threats;

    bool operator==(const Network&) const = default;
};

/// The bytes of a net file, and back. `decode` throws an error that says what is wrong with them.
[[nodiscard]] std::string encode(const Network& network);
[[nodiscard]] Network decode(std::string_view bytes);

/// Throws an error that names the file and the cause.
[[nodiscard]] std::shared_ptr<const Network> load_network(const std::filesystem::path& path);

/// The net compiled into this build, or null if there is none.
[[nodiscard]] std::shared_ptr<const Network> embedded_network();

}  // namespace assay::nnue
