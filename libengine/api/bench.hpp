#pragma once

#include "api/engine.hpp"

namespace assay {

inline constexpr int default_bench_depth = 12;

struct BenchResult {
    std::uint64_t nodes = 0;
    std::chrono::microseconds elapsed{};
};

/// Searches fixed positions to a fixed depth, each as a new game. With one thread, the node count depends on nothing
/// but the source and the options.
BenchResult run_bench(Engine& engine, int depth = default_bench_depth,
                      const std::function<void(std::string_view fen, const SearchReport&)>& on_position = {});

}  // namespace assay
