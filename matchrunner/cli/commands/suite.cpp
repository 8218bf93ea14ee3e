#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <future>
#include <mutex>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"
#include "notation/text.hpp"
#include "platform/cpus.hpp"
#include "platform/interrupt.hpp"
#include "players/probe.hpp"
#include "support/text_file.hpp"
#include "tools/suite/suite_report.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;

Problem read_problem(std::string_view line, bool chess960) {
    Epd epd = parse_epd(to_utf8(line));
    if (!chess960) epd.position = epd.position.without_chess960_castling();
    return problem_from(epd);
}

void read_suite(const std::string& file, bool chess960, std::vector<SuiteEntry>& entries, Console& console) {
    constexpr int most_named = 5;
    const std::size_t before = entries.size();
    int skipped = 0;
    RecordReader reader(open_text(file), RecordFormat::lines);
    try {
        for (TextRecord record; reader.next(record);) {
            try {
                entries.push_back({file, record.place.line, read_problem(record.text, chess960), {}});
            } catch (const std::invalid_argument& error) {
                if (++skipped > most_named) continue;
                console.warn(fmt::format("{}:{}: skipped a position: {}", file, record.place.line, error.what()));
            }
        }
    } catch (const TextLimitError& error) {
        throw std::runtime_error(fmt::format("{}: {}", file, error.what()));
    }
    if (skipped > most_named) console.warn(fmt::format("{}: skipped {} in all", file, counted(skipped, "position")));
    if (entries.size() == before) throw std::runtime_error(file + " holds no position with a usable bm, am or dm");
}

/// Shares the problems among threads, each with engines of its own.
class SuiteRun {
public:
    SuiteRun(const Arguments& arguments, Console& console)
        : console_(console),
          engines_(read_engines(arguments)),
          limits_(read_limits(arguments)),
          rules_(read_rules(arguments)),
          go_mate_(arguments.has("go-mate")) {
        // The default depth would end a proof early.
        if (go_mate_ && !arguments.has("sd") && std::holds_alternative<FixedDepth>(limits_)) limits_ = MoveTime{10s};
        const int workers = arguments.has("workers") ? arguments.small_integer("workers", 1, most_workers)
                                                     : std::max(1, platform::usable_cores() / engines_[0].threads);
        for (const std::string& file : arguments.list("epd")) read_suite(file, rules_.chess960, entries_, console);
        for (EngineSpec& engine : engines_) probe(engine);
        loops_.resize(std::min<std::size_t>(workers, entries_.size()));
    }

    int run() {
        defer_interrupts();
        std::vector<std::future<void>> workers;
        workers.reserve(loops_.size());
        for (EventLoop& loop : loops_) workers.push_back(std::async(std::launch::async, [&] { work(loop); }));
        for (const auto& worker : workers) {
            while (worker.wait_for(50ms) != std::future_status::ready) {
                if (was_interrupted()) abandon();
            }
        }
        console_.show_panel({});
        for (auto& worker : workers) worker.get();
        report_suite(entries_, engines_, limits_, console_);
        return was_interrupted() ? exit_interrupted : 0;
    }

private:
    struct Solver {
        std::unique_ptr<Player> player;
        int faults_in_a_row = 0;
    };

    void probe(EngineSpec& engine) {
        const EngineProfile profile = probe_engine(engine, limits_, rules_);
        engine.protocol = profile.protocol;
        for (const std::string& warning : profile.warnings) console_.warn(warning);
        if (go_mate_ && engine.protocol != Protocol::uci) {
            console_.warn(engine.label + " speaks xboard, which has no mate search: it searches as usual");
        }
    }

    void abandon() {
        for (EventLoop& loop : loops_) loop.abandon();
    }

    void work(EventLoop& loop) try {
        std::vector<Solver> solvers(engines_.size());
        for (std::size_t index = next_++; index < entries_.size(); index = next_++) {
            std::vector<Attempt> attempts;
            attempts.reserve(engines_.size());
            for (std::size_t engine = 0; engine < engines_.size(); ++engine) {
                attempts.push_back(search(loop, engines_[engine], solvers[engine], entries_[index]));
            }
            entries_[index].attempts = std::move(attempts);
            show_progress();
        }
    } catch (const Abandoned&) {
        return;
    } catch (...) {
        abandon();
        throw;
    }

    Attempt search(EventLoop& loop, const EngineSpec& engine, Solver& solver, const SuiteEntry& entry) {
        constexpr int most_faults_in_a_row = 10;
        Attempt result;
        try {
            if (!solver.player) solver.player = start_player(loop, engine, rules_);
            result = attempt(*solver.player, entry.problem, limits_, rules_.move_timeout, go_mate_);
            solver.faults_in_a_row = 0;
        } catch (const EngineFault& fault) {
            result.search.move = Move::none();
            result.fault = fault.what();
            if (++solver.faults_in_a_row == most_faults_in_a_row) {
                throw std::runtime_error("ten faults in a row; in the last, " + fault.describe(engine.label));
            }
            const std::lock_guard lock(console_mutex_);
            console_.warn(fmt::format("{}: {} {}", entry.place(), engine.label, fault.what()));
        }
        if (!result.fault.empty() || rules_.restart || !solver.player->is_reusable()) solver.player.reset();
        return result;
    }

    void show_progress() {
        const std::lock_guard lock(console_mutex_);
        const std::string text = fmt::format("{} of {}", ++done_, counted(std::ssize(entries_), "position"));
        if (console_.is_live()) return console_.show_panel({text});
        if (done_ % std::max<std::size_t>(entries_.size() / 10, 10) == 0) console_.note(text);
    }

    Console& console_;
    std::vector<EngineSpec> engines_;
    Limits limits_;
    GameRules rules_;
    bool go_mate_;
    std::vector<SuiteEntry> entries_;
    std::deque<EventLoop> loops_;
    std::atomic<std::size_t> next_ = 0;
    std::mutex console_mutex_;
    std::size_t done_ = 0;
};

int run_suite(const Arguments& arguments) {
    if (!arguments.has("epd")) throw std::runtime_error("a suite needs --epd FILE...");
    Console console(arguments.has("json"));
    return SuiteRun(arguments, console).run();
}

}  // namespace

Command suite_command() {
    const FlagGroup own{"The suite",
                        {{"epd", "FILE", "Positions with bm, am or dm; plain, gzip or zstd", "", Flag::Arity::list},
                         {"go-mate", "", "Ask for each dm with \"go mate\"; the limit is --st 10 when none is given"},
                         {"chess960", "", "The positions are Chess960"},
                         {"workers", "N", "Positions at once (default: the usable cores, divided by --threads)"}}};
    return {"suite",
            "ENGINE...",
            1,
            most_engines,
            "Solve test positions, and compare engines on them",
            {own, limit_flags().only({"sd", "st", "sn"}), engine_flags(), output_flags().only({"json"})},
            run_suite};
}

}  // namespace assay::runner
