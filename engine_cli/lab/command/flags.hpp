#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "eval/nnue/network.hpp"
#include "support/arguments.hpp"

/// The flags that several commands share. A command prints its results on stdout, and all else on stderr.
namespace assay::lab {

using runner::Arguments;
using runner::Command;

inline constexpr runner::Flag threads_flag{"threads", "N", "Threads to work on (default: one for each core)"};
[[nodiscard]] std::size_t threads_of(const Arguments& arguments);

inline constexpr runner::Flag seed_flag{"seed", "N", "Seed of every random choice", "1"};
[[nodiscard]] std::uint64_t seed_of(const Arguments& arguments);

/// The net in the file that the flag names, or null if it was not given.
[[nodiscard]] std::shared_ptr<const nnue::Network> network_of(const Arguments& arguments, std::string_view flag);

}  // namespace assay::lab
