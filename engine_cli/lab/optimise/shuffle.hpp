#pragma once

#include <span>
#include <utility>

#include "board/random.hpp"

namespace assay::lab {

/// Unlike std::shuffle, it gives the same order with any standard library.
template <class Item>
void shuffle(std::span<Item> items, Random& random) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random.below(left)]);
}

}  // namespace assay::lab
