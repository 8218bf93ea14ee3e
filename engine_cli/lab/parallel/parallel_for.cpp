#include "lab/parallel/parallel_for.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <future>
#include <optional>
#include <vector>

namespace assay::lab {
namespace {

/// Asio's threads sleep while they wait. OpenMP's spin, which triples the CPU of training beside self-play.
boost::asio::thread_pool& pool_of_at_least(std::size_t threads) {
    thread_local std::optional<boost::asio::thread_pool> pool;
    thread_local std::size_t size = 0;
    if (size < threads) pool.emplace(size = threads);
    return *pool;
}

}  // namespace

void parallel_for(std::size_t threads, std::size_t count, const std::function<void(Chunk)>& work) {
    std::vector<std::future<void>> chunks(threads);
    // The first chunk comes last, since this thread takes it.
    for (std::size_t index = threads; index-- > 0;) {
        std::packaged_task<void()> task([&work, chunk = Chunk::part(index, threads, count)] { work(chunk); });
        chunks[index] = task.get_future();
        if (index == 0) {
            task();
        } else {
            boost::asio::post(pool_of_at_least(threads - 1), [task = std::move(task)]() mutable { task(); });
        }
    }
    for (const std::future<void>& chunk : chunks) chunk.wait();
    for (std::future<void>& chunk : chunks) chunk.get();
}

}  // namespace assay::lab
