#pragma once

#include <cstdint>

namespace assay {

/// SplitMix64. Unlike the standard distributions, one seed gives the same draws on every platform.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Uniform in [0, bound), for a bound above 0.
    constexpr std::uint64_t below(std::uint64_t bound) {
        const std::uint64_t biased_draws = (0 - bound) % bound;
        std::uint64_t draw = next();
        while (draw < biased_draws) draw = next();
        return draw % bound;
    }

    /// Uniform in [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t state_;
};

}  // namespace assay
