#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "notation/records.hpp"

namespace assay::lab {

/// Opens a plain, gzip or zstd file, told apart by content. Reading a damaged one throws.
[[nodiscard]] std::unique_ptr<std::istream> open_input(const std::filesystem::path& path);

/// Whether a file holds games, or a position on each line.
[[nodiscard]] RecordFormat format_of(const std::filesystem::path& path);

/// Writes beside `path` and then renames, so that a failure leaves an older file as it was. Creates missing folders.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);
void write_file(const std::filesystem::path& path, std::string_view content);

/// Throws now if `write_file` is sure to, so that long work is not done for nothing.
/// Also if it would replace one of `inputs`.
void check_writable(const std::filesystem::path& path, std::span<const std::string> inputs);

}  // namespace assay::lab
