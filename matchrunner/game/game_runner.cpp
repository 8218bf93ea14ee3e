#include "game/game_runner.hpp"

#include <map>
#include <thread>

#include "endgame/syzygy.hpp"
#include "game/file_guard.hpp"
#include "game/referee.hpp"
#include "notation/fen.hpp"

namespace assay::runner {
namespace {

std::string_view pgn_result(const Result& result) {
    if (!result.winner) return "1/2-1/2";
    return *result.winner == Colour::white ? "1-0" : "0-1";
}

void begin_game(Player& player, const Seat& seat, const Game& game) {
    player.set_options(seat.game_options);
    player.new_game(game, seat.limits);
}

}  // namespace

class GameRunner::Engines {
public:
    /// A suspension is never charged to a clock. But an engine can suffer from one in other ways, such as a full pipe
    /// or being frozen too, so a flag that falls after one is in doubt, and the game is played again.
    GameRecord play(const GameJob& job) {
        constexpr int most_plays = 3;
        for (int play = 1;; ++play) {
            GameRecord record = play_once(job);
            const auto* result = std::get_if<Result>(&record.ending);
            const bool is_in_doubt =
                was_suspended_ && result != nullptr && result->termination == Termination::time_forfeit;
            if (is_in_doubt && play < most_plays) continue;
            for (const Colour side : both_colours) {
                if (slots_[side].player) slots_[side].player->channel().drain_errors();
            }
            record.standard_error = {errors_of(job.seats[0]).take(), errors_of(job.seats[1]).take()};
            return record;
        }
    }

    EventLoop loop;

private:
    struct Slot {
        EngineSpec spec;
        bool chess960 = false;
        std::unique_ptr<Player> player;
        bool is_in_first_game = true;

        [[nodiscard]] bool suits(const GameJob& job, Colour side) const {
            return player && chess960 == job.rules.chess960 && spec == job.seats[index_of(side)].spec;
        }
    };

    GameRecord play_once(const GameJob& job) {
        Referee referee(job, tablebases_at(job.rules.syzygy_path));
        keep_those_needed(job);
        has_one_player_ = job.has_one_player();
        const Position& opening = referee.game().position();
        for (const Colour side : both_colours) {
            if (has_one_player_ && side == Colour::black) break;
            try {
                prepare(side, job, referee.game());
            } catch (const EngineFault& fault) {
                const bool is_refusal = fault.kind() == FaultKind::refused_move;
                return std::move(referee).record(
                    dismiss(side, is_refusal ? fault.kind() : FaultKind::failed_start, fault, opening));
            }
        }
        const std::uint64_t suspensions = loop.suspensions();
        Ending ending = conduct(referee);
        was_suspended_ = loop.suspensions() != suspensions;
        check_files_after(job, ending);
        part(referee, ending, job.rules);
        return std::move(referee).record(std::move(ending));
    }

    BoundedText& errors_of(const Seat& seat) {
        constexpr std::size_t most_in_a_game = 65536;
        return errors_.try_emplace(seat.engine, most_in_a_game).first->second;
    }

    const Tablebases* tablebases_at(const std::string& path) {
        if (path != syzygy_path_) {
            tablebases_.reset();
            if (!path.empty()) tablebases_ = Tablebases::open(path);
            syzygy_path_ = path;
        }
        return tablebases_.get();
    }

    void keep_those_needed(const GameJob& job) {
        const auto kept = [&](Colour white) {
            return slots_[white].suits(job, Colour::white) + slots_[~white].suits(job, Colour::black);
        };
        if (kept(Colour::black) > kept(Colour::white)) std::swap(slots_[Colour::white], slots_[Colour::black]);
        for (const Colour side : both_colours) {
            if (!slots_[side].suits(job, side)) slots_[side].player.reset();
        }
        if (job.has_one_player()) slots_[Colour::black].player.reset();
    }

    void prepare(Colour side, const GameJob& job, const Game& game) {
        const Seat& seat = job.seats[index_of(side)];
        Slot& slot = slots_[side];
        if (slot.player) {
            try {
                return begin_game(*slot.player, seat, game);
            } catch (const EngineFault&) {
                slot.player.reset();  // It did not survive its last game, which need not cost this one.
            }
        }
        slot = {seat.spec, job.rules.chess960, start(seat, job.rules, game)};
    }

    /// A new process, ready for the game. Its files are checked before and after, since they may change in between.
    std::unique_ptr<Player> start(const Seat& seat, const GameRules& rules, const Game& game) {
        constexpr int most_starts = 5;
        const auto were_files_touched = [&] { return files_.check(seat.files, seat.spec.name); };
        bool is_being_written = were_files_touched();
        for (int start = 0; start < most_starts; ++start) {
            try {
                std::unique_ptr<Player> player = start_player(loop, seat.spec, rules, &errors_of(seat));
                begin_game(*player, seat, game);
                if (!were_files_touched()) return player;
            } catch (const EngineFault&) {
                // Even with all its bytes in place, a binary cannot be run until its writer has finished with it.
                if (!were_files_touched() && !is_being_written) throw;
            }
            is_being_written = true;
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
        throw FileChanged(seat.files.front().path, seat.spec.name,
                          "cannot be started, as its files are being rewritten");
    }

    /// An engine may load its net as late as its first search, and may fail because a file was rewritten under it.
    void check_files_after(const GameJob& job, const Ending& ending) {
        const auto* fault = std::get_if<Fault>(&ending);
        for (const Colour side : both_colours) {
            const Seat& seat = job.seats[index_of(side)];
            // The options of a game may have it load a net again.
            const bool may_have_loaded =
                std::exchange(slots_[side].is_in_first_game, false) || !seat.game_options.empty();
            if (fault != nullptr && fault->side == side) {
                files_.check(seat.files, seat.spec.name);
            } else if (may_have_loaded && !seat.files.empty()) {
                files_.check(std::span(seat.files).subspan(1), seat.spec.name);
            }
        }
    }

    std::unique_ptr<Player>& player_of(Colour side) { return slots_[has_one_player_ ? Colour::white : side].player; }

    Ending conduct(Referee& referee) {
        try {
            return referee.play({player_of(Colour::white).get(), player_of(Colour::black).get()});
        } catch (const EngineFault& fault) {
            const Position& position = referee.game().position();
            return dismiss(position.side_to_move(), fault.kind(), fault, position);
        }
    }

    Fault dismiss(Colour side, FaultKind kind, const EngineFault& fault, const Position& position) {
        player_of(side).reset();
        return {kind, side, fault.what(), to_fen(position), fault.last_lines()};
    }

    /// Tells the engines that the game is over, and lets go of those that will not play the next one.
    void part(Referee& referee, const Ending& ending, const GameRules& rules) {
        const auto* result = std::get_if<Result>(&ending);
        for (const Colour side : both_colours) {
            auto& player = slots_[side].player;
            if (!player) continue;
            bool stays = !rules.restart && !slots_[side].spec.restarts && player->is_reusable();
            try {
                player->end_game(result != nullptr ? pgn_result(*result) : "*",
                                 result != nullptr ? name_of(result->termination) : "aborted",
                                 referee.last_move_of(side));
            } catch (const EngineFault&) {
                stays = false;
            }
            if (!stays) player.reset();
        }
    }

    std::map<int, BoundedText> errors_;  ///< By engine. They outlive its processes, which may write as they end.
    ByColour<Slot> slots_;
    bool has_one_player_ = false;
    bool was_suspended_ = false;  ///< During the last game.
    FileGuard files_;
    std::string syzygy_path_;
    std::shared_ptr<const Tablebases> tablebases_;
};

GameRunner::GameRunner() : engines_(std::make_unique<Engines>()) {}

GameRunner::~GameRunner() = default;

std::optional<GameRecord> GameRunner::play(const GameJob& job) {
    try {
        return engines_->play(job);
    } catch (const Abandoned&) {
        return std::nullopt;
    }
}

void GameRunner::abandon() {
    engines_->loop.abandon();
}

}  // namespace assay::runner
