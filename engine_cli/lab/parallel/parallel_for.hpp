#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace assay::lab {

/// A contiguous part of a range of items.
struct Chunk {
    std::size_t index;
    std::size_t begin;
    std::size_t end;

    /// One of `chunks` even parts of [0, count).
    [[nodiscard]] static Chunk part(std::size_t index, std::size_t chunks, std::size_t count) {
        return {index, count * index / chunks, count * (index + 1) / chunks};
    }

    template <class Item>
    [[nodiscard]] std::span<Item> of(std::span<Item> items) const {
        return items.subspan(begin, end - begin);
    }
};

/// Splits [0, count) into `threads` chunks, calls `work` on them in parallel, and waits. Rethrows the failure of the
/// first chunk that had one.
void parallel_for(std::size_t threads, std::size_t count, const std::function<void(Chunk)>& work);

}  // namespace assay::lab
