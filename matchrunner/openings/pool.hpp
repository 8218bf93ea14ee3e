#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "notation/records.hpp"
#include "platform/file_version.hpp"
#include "platform/open_file.hpp"

namespace assay::runner {

/// How pools are read. A run keeps the version that it began with, since another may draw other openings.
/// Version 1 knows no tables, takes stale castling rights for Chess960, and lets any pool serve for Chess960.
inline constexpr int newest_pool_reader = 2;

enum class PoolFormat { games, positions, table };

struct PoolEntry {
    std::string text;
    std::uint64_t line = 0;
};

/// A file of games or positions, any of which can be fetched by its number. Its memory is bounded whatever its size.
class Pool {
public:
    /// Reads the file once, and no move in it. Throws std::runtime_error if it holds no game or position.
    /// Pools that are open together share one allowance of memory.
    explicit Pool(const std::filesystem::path& path, std::size_t pools_open = 1, int reader = newest_pool_reader);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& hash() const { return hash_; }
    [[nodiscard]] PoolFormat format() const { return format_; }
    [[nodiscard]] std::uint64_t size() const { return size_; }

    /// Throws if the file has changed since it was opened.
    [[nodiscard]] PoolEntry entry(std::uint64_t number) const;

private:
    void index(ByteSource text);
    [[nodiscard]] RecordReader records_of(ByteSource text, TextPlace start = {}) const;
    [[nodiscard]] bool next_entry(RecordReader& records, TextRecord& record) const;
    [[nodiscard]] bool is_unchanged() const;
    void keep_copy(std::string_view text);
    [[nodiscard]] ByteSource text_from(std::uint64_t offset) const;

    std::size_t most_places_;
    std::size_t largest_copy_;
    std::string name_;
    std::string hash_;
    std::filesystem::path whole_path_;
    /// Of the file when its hash was last confirmed. Empty for a pipe.
    mutable std::optional<FileVersion> version_;
    PoolFormat format_ = PoolFormat::games;
    std::uint64_t heading_lines_ = 0;  ///< Of a table.
    std::uint64_t size_ = 0;

    /// The place of every entry whose number is a multiple of `stride_`.
    std::vector<TextPlace> places_;
    std::uint64_t stride_ = 1;

    /// The text is in memory while it is small. Otherwise it is in a file: the pool's own, or a decoded copy.
    std::string copy_;
    std::optional<OpenFile> file_;
    std::uint64_t text_bytes_ = 0;
};

}  // namespace assay::runner
