#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "board/random.hpp"

namespace assay::runner {

/// A random order of the numbers below `size`, in no memory: a Feistel network, repeated until it lands in range.
class Shuffle {
public:
    Shuffle(std::uint64_t size, std::uint64_t seed)
        : size_(size), seed_(seed), half_bits_(std::max(3, (static_cast<int>(std::bit_width(size)) + 1) / 2)) {}

    [[nodiscard]] std::uint64_t operator[](std::uint64_t index) const {
        do index = permuted(index);
        while (index >= size_);
        return index;
    }

private:
    [[nodiscard]] std::uint64_t permuted(std::uint64_t number) const {
        const std::uint64_t mask = (std::uint64_t{1} << half_bits_) - 1;
        std::uint64_t left = number >> half_bits_;
        std::uint64_t right = number & mask;
        Random keys(seed_);
        for (int round = 0; round < 12; ++round) {
            const std::uint64_t mixed = (left + Random(keys.next() ^ right).next()) & mask;
            left = right;
            right = mixed;
        }
        return left << half_bits_ | right;
    }

    std::uint64_t size_;
    std::uint64_t seed_;
    int half_bits_;
};

}  // namespace assay::runner
