#pragma once

#include <chrono>
#include <filesystem>
#include <fstream>
#include <optional>

#include "journal/codec.hpp"
#include "platform/file_lock.hpp"
#include "platform/files.hpp"

namespace assay::runner {

[[nodiscard]] std::filesystem::path journal_path(const std::filesystem::path& folder);

/// "matchrunner resume FOLDER", as a shell must be given it.
[[nodiscard]] std::string resume_hint(const std::filesystem::path& folder);

/// Reads a run's journal in the order it was written, and changes nothing. A torn last line is left out, so a run
/// that is still going can be read.
class JournalReader {
public:
    explicit JournalReader(const std::filesystem::path& folder);

    [[nodiscard]] const JournalHeader& header() const { return header_; }
    [[nodiscard]] const RunConfig& config() const { return header_.config; }
    /// Throws if a line before the last is damaged.
    [[nodiscard]] std::optional<GameRecord> next();
    /// The game whose line begins at `offset`. Not to be mixed with `next`.
    [[nodiscard]] GameRecord at(std::uint64_t offset);
    /// Reads to the end, quickly, and returns the lowest number that no game has.
    [[nodiscard]] std::int64_t first_missing();
    /// Likewise, one more than the highest number that a game has.
    [[nodiscard]] std::int64_t end_of_numbers();
    /// When the next game began, in seconds since 1970, without the cost of decoding it. Nothing if there is none.
    [[nodiscard]] std::optional<std::int64_t> next_start_time();
    /// The bytes of the sound lines read so far.
    [[nodiscard]] std::uint64_t sound_size() const { return sound_size_; }

private:
    [[nodiscard]] bool read_line();

    std::filesystem::path path_;
    std::ifstream file_;
    JournalHeader header_;
    std::string line_;
    std::int64_t line_number_ = 0;
    std::uint64_t sound_size_ = 0;
};

/// The right to add to a run. One process has it at a time, and loses it by dying.
class Journal {
public:
    /// Makes the folder if need be. Refuses one that holds a run already.
    [[nodiscard]] static Journal create(const std::filesystem::path& folder, const JournalHeader& header);
    [[nodiscard]] static Journal reopen(const std::filesystem::path& folder);

    /// Drops what follows the first `size` bytes.
    void keep(std::uint64_t size);
    /// Replaces the first line.
    void amend(const JournalHeader& header);
    void append(const GameRecord& record, bool chess960);
    void sync() { file_.sync(); }

    /// Throws once the journal has been deleted, moved or replaced: the folder may be another run's by now.
    void check_place() const;
    [[nodiscard]] bool is_in_place() const { return file_.is_at_its_path(); }
    /// Copies a journal that is no longer in place to a new folder beside its old one, and returns that.
    [[nodiscard]] std::filesystem::path rescue() const;

private:
    Journal(FileLock lock, const std::filesystem::path& folder);

    std::filesystem::path whole_path_;  ///< Of the folder, which may be the current one and then go.
    FileLock lock_;
    AppendFile file_;
    std::chrono::steady_clock::time_point last_sync_ = std::chrono::steady_clock::now();
};

}  // namespace assay::runner
