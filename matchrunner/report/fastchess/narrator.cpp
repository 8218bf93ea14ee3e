#include "report/fastchess/narrator.hpp"

#include <fmt/format.h>

#include "report/fastchess/phrases.hpp"
#include "report/fastchess/results.hpp"
#include "report/fastchess/warnings.hpp"
#include "report/pgn/text.hpp"
#include "results/ending.hpp"
#include "support/compression.hpp"

namespace assay::runner::fastchess {

void Narrator::begin(int workers, std::int64_t planned_games) {
    idle_workers_ = workers;
    planned_games_ = planned_games;
}

std::string Narrator::players(int white, int black) const {
    return fmt::format("({} vs {})", totals_.engine_name(white), totals_.engine_name(black));
}

void Narrator::note_submitted(const GameJob& job) {
    waiting_[job.number] = players(job.seats[0].engine, job.seats[1].engine);
}

void Narrator::announce(std::int64_t number) {
    console_.print({fmt::format("Started game {} of {} {}", number + 1, planned_games_, waiting_.at(number))});
    waiting_.erase(number);
    --idle_workers_;
}

void Narrator::announce_starts() {
    while (idle_workers_ > 0 && !waiting_.empty()) announce(waiting_.begin()->first);
}

void Narrator::note_finished(const GameRecord& record) {
    if (waiting_.contains(record.number)) announce(record.number);
    ++idle_workers_;
    if (const auto* fault = std::get_if<Fault>(&record.ending); fault && is_crash_or_hang(*fault)) {
        ++crashes_[record.engines[index_of(fault->side)]];
    }
    Lines lines = warnings_of(record, config_);
    lines.push_back(fmt::format("Finished game {} {}: {} {{{}}}", record.number + 1,
                                players(record.engines[0], record.engines[1]),
                                result_text(counted_result(record, config_)), ending_phrase(record)));
    console_.print(lines);
    if (lines.size() > 1 && config_.output.dialect.is_strict) throw std::runtime_error("-strict stops at a warning");
}

void Narrator::add(Unit unit) {
    const DialectOutput& dialect = config_.output.dialect;
    print_crc();
    const auto is_due = [this](int interval) {
        return interval > 0 && totals_.games() / config_.unit_size() % interval == 0;
    };
    if (config_.output.style == OutputStyle::cutechess && is_due(dialect.score_interval)) {
        console_.print({score_line(totals_, unit.back())});
    }
    if (!is_due(dialect.rating_interval)) return;
    console_.print(results_lines(totals_));
    games_in_last_block_ = totals_.games();
}

void Narrator::print_crc() {
    if (!config_.output.dialect.prints_crc || config_.output.pgn.empty() || !std::filesystem::is_regular_file(pgn_))
        return;
    const std::uint64_t known = bytes_in_crc_;
    const auto take = [this](std::string_view block) {
        crc_ = crc32_of(block, crc_);
        bytes_in_crc_ += block.size();
    };
    read_blocks(pgn_, take, known);
    // Its folder is left out, since a framework would take "install" in it for an engine that stalls.
    if (bytes_in_crc_ > known)
        console_.print({fmt::format("File {} has CRC32: {:#x}", pgn_.filename().string(), crc_)});
}

void Narrator::conclude() {
    print_crc();
    if (games_in_last_block_ != totals_.games()) console_.print(results_lines(totals_));
    Lines lines = conclusion_lines(totals_);
    for (int engine = 0; engine < std::ssize(config_.engines); ++engine) {
        const std::int64_t time_losses = totals_.engines()[engine].time_losses;
        if (time_losses + crashes_[engine] == 0) continue;
        lines.insert(lines.end(), {"Player: " + totals_.engine_name(engine), fmt::format("  Timeouts: {}", time_losses),
                                   fmt::format("  Crashed: {}", crashes_[engine])});
    }
    const std::int64_t seconds = (std::chrono::steady_clock::now() - start_) / std::chrono::seconds(1);
    lines.emplace_back("Finished match");
    lines.push_back(fmt::format("Total Time: {:02}:{:02}:{:02} (hours:minutes:seconds)", seconds / 3600,
                                seconds / 60 % 60, seconds % 60));
    console_.print(lines);
}

}  // namespace assay::runner::fastchess
