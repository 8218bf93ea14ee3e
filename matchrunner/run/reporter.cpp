#include "run/reporter.hpp"

#include <fmt/format.h>

#include <cmath>

#include "board/movegen.hpp"
#include "journal/journal.hpp"
#include "journal/positions.hpp"
#include "platform/transcript.hpp"
#include "report/json.hpp"
#include "report/output.hpp"
#include "results/ending.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t games_a_progress_line = 10;
/// Self-play makes millions of games, so its lines are also spaced in time.
constexpr auto selfplay_progress_interval = 10s;
constexpr auto panel_interval = 200ms;
constexpr auto save_interval = 5s;
constexpr std::size_t most_engines_on_panel = 4;

std::filesystem::path with_its_folder(std::filesystem::path path) {
    std::error_code shown_on_opening;
    std::filesystem::create_directories(path.parent_path(), shown_on_opening);
    return path;
}

/// Games leave the PGN only if the journal can give them back.
void check_every_line(const std::filesystem::path& folder) {
    for (JournalReader reader(folder); reader.next();) continue;
}

std::optional<double> typical_game_seconds(const RunConfig& config) {
    const std::optional<double> head = typical_move_seconds(config.engines[head_engine].limits);
    const std::optional<double> candidate = typical_move_seconds(config.engines[candidate_engine].limits);
    return head && candidate ? std::optional(typical_moves * (*head + *candidate)) : std::nullopt;
}

}  // namespace

Reporter::Reporter(const Standings& standings, Console& console, std::filesystem::path folder)
    : standings_(standings),
      totals_(standings.totals()),
      config_(standings.config()),
      console_(console),
      folder_(std::move(folder)),
      pgn_(with_its_folder(pgn_path(config_, folder_)), config_, JournalReader(folder_).first_missing(),
           [this] { check_every_line(folder_); }) {
    console_.open_log(with_its_folder(log_path(config_, folder_)));
    if (config_.output.dialect.is_for_framework && !console_.wants_events()) console_.hush();
    if (!config_.output.trace.empty()) trace_to(config_.output.trace);
    if (config_.output.style != OutputStyle::own && !console_.wants_events()) {
        narrator_.emplace(totals_, console_, pgn_path(config_, folder_));
    }
    if (!config_.output.epd.empty()) {
        with_its_folder(config_.output.epd);
        epd_.emplace(config_.output);
    }
}

void Reporter::recall(Unit unit) {
    for (const GameRecord& record : unit) {
        pgn_.add(record);
        if (epd_ && !is_lopsided(record)) epd_->recall(record);
        pv_warnings_.add(record);
    }
}

void Reporter::begin(int workers) {
    workers_ = workers;
    start_ = Clock::now();
    const Status status = standings_.status();
    done_at_start_ = status.work.done;
    news_told_ = status.news.size();
    for (const Entrant& engine : config_.engines) {
        console_.log({fmt::format("{}: {} \"{}\", hash {}, {}, {}", engine.spec.name, engine.spec.command, engine.id,
                                  engine.files.front().hash, name_of(engine.spec.protocol), to_string(engine.limits))});
    }
    console_.note(fmt::format("{} {} in {}, with {}", totals_.games() > 0 ? "resuming the" : "starting a",
                              config_.kind == Match::name ? "match" : "run", folder_.string(),
                              counted(workers, "worker")));
    if (narrator_) {
        const bool is_match = config_.kind == Match::name;
        return narrator_->begin(workers, is_match ? config_.games : std::llround(status.work.done + status.work.left));
    }
    console_.print({standings_.summary(RunState::running).heading});
    console_.event("start", {{"version", result_version},
                             {"kind", config_.kind},
                             {"folder", folder_.string()},
                             {"opening_seed", config_.openings.seed},
                             {"workers", workers},
                             {"played", totals_.games()}});
    if (status.sprt && totals_.games() == 0) forecast(*status.sprt, typical_game_seconds(config_));
}

void Reporter::forecast(const Sprt& sprt, std::optional<double> game_seconds) {
    const ExpectedGames games = expected_games(sprt, totals_.model());
    Json json = Json::object();
    const auto cost = [&](const char* name, double count) {
        const double seconds = count * game_seconds.value_or(0) / workers_;
        json[name] = {{"games", std::round(count)}, {"seconds", game_seconds ? Json(seconds) : Json()}};
        return fmt::format("{:.0f} games{}", count, game_seconds ? fmt::format(" ({})", duration_text(seconds)) : "");
    };
    console_.note(fmt::format("expect about {} if the gain is {:g} Elo (H0), {} if it is {:g} (H1), and {} midway{}",
                              cost("h0", games.under_h0), sprt.elo0, cost("h1", games.under_h1), sprt.elo1,
                              cost("midway", games.midway),
                              game_seconds ? "" : "; the first games will tell the time"));
    console_.event("forecast", std::move(json));
    owed_forecast_ = game_seconds ? std::nullopt : std::optional(sprt);
}

void Reporter::note_finished(const GameRecord& record) {
    if (std::holds_alternative<Fault>(record.ending)) report_fault(record);
    check_first_moves(record);
    if (narrator_) narrator_->note_finished(record);
}

void Reporter::note_submitted(const GameJob& job) {
    if (narrator_) narrator_->note_submitted(job);
}

void Reporter::report_fault(const GameRecord& record) {
    const auto& fault = std::get<Fault>(record.ending);
    const std::size_t ply = record.start.moves.size() + record.moves.size() + 1;
    console_.warn(fmt::format("game {} {} at ply {}: {}", record.number + 1,
                              config_.scoring.forfeit_faults ? "FORFEITED" : "ABORTED", ply,
                              describe_fault(record, config_)));
    Lines lines{"  engine: " + config_.engines[record.engines[index_of(fault.side)]].spec.command,
                "  position: " + fault.fen};
    if (!record.host.empty()) lines.push_back("  host: " + record.host);
    for (const std::string& line : fault.last_lines) lines.push_back("  " + line);
    console_.log(lines);
}

void Reporter::check_first_moves(const GameRecord& record) {
    for (std::size_t ply = 0; ply < std::min<std::size_t>(2, record.moves.size()); ++ply) {
        const MoveRecord& move = record.moves[ply];
        if (move.depth.value_or(0) > 0 || move.nodes.value_or(0) > 0) continue;
        Position position = position_after(record.start);
        if (ply == 1) position.play(record.moves[0].move);
        const int engine = record.engines[index_of(position.side_to_move())];
        if (count_legal_moves(position) > 1 && seen_not_searching_.insert(engine).second) {
            console_.warn_of_result(
                fmt::format("{} made its first move of game {} with no sign of a search: is its own book on?",
                            config_.engines[engine].spec.name, record.number + 1));
        }
    }
}

void Reporter::add(Unit unit) {
    double seconds = 0;
    for (const GameRecord& record : unit) {
        pgn_.add(record);
        if (epd_ && !is_lopsided(record)) epd_->add(record);
        for (const std::string& warning : pv_warnings_.add(record)) {
            if (!narrator_) console_.warn(warning);
        }
        seconds += to_seconds(record.duration);
        if (console_.wants_events() && !is_lopsided(record)) console_.event("game", game_json(record, config_));
    }
    if (narrator_) return narrator_->add(unit);
    if (owed_forecast_) forecast(Sprt(*owed_forecast_), seconds / static_cast<double>(unit.size()));
    if (totals_.games() % games_a_progress_line == 0 && Clock::now() >= next_progress_) show_progress();
}

void Reporter::show_progress() {
    if (config_.is_selfplay()) next_progress_ = Clock::now() + selfplay_progress_interval;
    const Status status = standings_.status();
    for (; news_told_ < status.news.size(); ++news_told_) console_.note("decided: " + status.news[news_told_]);
    const std::string line = status.line + "  " + pace_text(status.work);
    console_.is_live() ? console_.log({line}) : console_.note(line);
    if (!console_.wants_events()) return;
    const std::optional<double> rate = output_a_second(status.work);
    Json json{{"played", totals_.games()},
              {"aborted", totals_.aborted()},
              {"seconds_left", rate ? Json(std::max(0.0, status.work.left) / *rate) : Json()}};
    json.update(standings_.summary(RunState::running).figures);
    console_.event("progress", std::move(json));
}

std::optional<double> Reporter::output_a_second(const WorkDone& work) const {
    const double made = work.done - done_at_start_;
    if (made <= 0) return std::nullopt;
    return made / std::chrono::duration<double>(Clock::now() - start_).count();
}

std::string Reporter::pace_text(const WorkDone& work) const {
    const std::optional<double> rate = output_a_second(work);
    if (!rate) return "no result yet";
    std::string text = fmt::format("{} {} an hour", rounded_count(*rate * 3600), work.unit);
    if (!standings_.stop() && std::isfinite(work.left))
        text += fmt::format(", {} left", duration_text(work.left / *rate));
    return text;
}

Lines Reporter::panel() const {
    const Status status = standings_.status();
    Lines lines = status.panel;
    std::vector<Lines> rows;
    for (std::size_t place = config_.engines.size(); place-- > 0 && config_.engines.size() <= most_engines_on_panel;) {
        const SearchStatistics& search = totals_.engines()[place].search;
        rows.push_back({config_.engines[place].spec.name, "depth", fixed_text(search.depth(), 1),
                        search.nps() ? rounded_count(*search.nps()) : "n/a", "nps"});
    }
    for (std::string& line : aligned(rows, 0)) lines.push_back(std::move(line));
    const double elapsed = std::chrono::duration<double>(Clock::now() - start_).count();
    lines.push_back(fmt::format("{} so far, {}", duration_text(elapsed), pace_text(status.work)));
    for (std::string& line : lines) line.insert(0, "  ");
    lines.insert(lines.begin(), "");
    return lines;
}

void Reporter::tick() {
    pgn_.write_ready();
    console_.check_log();
    const Clock::time_point now = Clock::now();
    if (narrator_) {
        narrator_->announce_starts();
    } else if (console_.is_live() && now >= next_panel_) {
        console_.show_panel(panel());
        next_panel_ = now + panel_interval;
    }
    if (now >= next_save_ && games_saved_ != totals_.games()) {
        write_files(RunState::running);
        games_saved_ = totals_.games();
        next_save_ = now + save_interval;
    }
}

void Reporter::write_files(RunState state) const {
    const Summary summary = standings_.summary(state);
    write_results(folder_, summary, standings_.findings(summary));
}

void Reporter::save(RunState state) {
    pgn_.flush();
    if (!pgn_.is_in_place()) {
        console_.warn(fmt::format("{} was deleted or moved during the run: \"{}\" writes it again",
                                  pgn_path(config_, folder_).string(), resume_hint(folder_)));
    }
    write_files(state);
    console_.check_log();
}

void Reporter::end_progress() {
    for (const std::string& line : pv_warnings_.counts()) console_.warn(line);
    if (narrator_) return;
    if (console_.is_live()) {
        Lines last = panel();
        last.emplace_back();
        console_.show_panel(std::move(last));
        console_.release_panel();
        return;
    }
    const Status status = standings_.status();
    if (output_a_second(status.work) && (config_.is_selfplay() || totals_.games() % games_a_progress_line != 0)) {
        console_.note(status.line + "  " + pace_text(status.work));
    }
}

void Reporter::print_results(const Summary& summary) {
    if (!narrator_) return runner::print_results(console_, summary);
    console_.log(summary.warnings);
    console_.log(summary.lines);
    narrator_->conclude();
}

}  // namespace assay::runner
