#pragma once

#include <chrono>
#include <deque>
#include <filesystem>
#include <future>

#include "model/game_record.hpp"
#include "model/run_config.hpp"
#include "platform/files.hpp"
#include "report/pgn/survey.hpp"

namespace assay::runner {

/// The file that a run's games go to, each exactly once, after whatever it held before.
class PgnFile {
public:
    /// The journal holds every game numbered below `journalled`. Later ones are removed from the file's end, to be
    /// written again in order, unless `before_dropping_games` throws.
    PgnFile(const std::filesystem::path& path, const RunConfig& config, std::int64_t journalled,
            const std::function<void()>& before_dropping_games = {});

    /// Does nothing for a game that the file already has.
    void add(const GameRecord& record);
    /// Appends what has been compressed by now, without waiting for more.
    void write_ready();
    /// Games wait in memory only for a compressed file. If they are lost, resuming writes them.
    void flush();
    [[nodiscard]] bool is_in_place() const { return file_.is_at_its_path(); }

private:
    void close_member();
    void write_member();

    const RunConfig& config_;
    Compression compression_;
    AppendFile file_;
    PgnSurvey survey_;
    std::string waiting_;
    /// Being compressed, in the order of their games. One that could not be written stays, so that no gap opens.
    std::deque<std::shared_future<std::string>> members_;
    std::chrono::steady_clock::time_point member_start_ = std::chrono::steady_clock::now();
};

}  // namespace assay::runner
