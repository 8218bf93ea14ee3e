#pragma once

#include <span>

#include "search/report.hpp"

namespace assay {

/// The index of the result to play, of one from each thread with the main thread's first.
[[nodiscard]] std::size_t elect(std::span<const SearchReport> results);

}  // namespace assay
