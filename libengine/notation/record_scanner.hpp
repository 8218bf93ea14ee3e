#pragma once

#include "notation/records.hpp"
#include "notation/text.hpp"

namespace assay {

struct RecordScan {
    /// Empty if there is no record.
    std::string_view text;
    std::uint64_t first_line;
    /// Where the next scan starts.
    const char* end;
    std::uint64_t end_line;
    /// False if text that is yet to come could change the answer.
    bool is_complete;
};

/// Finds the first record in whole lines of text, which start at `line` and may be the last of their file.
[[nodiscard]] RecordScan scan_record(std::string_view text, RecordFormat format, std::uint64_t line, bool is_last);

[[noreturn]] void refuse_long_line(std::uint64_t line);

}  // namespace assay
