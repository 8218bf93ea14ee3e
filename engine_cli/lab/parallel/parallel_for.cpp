#include "lab/parallel/parallel_for.hpp"

#include <exception>
#include <vector>

namespace assay::lab {

void parallel_for(std::size_t threads, std::size_t count, const std::function<void(Chunk)>& work) {
    // An exception may not leave a parallel region.
    std::vector<std::exception_ptr> failures(threads);
#pragma omp parallel for num_threads(static_cast<int>(threads)) schedule(static, 1)
    for (std::size_t index = 0; index < threads; ++index) {
        try {
            work(Chunk::part(index, threads, count));
        } catch (...) {
            failures[index] = std::current_exception();
        }
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace assay::lab
