#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include <chrono>

#include "builds/build_cache.hpp"
#include "model/engine_spec.hpp"

namespace assay::runner {

/// The node count of `BINARY bench`, if the engine has that. It is run once, and the count is kept with the build.
[[nodiscard]] std::optional<std::uint64_t> bench_of(const Build& build);

/// The count of a commit message's last line such as "Bench: 1234567".
[[nodiscard]] std::optional<std::uint64_t> stated_bench(const Lines& message);

inline constexpr std::chrono::seconds longest_bench{300};

/// The nodes a second that the engine's bench reports, now. Throws if it reports none.
[[nodiscard]] double bench_speed(const EngineSpec& engine);

/// Where the count is kept.
[[nodiscard]] std::filesystem::path bench_path(const Build& build);

}  // namespace assay::runner
