#pragma once

#include <set>

#include "model/game_record.hpp"
#include "model/output_config.hpp"
#include "platform/files.hpp"

namespace assay::runner {

/// The file that the last position of each of a run's games goes to, exactly once, after whatever it held before.
class EpdFile {
public:
    explicit EpdFile(const OutputConfig& output);

    /// For a game played before the run was resumed, which the file may have.
    void recall(const GameRecord& record);
    void add(const GameRecord& record);

private:
    AppendFile file_;
    std::multiset<std::size_t> written_;  ///< Hashes of the lines added since the run began, until each is recalled.
};

}  // namespace assay::runner
