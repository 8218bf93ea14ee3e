#pragma once

#include <functional>
#include <memory>

#include "board/game.hpp"
#include "model/game_job.hpp"
#include "players/engine_line.hpp"
#include "players/engine_process.hpp"

namespace assay::runner {

struct ClockReading {
    Duration remaining{};
    Duration increment{};
    int moves_to_go = 0;  ///< 0 when the time is for the rest of the game.
};

/// What a player needs to know to make one move.
struct Turn {
    /// The game given to `new_game`, grown by any number of moves.
    const Game& game;
    /// A player that has not answered by then hangs.
    Duration timeout;
    /// Under a time control. An answer after `flag` is late.
    ByColour<ClockReading> clocks{};
    std::optional<Duration> flag{};
    /// Its last move in this game, to which statistics that came after that move are added.
    MoveRecord* previous = nullptr;
    /// Asks for a mate in so many moves, where the protocol can.
    std::optional<int> mate_in{};
    /// Called after each progress line, with what is known so far.
    std::function<void(const MoveRecord&)> on_progress{};
    /// Called with each line of the search, and its text.
    std::function<void(const EngineLine&, std::string_view)> on_line{};
};

struct Reply {
    enum class Kind { move, resignation, late };

    Kind kind = Kind::move;
    MoveRecord record;  ///< With a legal move for Kind::move, and the PV as it was sent.
};

/// An engine, whichever protocol it speaks. Every call may throw EngineFault, after which the player is of no use,
/// or Abandoned.
class Player {
public:
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    /// An idle engine is asked to quit; any other is killed.
    virtual ~Player();

    /// Shakes hands, turns off the book and pondering, and sends the spec's settings.
    /// Throws std::invalid_argument for an option that the engine does not take.
    void introduce(const EngineSpec& spec);
    void set_options(std::span<const EngineOption> options);
    /// Returns when the engine is ready, if it has a way to say so.
    void new_game(const Game& game, const Limits& limits);
    [[nodiscard]] Reply think(const Turn& turn);
    /// Lets it think on the reply that it expects, if it is to ponder. `turn` is its opponent's.
    virtual void ponder(const Turn& /*turn*/) {}
    /// `result` is as in PGN. Statistics that came after the engine's last move are added to `last`.
    void end_game(std::string_view result, std::string_view reason, MoveRecord* last);
    /// Gives an engine that cannot say when it is ready a moment to object to what it was sent.
    void await_objections();

    [[nodiscard]] const EngineProfile& profile() const { return profile_; }
    /// Whether the process can play another game.
    [[nodiscard]] virtual bool is_reusable() const { return !was_late_; }
    /// The first error that it printed in a search; empty if there was none.
    [[nodiscard]] const std::string& search_error() const { return search_error_; }
    [[nodiscard]] Channel& channel() { return process_->channel(); }

protected:
    Player(std::unique_ptr<EngineProcess> process, const GameRules& rules, Protocol protocol);

    /// The next line's meaning; empty after the deadline or the engine's end.
    std::optional<EngineLine> hear(TimePoint deadline) { return understand(channel().read_line(deadline)); }
    std::optional<EngineLine> understand(std::optional<std::string_view> text);
    /// Waits until the engine has dealt with all that it was sent, if it has a way to say so.
    void synchronise(std::string_view when);
    /// Sets the option if the engine has it, and says whether it has.
    bool set_if_declared(std::string_view name, std::string_view value);
    /// Warns if the engine gets another amount than the flag asks for, unless one of the user's options decides it.
    void warn_if_clamped(const EngineSpec& spec, std::string_view option, std::int64_t asked,
                         std::optional<std::int64_t> given);

    std::unique_ptr<EngineProcess> process_;
    EngineProfile profile_;
    Limits limits_;
    bool chess960_;
    Duration startup_timeout_;
    Duration ready_timeout_;
    Convention convention_;
    std::string_view line_;  ///< The last one heard.
    /// A line that is no fault in itself, but explains one that follows.
    std::string complaint_;
    bool complaint_is_refusal_ = false;

private:
    /// Which of the statistics lines a move has had.
    struct Report {
        bool totals = false;
        bool cutoff_rate = false;
        bool conclusion = false;
        bool ended = false;
    };

    [[nodiscard]] virtual EngineLine parse(std::string_view line) = 0;
    virtual void shake_hands(const EngineSpec& spec) = 0;
    virtual void send_defaults(const EngineSpec& spec) = 0;
    virtual void send_option(const DeclaredOption& option, std::string_view value) = 0;
    [[nodiscard]] virtual bool answers_ping() const { return true; }
    /// Returns the number that the answer will carry.
    virtual int send_ping() = 0;
    virtual void set_up(const Game& game) = 0;
    virtual void send_go(const Turn& turn) = 0;
    virtual void send_stop() = 0;
    /// Ends any pondering. If `played` is the move that it pondered on, that search goes on as its next, and it says
    /// so.
    virtual bool settle_pondering(Move /*played*/) { return false; }
    /// Returns whether anything was sent.
    virtual bool send_result(std::string_view /*result*/, std::string_view /*reason*/) { return false; }
    virtual void on_refusal(const said::Refusal& /*refusal*/) {}
    /// Whether its score and depth are known to follow its move.
    [[nodiscard]] virtual bool concludes_after_moving() const { return false; }

    void fail_if_option_refused();
    [[nodiscard]] bool hear_leftovers(const Turn& turn);
    [[nodiscard]] Reply await_reply(const Turn& turn, TimePoint start);
    void await_conclusion(MoveRecord& move);
    void note_if_error(const EngineLine& line);
    [[nodiscard]] Move legal_move(const Position& position, std::string_view text);
    bool credit_late(const EngineLine& line, MoveRecord* move);
    [[noreturn]] void fail_without_move(const Turn& turn);

    std::vector<EngineOption> fresh_options_;  ///< Those sent since the last search.
    Report last_report_;
    Report comes_late_;  ///< The lines that this engine is known to print after its move.
    std::string search_error_;
    bool white_scores_ = false;
    Colour mover_ = Colour::white;  ///< In its latest search.
    bool has_resigned_ = false;     ///< Right after its last move.
    bool is_idle_ = false;
    /// Once told to stop, an engine may have a second move to say, which must not reach another game.
    bool was_late_ = false;
};

/// Takes over a process that speaks the spec's protocol, and introduces it.
[[nodiscard]] std::unique_ptr<Player> start_player(std::unique_ptr<EngineProcess> process, const EngineSpec& spec,
                                                   const GameRules& rules);
[[nodiscard]] std::unique_ptr<Player> start_player(EventLoop& loop, const EngineSpec& spec, const GameRules& rules,
                                                   BoundedText* errors = nullptr);

}  // namespace assay::runner
