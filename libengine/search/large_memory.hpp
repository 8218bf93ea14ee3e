#pragma once

#include <cstddef>
#include <memory>

namespace assay {

struct LargeMemoryDeleter {
    void operator()(void* memory) const;
};

using LargeMemory = std::unique_ptr<void, LargeMemoryDeleter>;

/// Uninitialised, on huge pages where the system offers them. Null if it cannot be had.
[[nodiscard]] LargeMemory allocate_large(std::size_t bytes);

}  // namespace assay
