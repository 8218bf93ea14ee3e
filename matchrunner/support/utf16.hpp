#pragma once

#include <bit>

#include "notation/records.hpp"

namespace assay::runner {

/// UTF-16 as UTF-8. Half of a character is dropped.
[[nodiscard]] ByteSource from_utf16(ByteSource wide, std::endian order);

}  // namespace assay::runner
