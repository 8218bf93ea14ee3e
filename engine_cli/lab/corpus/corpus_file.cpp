#include "lab/corpus/corpus_file.hpp"

#include <filesystem>

#include "notation/epd.hpp"
#include "support/text_file.hpp"

namespace assay::lab {

CorpusFile::CorpusFile(const std::string& path) : path_(path) {
    if (std::error_code missing; std::filesystem::is_other(path, missing)) {
        throw std::runtime_error("cannot read " + path + ": it is a pipe or a device, and must be read more than once");
    }
    open();
    TextRecord first;
    const bool is_epd = next(first) && holds_board(first.text) && first.text.find("[FEN") == std::string::npos;
    format_ = is_epd ? RecordFormat::lines : RecordFormat::pgn;
    open();
}

bool CorpusFile::next(TextRecord& record) {
    try {
        return records_->next(record);
    } catch (const TextLimitError& error) {
        throw std::runtime_error(path_ + ": " + error.what());
    }
}

void CorpusFile::open() {
    records_.emplace(runner::open_text(path_), format_);
}

}  // namespace assay::lab
