#pragma once

#include <algorithm>
#include <cstdint>

#include "search/parameters.hpp"

namespace assay {

inline constexpr int reduction_units_a_ply = 1024;

/// 1024 ln(n), in integers so that every platform searches the same tree.
inline constexpr auto scaled_logarithms = [] {
    std::array<int, 64> logarithms{};
    std::int64_t sum = 0;
    for (int n = 2; n < 64; ++n) {
        // ln(n / (n - 1)) = 2 (x + x³/3 + …) for x = 1 / (2n - 1).
        const std::int64_t odd = 2 * n - 1;
        sum += (std::int64_t{2} << 30) / odd + (std::int64_t{2} << 30) / (3 * odd * odd * odd);
        logarithms[n] = static_cast<int>(sum >> 20);
    }
    return logarithms;
}();

/// What depth and lateness alone take off a move, in reduction units.
[[nodiscard]] inline int base_reduction(int depth, int move_number, const ParameterValues& values) {
    const int product = scaled_logarithms[std::min(depth, 63)] * scaled_logarithms[std::min(move_number, 63)] / 1024;
    return values.reduction_base + product * values.reduction_growth / 1024;
}

}  // namespace assay
