#pragma once

#include "model/game_record.hpp"
#include "stats/search_statistics.hpp"

namespace assay::runner {

/// Leaves each move its score and depth, and the game the sums of their nodes and times.
void sum_searches(GameRecord& record);

/// If the game has any.
void add_search_sums(SearchStatistics& statistics, const GameRecord& record);

}  // namespace assay::runner
