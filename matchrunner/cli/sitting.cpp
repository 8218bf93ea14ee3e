#include "cli/sitting.hpp"

#include <fmt/format.h>

#include <cmath>

#include "platform/interrupt.hpp"
#include "report/selfplay_standings.hpp"
#include "support/command.hpp"

namespace assay::runner {
namespace {

using Stop = Standings::Stop;

constexpr std::chrono::milliseconds tick_interval{100};

/// How far play may run ahead of a slow game. The games in between wait in memory.
std::int64_t longest_lead(const Workers& workers) {
    return 512 + std::int64_t{32} * workers.count();
}

/// Before the journal and the standings both see a game, so that they agree to the last digit.
void trim_figures(GameRecord& record, RunKind kind) {
    for (MoveRecord& move : record.moves) {
        if (move.node_growth) move.node_growth = std::round(*move.node_growth * 1e4) / 1e4;
        if (kind != RunKind::selfplay) continue;
        // They would double the journal of a corpus, and label nothing.
        move.search_time.reset();
        move.node_growth.reset();
        move.first_move_beta.reset();
    }
}

}  // namespace

int verdict_status(const Standings& standings) {
    switch (standings.verdict().value_or(Verdict::invalid)) {
        case Verdict::pass: return 0;
        case Verdict::fail: return 1;
        case Verdict::inconclusive: return 3;
        case Verdict::invalid: break;
    }
    return 4;
}

Sitting::Sitting(RunConfig config, std::filesystem::path folder, Journal& journal, Console& console)
    : config_(std::move(config)),
      folder_(std::move(folder)),
      journal_(journal),
      console_(console),
      fold_(config_),
      reporter_(fold_.standings(), console, folder_, JournalReader(folder_).first_missing()) {}

int Sitting::run(OpeningSampler& pools, std::unique_ptr<Workers> workers) {
    recall_games();
    defer_interrupts();
    std::optional<std::string> error;
    try {
        reporter_.begin(workers->count());
        play_games(pools, *workers);
        pools.report_skipped();
    } catch (const std::exception& failure) {
        error = failure.what();
    }
    // The engines are seen off last: one may be slow to quit, and a launcher slow to wait.
    return conclude(std::move(error));
}

void Sitting::recall_games() {
    JournalReader reader(folder_);
    const std::int64_t streak_from = config_.scoring.streak_from;
    while (std::optional<GameRecord> record = reader.next()) {
        fold_.add(std::move(*record), [this](Unit unit) {
            reporter_.recall(unit);
            // To resume is to say that the cause of those faults has been seen to.
            if (fold_.standings().has_fault_streak()) config_.scoring.streak_from = fold_.order().taken();
        });
    }
    journal_.keep(reader.sound_size());
    if (config_.scoring.streak_from != streak_from) amend_journal();
}

void Sitting::amend_journal() {
    RunConfig stored = JournalReader(folder_).config();
    stored.scoring.streak_from = config_.scoring.streak_from;
    stored.possible_games = config_.possible_games;
    journal_.amend(stored);
}

void Sitting::play_games(OpeningSampler& pools, Workers& workers) {
    const Standings& standings = fold_.standings();
    Schedule schedule(standings, pools, console_);
    std::int64_t next = fold_.order().taken();
    int under_way = 0;
    bool has_more = true;
    while (!standings.stop() && !was_interrupted()) {
        for (; has_more && workers.wants_job() && next - fold_.order().taken() < longest_lead(workers); ++next) {
            if (fold_.order().has(next)) continue;
            if (!standings.is_ready_for(next)) break;
            std::optional<GameJob> job = schedule.job(next);
            has_more = job.has_value();
            if (!job) break;
            workers.submit(std::move(*job));
            ++under_way;
        }
        if (schedule.possible_games() && !config_.possible_games) {
            config_.possible_games = schedule.possible_games();
            amend_journal();
        }
        if (under_way == 0) return;
        reporter_.tick();
        std::optional<GameRecord> record = workers.wait(tick_interval);
        if (!record) continue;
        --under_way;
        // A signal sent to a whole job kills the engines too, which is no fault of theirs.
        if (!was_interrupted() || !std::holds_alternative<Fault>(record->ending)) take(std::move(*record));
    }
}

void Sitting::take(GameRecord record) {
    trim_figures(record, config_.kind);
    journal_.append(record, config_.rules.chess960);
    reporter_.note_finished(record);
    fold_.add(std::move(record), [this](Unit unit) { reporter_.add(unit); });
}

int Sitting::conclude(std::optional<std::string> error) {
    const std::optional<Stop> stop = fold_.standings().stop();
    const bool interrupted = was_interrupted() && !stop;
    // A signal to a whole cluster also makes its ranks give up.
    if (interrupted) error.reset();
    RunState state = interrupted ? RunState::interrupted : error ? RunState::stopped : state_after(stop);
    try {
        journal_.sync();
        reporter_.save(state);
    } catch (const std::exception& failure) {
        if (!error) error = failure.what();
        state = RunState::stopped;
    }
    reporter_.end_progress();
    if (error) console_.error(*error);
    if (error || interrupted) {
        console_.note(fmt::format("{}; no finished game is lost, and \"matchrunner resume {}\" carries on",
                                  error ? "stopped" : "interrupted", folder_.string()));
    }
    explain(stop);
    print_results(console_, fold_.standings(), state);
    if (interrupted) return exit_interrupted;
    if (config_.scoring.gate && !error) return verdict_status(fold_.standings());
    return state == RunState::stopped ? exit_bad_usage : 0;
}

void Sitting::explain(std::optional<Stop> stop) {
    const Standings& standings = fold_.standings();
    if (stop == Stop::too_many_faults) {
        console_.note(fmt::format(
            "stopped by a fault; the log has the details, and \"matchrunner resume {} --max-faults {}\" carries on",
            folder_.string(), standings.aborted()));
    } else if (stop == Stop::fault_streak) {
        console_.error(
            fmt::format("stopped after {} faulted games in a row; the log has the details, and \"matchrunner resume "
                        "{}\" carries on",
                        most_faults_in_a_row, folder_.string()));
    } else if (stop == Stop::no_level_start) {
        console_.error(
            fmt::format("stopped after {} lopsided starts in a row: raise --max-start-score, or use a more level pool",
                        SelfplayStandings::most_lopsided_in_a_row));
    }
}

}  // namespace assay::runner
