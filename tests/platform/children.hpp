#pragma once

#include <gmock/gmock.h>

#include "platform/channel.hpp"
#include "platform/paths.hpp"
#include "support/processes.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {

using namespace std::chrono_literals;

/// See puppet/main.cpp.
inline Invocation puppet(std::vector<std::string> steps, const std::filesystem::path& folder = {}) {
    return {PUPPET, std::move(steps), folder.string()};
}

inline std::string next_line(Channel& channel) {
    return std::string(channel.read_line(channel.now() + 30s).value_or("<nothing>"));
}

}  // namespace assay::runner
