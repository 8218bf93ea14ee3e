#pragma once

#include <optional>
#include <string>

#include "board/game.hpp"
#include "notation/coordinates.hpp"
#include "script.hpp"

namespace assay::fake {

void sleep_for_ms(double milliseconds);
[[noreturn]] void sleep_for_ever();
/// In coordinates or SAN; empty if it is not legal.
[[nodiscard]] std::optional<Move> read_move(const Position& position, const std::string& text);

/// The limits of a search, as far as they matter here.
struct Request {
    int depth = 3;
    double move_time_ms = 0;
    double clock_ms = 0;
};

/// How a protocol writes what a search prints.
struct Dialect {
    std::string (*progress)(int depth, int score, long nodes, int milliseconds, const std::string& pv);
    std::string before_move;
    std::string move_prefix;
};

/// What the fake engine does under either protocol.
class Actor {
public:
    explicit Actor(Script arguments);

    void say(const std::string& line) const;
    /// The next line of input. Ends the process at `quit`, or the end of the input.
    std::string hear();
    void finish_handshake() const;
    void set_option(const std::string& name, const std::string& value);
    void new_game();
    /// Prints a search and its move, unless the script says otherwise. Returns the move, if it is legal.
    std::optional<Move> search(const Request& request, const Dialect& dialect);

    Script script;
    Game game;
    CastlingStyle castling = CastlingStyle::standard;

private:
    [[nodiscard]] Move choose() const;
    [[nodiscard]] bool is_time_to_misbehave() const;
    void make_noise() const;
    void commit_fault() const;
    [[nodiscard]] std::string spelling(Move move) const;

    int searches_ = 0;  ///< In this game.
    bool has_just_moved_ = false;
};

void speak_uci(Actor& actor);
void speak_xboard(Actor& actor);

}  // namespace assay::fake
