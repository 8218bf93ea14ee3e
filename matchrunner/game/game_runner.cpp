#include "game/game_runner.hpp"

#include "endgame/syzygy.hpp"
#include "game/referee.hpp"
#include "notation/fen.hpp"

namespace assay::runner {
namespace {

std::string_view pgn_result(const Result& result) {
    if (!result.winner) return "1/2-1/2";
    return *result.winner == Colour::white ? "1-0" : "0-1";
}

}  // namespace

class GameRunner::Engines {
public:
    GameRecord play(const GameJob& job) {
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
        Ending ending = conduct(referee);
        part(referee, ending, job.rules);
        return std::move(referee).record(std::move(ending));
    }

    EventLoop loop;

private:
    struct Slot {
        EngineSpec spec;
        bool chess960 = false;
        std::unique_ptr<Player> player;

        [[nodiscard]] bool suits(const GameJob& job, Colour side) const {
            return player && chess960 == job.rules.chess960 && spec == job.seats[index_of(side)].spec;
        }
    };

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
        const auto begin = [&] {
            slot.player->set_options(seat.game_options);
            slot.player->new_game(game, seat.limits);
        };
        if (slot.player) {
            try {
                return begin();
            } catch (const EngineFault&) {
                slot.player.reset();  // It did not survive its last game, which need not cost this one.
            }
        }
        slot = {seat.spec, job.rules.chess960, start_player(loop, seat.spec, job.rules)};
        begin();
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
            bool stays = !rules.restart && player->is_reusable();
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

    ByColour<Slot> slots_;
    bool has_one_player_ = false;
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
