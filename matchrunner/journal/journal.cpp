#include "journal/journal.hpp"

#include <fmt/format.h>

#include <set>
#include <thread>

namespace assay::runner {
namespace {

/// A killed runner loses nothing that it wrote. This bounds what a machine that loses power can lose.
constexpr std::chrono::seconds sync_interval{10};

FileLock lock_folder(const std::filesystem::path& folder) {
    // A runner that was killed a moment ago may still be on its way out.
    for (int attempt = 0;; ++attempt) {
        if (std::optional<FileLock> lock = FileLock::try_acquire(folder / ".lock")) return std::move(*lock);
        if (attempt == 20) throw std::runtime_error(folder.string() + " is in use by another matchrunner");
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

void require_journal(const std::filesystem::path& folder) {
    if (!std::filesystem::exists(folder)) throw std::runtime_error(folder.string() + ": no such folder");
    if (!std::filesystem::is_regular_file(journal_path(folder))) {
        throw std::runtime_error(folder.string() + " is not a run's folder: it has no journal.jsonl");
    }
}

}  // namespace

std::filesystem::path journal_path(const std::filesystem::path& folder) {
    return folder / "journal.jsonl";
}

JournalReader::JournalReader(const std::filesystem::path& folder)
    : path_(journal_path(folder)), file_(path_, std::ios::binary) {
    require_journal(folder);
    if (!file_) throw std::runtime_error("cannot read " + path_.string());
    if (!read_line()) throw std::runtime_error(path_.string() + " has no complete first line");
    try {
        header_ = decode_header(line_);
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}:1: {}", path_.string(), error.what()));
    }
    sound_size_ = line_.size() + 1;
}

bool JournalReader::read_line() {
    ++line_number_;
    return std::getline(file_, line_) && !file_.eof();
}

std::optional<GameRecord> JournalReader::next() {
    if (!read_line()) return std::nullopt;
    try {
        GameRecord record = decode_record(line_, header_.config);
        sound_size_ += line_.size() + 1;
        return record;
    } catch (const std::exception& error) {
        if (file_.peek() == std::ifstream::traits_type::eof()) return std::nullopt;
        throw std::runtime_error(
            fmt::format("{}:{}: the line is damaged ({}); delete it, and resume plays that game again", path_.string(),
                        line_number_, error.what()));
    }
}

std::int64_t JournalReader::first_missing() {
    std::int64_t missing = 0;
    std::set<std::int64_t> ahead;
    while (read_line()) {
        ahead.insert(peek_number(line_).value_or(-1));
        while (ahead.erase(missing) > 0) ++missing;
    }
    return missing;
}

Journal::Journal(FileLock lock, const std::filesystem::path& folder)
    : lock_(std::move(lock)), file_(journal_path(folder)) {}

Journal Journal::create(const std::filesystem::path& folder, const JournalHeader& header) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw WriteError(folder, error.value());
    FileLock lock = lock_folder(folder);
    if (std::filesystem::exists(journal_path(folder))) {
        throw std::runtime_error(
            fmt::format("{0} already holds a run: continue it with \"matchrunner resume {0}\", or choose another --out",
                        folder.string()));
    }
    replace_file(journal_path(folder), encode_header(header) + '\n');
    return {std::move(lock), folder};
}

Journal Journal::reopen(const std::filesystem::path& folder) {
    require_journal(folder);
    return {lock_folder(folder), folder};
}

void Journal::keep(std::uint64_t size) {
    file_.shorten([size] { return size; });
}

void Journal::amend(const JournalHeader& header) {
    const std::filesystem::path path = file_.path();
    const std::uint64_t old_header = JournalReader(path.parent_path()).sound_size();
    replace_file(path, [&](AppendFile& draft) {
        draft.append(encode_header(header) + '\n');
        read_blocks(path, [&draft](std::string_view block) { draft.append(block); }, old_header);
        draft.sync();
    });
    file_ = AppendFile(path);
}

void Journal::append(const GameRecord& record, bool chess960) {
    file_.append(encode_record(record, chess960) + '\n');
    if (const auto now = std::chrono::steady_clock::now(); now - last_sync_ >= sync_interval) {
        file_.sync();
        last_sync_ = now;
    }
}

}  // namespace assay::runner
