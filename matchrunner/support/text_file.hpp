#pragma once

#include <filesystem>

#include "notation/records.hpp"

namespace assay::runner {

/// The text of a file that is plain, gzip or zstd, in UTF-16 or not, as told by its content: for a PgnReader or a
/// RecordReader. This and the source throw std::runtime_error, naming the file, if it is missing, damaged, or of
/// another kind, such as a zip archive or a web page.
[[nodiscard]] ByteSource open_text(const std::filesystem::path& path);

struct DecodedText {
    ByteSource source;
    /// A copy of its first few kilobytes.
    std::string head;
    /// The text is the file's own bytes.
    bool is_verbatim = true;
};

/// As `open_text`, from the bytes of a file of that name.
[[nodiscard]] DecodedText decode_text(ByteSource bytes, const std::string& name);

}  // namespace assay::runner
