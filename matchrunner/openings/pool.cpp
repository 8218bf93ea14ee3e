#include "openings/pool.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "notation/content_hash.hpp"
#include "notation/epd.hpp"
#include "notation/pgn_syntax.hpp"
#include "openings/table.hpp"
#include "platform/files.hpp"
#include "support/text_file.hpp"

namespace assay::runner {
namespace {

constexpr std::size_t places_of_all_pools = 1 << 17;
constexpr std::size_t copied_bytes_of_all_pools = 4 << 20;

/// A list of positions shows a board before any tag; a list of lines without tags shows none outside its comments.
PoolFormat format_of(std::string_view head) {
    RecordReader lines(bytes_of(head), RecordFormat::lines);
    for (TextRecord line; lines.next(line) && !starts_with_tag(line.text);) {
        if (holds_board(line.text.substr(0, line.text.find_first_of("{[")))) return PoolFormat::positions;
    }
    return PoolFormat::games;
}

}  // namespace

Pool::Pool(const std::filesystem::path& path, std::size_t pools_open, int reader)
    : most_places_(std::max<std::size_t>(std::bit_floor(places_of_all_pools / pools_open), 256)),
      largest_copy_(std::max<std::size_t>(copied_bytes_of_all_pools / pools_open, 32 << 10)),
      name_(path.string()),
      whole_path_(std::filesystem::absolute(path)) {
    OpenFile file(path);
    if (file.is_regular()) version_ = file_version(whole_path_);
    ContentHash hash;
    const DecodedText text = decode_text(
        [&](char* buffer, std::size_t size) {
            const std::size_t got = file.read(buffer, size);
            hash.add({buffer, got});
            return got;
        },
        name_);
    if (text.head.empty()) throw std::runtime_error(name_ + " is empty");
    format_ = format_of(text.head);
    if (const auto heading =
            format_ == PoolFormat::games && reader > 1 ? table_heading_lines(text.head) : std::nullopt) {
        format_ = PoolFormat::table;
        heading_lines_ = *heading;
    }

    const bool can_be_read_again = text.is_verbatim && file.is_regular();
    index([&](char* buffer, std::size_t size) {
        const std::size_t got = text.source(buffer, size);
        text_bytes_ += got;
        if (!can_be_read_again || text_bytes_ <= largest_copy_) keep_copy({buffer, got});
        return got;
    });
    if (size_ == 0) throw std::runtime_error(name_ + " holds no games or positions: it is neither PGN nor EPD");
    if (can_be_read_again && text_bytes_ > largest_copy_) {
        file_ = std::move(file);
        std::string().swap(copy_);
    }
    hash_ = hash.text();
}

RecordReader Pool::records_of(ByteSource text, TextPlace start) const {
    return {std::move(text), format_ == PoolFormat::games ? RecordFormat::pgn : RecordFormat::lines, start};
}

bool Pool::next_entry(RecordReader& records, TextRecord& record) const {
    while (records.next(record)) {
        if (format_ != PoolFormat::table || (record.place.line > heading_lines_ && !is_empty_row(record.text)))
            return true;
    }
    return false;
}

void Pool::index(ByteSource text) {
    RecordReader records = records_of(std::move(text));
    try {
        for (TextRecord record; next_entry(records, record); ++size_) {
            if ((size_ & (stride_ - 1)) != 0) continue;
            if (places_.size() == most_places_) {
                for (std::size_t i = 0; i < most_places_ / 2; ++i) places_[i] = places_[2 * i];
                places_.resize(most_places_ / 2);
                stride_ *= 2;
            }
            places_.push_back(record.place);
        }
    } catch (const TextLimitError& error) {
        throw std::runtime_error(fmt::format("{}: {}", name_, error.what()));
    }
}

void Pool::keep_copy(std::string_view text) {
    if (text_bytes_ <= largest_copy_) {
        copy_ += text;
        return;
    }
    if (!file_) {
        file_ = OpenFile::temporary();
        file_->append(copy_);
        std::string().swap(copy_);
    }
    file_->append(text);
}

ByteSource Pool::text_from(std::uint64_t offset) const {
    if (!file_) return bytes_of(std::string_view(copy_).substr(offset));
    return [this, offset](char* buffer, std::size_t size) mutable {
        const std::size_t got = file_->read_at(offset, buffer, size);
        offset += got;
        return got;
    };
}

bool Pool::is_unchanged() const {
    // A file that is gone can still be read from the copy, or through the descriptor.
    const std::optional<FileVersion> now = version_ ? file_version(whole_path_) : std::nullopt;
    if (!now || now == version_) return true;
    ContentHash hash;
    read_blocks(whole_path_, [&hash](std::string_view block) { hash.add(block); });
    if (hash.text() != hash_) return false;
    version_ = now;
    return true;
}

PoolEntry Pool::entry(std::uint64_t number) const {
    const TextPlace start = places_[number / stride_];
    RecordReader records = records_of(text_from(start.offset), start);
    TextRecord record;
    bool is_intact = true;
    try {
        for (std::uint64_t i = 0; i <= number % stride_ && is_intact; ++i) is_intact = next_entry(records, record);
    } catch (const TextLimitError&) {
        is_intact = false;  // The text was within the limits when it was indexed.
    }
    // Asked after the reading, so that a write in the midst of it is seen too.
    if (!is_intact || !is_unchanged()) {
        throw std::runtime_error(name_ + " has changed since the run began: put the old pool back to go on");
    }
    return {std::string(record.text), record.place.line};
}

}  // namespace assay::runner
