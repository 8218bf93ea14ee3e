#include "journal/journal.hpp"

#include <fmt/format.h>

#include <set>
#include <thread>

#include "platform/shell.hpp"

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

std::string resume_hint(const std::filesystem::path& folder) {
    return "matchrunner resume " + shell_quoted((folder.string().starts_with('-') ? "./" : "") + folder.string());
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
    const bool is_whole = std::getline(file_, line_) && !file_.eof();
    // Taken for the end of the file, this would have the rest cut off as a torn line.
    if (file_.bad()) throw std::runtime_error("cannot read " + path_.string());
    return is_whole;
}

std::optional<GameRecord> JournalReader::next() {
    if (!read_line()) return std::nullopt;
    try {
        GameRecord record = decode_record(line_, header_.config);
        sound_size_ += line_.size() + 1;
        return record;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        if (file_.peek() == std::ifstream::traits_type::eof()) return std::nullopt;
        throw std::runtime_error(
            fmt::format("{}:{}: the line is damaged ({}); delete it, and resume plays that game again", path_.string(),
                        line_number_, error.what()));
    }
}

GameRecord JournalReader::at(std::uint64_t offset) {
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(offset));
    if (!read_line()) throw std::runtime_error(path_.string() + " was cut while it was being read");
    return decode_record(line_, header_.config);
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

std::optional<std::int64_t> JournalReader::next_start_time() {
    if (!read_line()) return std::nullopt;
    return config().packs_games ? decode_record(line_, config()).started_at : peek_start_time(line_);
}

std::int64_t JournalReader::end_of_numbers() {
    std::int64_t highest = -1;
    while (read_line()) highest = std::max(highest, std::min(peek_number(line_).value_or(-1), most_games));
    return highest + 1;
}

Journal::Journal(FileLock lock, const std::filesystem::path& folder)
    : whole_path_(std::filesystem::canonical(folder)), lock_(std::move(lock)), file_(journal_path(folder)) {}

Journal Journal::create(const std::filesystem::path& folder, const JournalHeader& header) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw WriteError(folder, error.value());
    FileLock lock = lock_folder(folder);
    if (std::filesystem::exists(journal_path(folder))) {
        throw std::runtime_error(fmt::format("{} already holds a run: continue it with \"{}\", or choose another --out",
                                             folder.string(), resume_hint(folder)));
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
    check_place();
    const std::filesystem::path path = file_.path();
    const std::uint64_t old_header = JournalReader(path.parent_path()).sound_size();
    file_.replace([&](AppendFile& draft) {
        draft.append(encode_header(header) + '\n');
        read_blocks(path, [&draft](std::string_view block) { draft.append(block); }, old_header);
        draft.sync();
    });
}

void Journal::append(const GameRecord& record, bool chess960) {
    file_.append(encode_record(record, chess960) + '\n');
    if (const auto now = std::chrono::steady_clock::now(); now - last_sync_ >= sync_interval) {
        file_.sync();
        last_sync_ = now;
    }
}

void Journal::check_place() const {
    if (!is_in_place())
        throw std::runtime_error(file_.path().string() + " was deleted, moved or replaced during the run");
}

std::filesystem::path Journal::rescue() const {
    const std::filesystem::path folder = create_numbered_folder(whole_path_.string() + "-rescued");
    replace_file(journal_path(folder), [this](AppendFile& copy) {
        file_.copy_to(copy);
        copy.sync();
    });
    return folder;
}

}  // namespace assay::runner
