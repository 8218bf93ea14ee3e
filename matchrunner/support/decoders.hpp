#pragma once

#include <bit>
#include <string>

#include "notation/records.hpp"

namespace assay::runner {

// Each reads any number of streams joined end to end, and throws std::runtime_error, naming the file, if one is
// damaged or cut off.
[[nodiscard]] ByteSource from_gzip(ByteSource packed, std::string name);
[[nodiscard]] ByteSource from_zstd(ByteSource packed, std::string name);

/// To UTF-8.
[[nodiscard]] ByteSource from_utf16(ByteSource wide, std::endian order);

}  // namespace assay::runner
