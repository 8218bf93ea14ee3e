#pragma once

#include <filesystem>

#include "notation/records.hpp"

namespace assay::runner {

/// The text of a file that is plain, gzip or zstd, in UTF-16 or not, as told by its content: for a PgnReader or a
/// RecordReader. This and the source throw std::runtime_error, naming the file, if it is missing, damaged, or of
/// another kind, such as a zip archive or a web page.
[[nodiscard]] ByteSource open_text(const std::filesystem::path& path);

}  // namespace assay::runner
