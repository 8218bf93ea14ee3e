#pragma once

#include <memory>

#include "players/player.hpp"

namespace assay::runner {

/// A short game that no opening book knows, so that an engine has to search.
[[nodiscard]] Game game_outside_books();
/// Another, after which Black is to move and a queen up.
[[nodiscard]] Game game_won_for_black();

/// The move, score and nodes of a search, in words. An engine that repeats its search repeats these.
[[nodiscard]] std::string search_outcome(const MoveRecord& search);

/// What to say, after its name, of an engine whose score in `game_won_for_black` is negative.
[[nodiscard]] std::string_view wrong_score_view(const EngineSpec& spec);

/// Many engines pass over a node limit in silence, and then search for ever or hardly at all.
enum class NodeLimitUse { seems_obeyed, searches_on, hardly_searches };

struct NodeLimitTrial {
    static constexpr FixedNodes limit{5000};

    NodeLimitUse use = NodeLimitUse::seems_obeyed;
    MoveRecord search;  ///< Of `game_outside_books`.
};

/// An engine that is tried outside a match, a search at a time. A process is started whenever one is needed.
/// Every call may throw EngineFault, after which the process must be dropped.
class EngineOnTrial {
public:
    /// The longest that a search of a few thousand nodes may take.
    static constexpr Duration patience = std::chrono::seconds(3);

    /// The spec's protocol must be settled. `first` is a process that has played no game yet, if there is one.
    EngineOnTrial(EventLoop& loop, const EngineSpec& spec, const GameRules& rules, std::unique_ptr<Player> first = {})
        : loop_(loop), spec_(spec), rules_(rules), player_(std::move(first)) {}

    Player& player();
    /// A process that can start a game.
    Player& player_for_game();
    void drop() { player_.reset(); }

    /// With full clocks, if the limit is a time control.
    [[nodiscard]] Turn turn_for(const Game& game, const Limits& limits) const;
    /// A new game of one move.
    MoveRecord search(const Game& game, const Limits& limits) { return search(turn_for(game, limits), limits); }
    MoveRecord search(const Turn& turn, const Limits& limits);
    [[nodiscard]] NodeLimitTrial try_node_limit();

    /// The first error that a process printed in a search, or on its standard error; empty if none did.
    [[nodiscard]] const std::string& error() const { return error_; }

private:
    void note_error();

    EventLoop& loop_;
    const EngineSpec& spec_;
    const GameRules& rules_;
    std::unique_ptr<Player> player_;
    bool has_played_ = false;
    std::string error_;
};

}  // namespace assay::runner
