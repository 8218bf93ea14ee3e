#pragma once

#include <chrono>
#include <filesystem>
#include <set>

#include "kinds/standings.hpp"
#include "report/epd_file.hpp"
#include "report/fastchess/narrator.hpp"
#include "report/pgn/file.hpp"
#include "report/pv_warnings.hpp"

namespace assay::runner {

/// Tells of a run as it goes: the PGN, the log, progress, events and the files of results.
class Reporter {
public:
    /// Opens the log and the PGN.
    Reporter(const Standings& standings, Console& console, std::filesystem::path folder);

    /// For games played before the run was resumed, which need only be in the PGN.
    void recall(Unit unit);
    void begin(int workers);
    void note_submitted(const GameJob& job);
    /// For each game as it finishes, in any order.
    void note_finished(const GameRecord& record);
    /// For games that the standings have just taken.
    void add(Unit unit);
    /// To be called several times a second.
    void tick();
    /// Completes the files. Throws if one cannot be written.
    void save(RunState state);
    void end_progress();
    void print_results(const Summary& summary);

private:
    using Clock = std::chrono::steady_clock;

    void report_fault(const GameRecord& record);
    void check_first_moves(const GameRecord& record);
    void forecast(const Sprt& sprt, std::optional<double> game_seconds);
    void show_progress();
    void write_files(RunState state) const;
    [[nodiscard]] std::optional<double> output_a_second(const WorkDone& work) const;
    [[nodiscard]] std::string pace_text(const WorkDone& work) const;
    [[nodiscard]] Lines panel() const;

    const Standings& standings_;
    const Totals& totals_;
    const RunConfig& config_;
    Console& console_;
    std::filesystem::path folder_;
    PgnFile pgn_;
    std::optional<EpdFile> epd_;
    std::optional<fastchess::Narrator> narrator_;  ///< Takes the place of progress lines and of the summary.
    PvWarnings pv_warnings_{config_};
    int workers_ = 1;
    std::optional<Sprt> owed_forecast_;  ///< Until the first games have told how long one takes.
    std::set<int> seen_not_searching_;
    std::size_t news_told_ = 0;
    double done_at_start_ = 0;
    Clock::time_point start_ = Clock::now();
    Clock::time_point next_panel_{};
    Clock::time_point next_progress_{};
    Clock::time_point next_save_{};
    std::int64_t games_saved_ = -1;
};

}  // namespace assay::runner
