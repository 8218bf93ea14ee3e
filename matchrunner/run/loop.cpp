#include "run/loop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "journal/packed_game.hpp"
#include "platform/interrupt.hpp"
#include "report/output.hpp"
#include "results/search_sums.hpp"
#include "run/chain.hpp"
#include "run/exit_status.hpp"
#include "support/command.hpp"

namespace assay::runner {
namespace {

constexpr std::chrono::milliseconds tick_interval{100};

/// How far play may run ahead of a slow game. The games in between wait in memory.
std::int64_t longest_lead(const Workers& workers) {
    return 512 + std::int64_t{32} * workers.count();
}

/// Before the journal and the standings both see a game, so that they agree to the last digit.
GameRecord with_trimmed_figures(GameRecord record, const RunConfig& config) {
    for (MoveRecord& move : record.moves) {
        if (move.node_growth) move.node_growth = std::round(*move.node_growth * 1e4) / 1e4;
        if (!config.is_selfplay()) continue;
        // They would double the journal of a corpus, and label nothing.
        move.search_time.reset();
        move.node_growth.reset();
        move.first_move_beta.reset();
    }
    if (config.packs_games && can_be_packed(record)) sum_searches(record);
    return record;
}

}  // namespace

RunLoop::RunLoop(RunSetup setup, std::filesystem::path folder, Journal& journal, Console& console)
    : folder_(std::move(folder)),
      journal_(journal),
      console_(console),
      fold_(std::move(setup)),
      standings_(fold_.standings()),
      stored_progress_(standings_.progress()),
      reporter_(standings_, console, folder_) {}

int RunLoop::run(OpeningSampler& pools, std::unique_ptr<Workers> workers, const PlayOptions& options) {
    recall_games();
    defer_interrupts();
    std::optional<std::string> error;
    try {
        reporter_.begin(workers->count());
        play_games(*standings_.schedule(pools, console_), *workers, options.deadline);
        pools.report_skipped();
    } catch (const std::exception& failure) {
        error = failure.what();
    }
    // The engines are seen off last: one may be slow to quit, and a launcher slow to wait.
    const int status = conclude(std::move(error));
    if (!has_passed_ || standings_.setup().then.empty()) return status;
    workers.reset();
    return play_next_run(standings_, folder_, options, console_);
}

void RunLoop::recall_games() {
    journal_.keep(fold_.add_journal(folder_, [this](Unit unit) {
        reporter_.recall(unit);
        // To resume is to say that the cause of those faults has been seen to.
        if (standings_.totals().has_fault_streak()) standings_.progress().streak_from = fold_.order().taken();
    }));
    store_progress();
}

void RunLoop::store_progress() {
    Lines& warnings = standings_.progress().warnings;
    for (const std::string& warning : console_.result_warnings()) {
        if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
    }
    if (standings_.progress() == stored_progress_) return;
    journal_.amend(header_of(standings_.setup()));
    stored_progress_ = standings_.progress();
}

void RunLoop::play_games(Schedule& schedule, Workers& workers, const Deadline& deadline) {
    std::int64_t next = fold_.order().taken();
    int under_way = 0;
    bool has_more = true;
    while (!standings_.stop() && !was_interrupted()) {
        is_out_of_time_ = deadline && std::chrono::steady_clock::now() >= *deadline;
        if (is_out_of_time_) return;
        for (; has_more && workers.wants_job() && next - fold_.order().taken() < longest_lead(workers); ++next) {
            if (fold_.order().has(next)) continue;
            if (!schedule.is_ready_for(next) || (under_way > 0 && schedule.needs_idle_workers(next))) break;
            std::optional<GameJob> job = schedule.job(next);
            has_more = job.has_value();
            if (!job) break;
            reporter_.note_submitted(*job);
            workers.submit(std::move(*job));
            ++under_way;
        }
        if (schedule.possible_games()) standings_.progress().possible_games = schedule.possible_games();
        store_progress();
        if (under_way == 0) return;
        journal_.check_place();
        reporter_.tick();
        std::optional<GameRecord> record = workers.wait(tick_interval);
        if (!record) continue;
        --under_way;
        // A signal sent to a whole job kills the engines too, which is no fault of theirs.
        if (!was_interrupted() || !std::holds_alternative<Fault>(record->ending)) take(std::move(*record));
    }
}

void RunLoop::take(GameRecord record) {
    stderr_files_.take_from(record, standings_.config());
    GameRecord trimmed = with_trimmed_figures(record, standings_.config());
    journal_.append(trimmed, standings_.config().rules.chess960);
    reporter_.note_finished(record);
    fold_.add(std::move(trimmed), [this](Unit unit) { reporter_.add(unit); });
}

int RunLoop::conclude(std::optional<std::string> error) {
    const std::optional<Stop> stop = standings_.stop();
    const bool interrupted = was_interrupted() && !stop;
    // A signal to a whole cluster also makes its ranks give up.
    if (interrupted) error.reset();
    RunState state = error ? RunState::stopped : state_after(stop);
    if (interrupted || (is_out_of_time_ && !error)) state = RunState::interrupted;
    try {
        journal_.check_place();
        store_progress();
        journal_.sync();
        reporter_.save(state);
    } catch (const std::exception& failure) {
        if (!error) error = failure.what();
        state = RunState::stopped;
    }
    reporter_.end_progress();
    if (error) console_.error(*error);
    if (error || interrupted) {
        say_how_to_resume(error ? "stopped" : "interrupted");
    } else if (is_out_of_time_) {
        say_how_to_resume("the budget is spent");
    }
    if (stop) explain(*stop);
    const Summary summary = standings_.summary(state);
    reporter_.print_results(summary);
    if (interrupted) return exit_interrupted;
    has_passed_ = state == RunState::finished && summary.verdict == Verdict::pass;
    if (standings_.config().scoring.gate && !error) return exit_status_of(summary.verdict.value_or(Verdict::invalid));
    return state == RunState::stopped ? exit_bad_usage : 0;
}

void RunLoop::say_how_to_resume(std::string_view what_happened) {
    try {
        if (!journal_.is_in_place()) {
            folder_ = journal_.rescue();
            console_.note("the journal was saved in " + folder_.string());
        }
        console_.note(
            fmt::format(R"({}; no finished game is lost, and "{}" carries on)", what_happened, resume_hint(folder_)));
    } catch (const std::exception& failure) {
        console_.error(fmt::format("the journal could not be saved, so the run cannot be resumed: {}", failure.what()));
    }
}

void RunLoop::explain(const Stop& stop) {
    if (stop.cause == Stop::Cause::too_many_faults) {
        console_.note(fmt::format(R"(stopped by a fault; the log has the details, and "{} --max-faults {}" carries on)",
                                  resume_hint(folder_), standings_.totals().aborted()));
    } else if (stop.cause == Stop::Cause::fault_streak) {
        console_.error(
            fmt::format(R"({}; the log has the details, and "{}" carries on)", stop.why, resume_hint(folder_)));
    } else if (stop.cause == Stop::Cause::futile) {
        console_.error(stop.why);
    }
}

}  // namespace assay::runner
