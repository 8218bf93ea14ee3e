#pragma once

#include <chrono>
#include <filesystem>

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
    /// Games wait in memory only for a compressed file, and not for long. If they are lost, resuming writes them.
    void flush();
    [[nodiscard]] bool is_in_place() const { return file_.is_at_its_path(); }

private:
    const RunConfig& config_;
    Compression compression_;
    AppendFile file_;
    PgnSurvey survey_;
    std::string waiting_;
    std::chrono::steady_clock::time_point last_flush_ = std::chrono::steady_clock::now();
};

}  // namespace assay::runner
