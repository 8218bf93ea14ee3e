#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace assay::lab {

/// Creates missing folders. A failure or Ctrl-C leaves an older file as it was, and nothing beside it.
void write_file(const std::filesystem::path& path, const std::function<void(runner::AppendFile&)>& write);
void write_file(const std::filesystem::path& path, std::string_view content);

/// Throws now if `write_file` is sure to, so that long work is not done for nothing.
/// Also if it would replace one of `inputs`.
void check_writable(const std::filesystem::path& path, std::span<const std::string> inputs);

}  // namespace assay::lab
