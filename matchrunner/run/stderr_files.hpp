#pragma once

#include <filesystem>
#include <set>

#include "model/game_record.hpp"
#include "model/run_config.hpp"
#include "report/console.hpp"

namespace assay::runner {

/// Keeps what each engine writes to its standard error, in a file of bounded size in the run's folder.
class StderrFiles {
public:
    StderrFiles(std::filesystem::path folder, Console& console) : folder_(std::move(folder)), console_(console) {}

    /// Moves the text out of the record. Nothing is made for an engine that writes none.
    void take_from(GameRecord& record, const RunConfig& config);

private:
    std::filesystem::path folder_;
    Console& console_;
    std::set<int> announced_;  ///< The engines whose file has been named.
};

}  // namespace assay::runner
