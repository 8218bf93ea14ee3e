#include "search/large_memory.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace assay {
namespace {

constexpr std::align_val_t huge_page_alignment{std::size_t{2} << 20};

}  // namespace

void LargeMemoryDeleter::operator()(void* memory) const {
    ::operator delete(memory, huge_page_alignment);
}

LargeMemory allocate_large(std::size_t bytes) {
    LargeMemory memory(::operator new(bytes, huge_page_alignment, std::nothrow));
#ifdef __linux__
    if (memory) madvise(memory.get(), bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

}  // namespace assay
