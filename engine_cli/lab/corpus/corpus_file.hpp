#pragma once

#include <optional>
#include <string>

#include "notation/records.hpp"

namespace assay::lab {

/// A file of games, or with a position on each line, in any form that the runner reads. Errors name the file.
class CorpusFile {
public:
    explicit CorpusFile(const std::string& path);

    [[nodiscard]] RecordFormat format() const { return format_; }
    /// False at the end.
    bool next(TextRecord& record);

private:
    void open();

    std::string path_;
    RecordFormat format_ = RecordFormat::lines;
    std::optional<RecordReader> records_;
};

}  // namespace assay::lab
