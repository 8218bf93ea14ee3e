#pragma once

#include <chrono>
#include <filesystem>
#include <map>

#include "report/console.hpp"
#include "results/totals.hpp"

namespace assay::runner::fastchess {

/// Tells of a run on stdout, as fastchess or cutechess-cli would.
class Narrator {
public:
    Narrator(const Totals& totals, Console& console, std::filesystem::path pgn)
        : totals_(totals), config_(totals.config()), console_(console), pgn_(std::move(pgn)) {}

    void begin(int workers, std::int64_t planned_games);
    /// A job may wait for a worker, and `announce_starts` tells of it once one is free.
    void note_submitted(const GameJob& job);
    void announce_starts();
    /// For each game as it finishes. Throws for a warning, if the run is strict.
    void note_finished(const GameRecord& record);
    /// For games that the totals and the PGN have just taken.
    void add(Unit unit);
    void conclude();

private:
    void announce(std::int64_t number);
    void print_crc();
    [[nodiscard]] std::string players(int white, int black) const;

    const Totals& totals_;
    const RunConfig& config_;
    Console& console_;
    std::filesystem::path pgn_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::int64_t planned_games_ = 0;
    int idle_workers_ = 0;
    std::map<std::int64_t, std::string> waiting_;  ///< The players of the games not yet announced.
    std::int64_t games_in_last_block_ = 0;
    std::map<int, std::int64_t> crashes_;  ///< By engine, since this process began.
    std::uint64_t bytes_in_crc_ = 0;
    std::uint32_t crc_ = 0;
};

}  // namespace assay::runner::fastchess
