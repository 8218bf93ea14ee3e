#include "actor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <sstream>
#include <thread>
#include <utility>

#include "board/movegen.hpp"
#include "board/random.hpp"
#include "notation/san.hpp"
#include "support/processes.hpp"

namespace assay::fake {
namespace {

constexpr ByPieceType<int> worth{{100, 300, 300, 500, 900, 0}};

int material(const Position& position) {
    int balance = 0;
    for (const Square square : Squares(position.occupied())) {
        const Piece piece = position.piece_on(square);
        balance += colour_of(piece) == position.side_to_move() ? worth[type_of(piece)] : -worth[type_of(piece)];
    }
    return balance;
}

/// The material after the move, less the moved piece if it can be taken.
int greed(const Position& position, Move move) {
    const Position next = position.after(move);
    if (!has_legal_move(next)) return next.in_check() ? 100'000 : 0;
    const bool hangs = !move.is_castling() && next.is_attacked(move.to(), next.side_to_move(), next.occupied());
    return -material(next) - (hangs ? worth[type_of(next.piece_on(move.to()))] : 0);
}

bool is_trial(const Game& game) {
    std::string moves;
    for (const Move move : game.moves()) moves += to_coordinates(move) + ' ';
    return moves.starts_with("a2a3 h7h6 h2h3 a7a6") || moves.starts_with("a2a3 e7e5 e2e3 h7h5");
}

void append_to(const std::string& path, const std::string& line) {
    if (std::FILE* file = path.empty() ? nullptr : std::fopen(path.c_str(), "ab")) {
        std::fprintf(file, "%s\n", line.c_str());
        std::fclose(file);
    }
}

}  // namespace

void sleep_for_ms(double milliseconds) {
    if (milliseconds > 0) std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(milliseconds));
}

void sleep_for_ever() {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

std::optional<Move> read_move(const Position& position, const std::string& text) {
    if (const Move move = parse_coordinates(position, text)) return move;
    for (const Move move : legal_moves(position)) {
        if (to_san(position, move) == text || to_san(position, move) == text + "+") return move;
    }
    return std::nullopt;
}

Actor::Actor(Script arguments) : script(std::move(arguments)) {
    std::error_code gone;
    if (const std::filesystem::path folder = std::filesystem::current_path(gone); !gone) {
        append_to(script.text("log"), "started " + std::to_string(::getpid()) + " in " + folder.string());
    }
    if (script.has("unrepeatable")) script.set("extra-nodes", std::to_string(::getpid()));
}

void Actor::say(const std::string& line) const {
    std::cout << line << (script.has("crlf") ? "\r\n" : "\n") << std::flush;
}

std::string Actor::hear() {
    if (std::exchange(has_just_moved_, false)) {
        if (script.text("fault") == "deaf" && searches_ == script.number("at", 1)) sleep_for_ever();
        while (script.has("ponder") && !testing::has_input()) continue;
    }
    std::string line;
    const bool has_line = static_cast<bool>(std::getline(std::cin, line));
    if (has_line) append_to(script.text("log"), line);
    if (has_line && line != "quit") return line;
    if (script.has("ignore-quit")) sleep_for_ever();
    std::exit(0);
}

void Actor::finish_handshake() const {
    sleep_for_ms(script.number("slow-start"));
    for (const std::string& line : script.all("declare")) say(line);
}

void Actor::set_option(const std::string& name, const std::string& value) {
    if (name == "Seed") script.set("seed", value);
    if (name == "Strength") script.set("strength", value);
    if (name == "Knob") script.set("knob", value);
    if (name == "Knob" && script.has("object")) say(script.text("object"));
    if (name == "UCI_Chess960" && value == "true") castling = CastlingStyle::king_takes_rook;
}

void Actor::new_game() {
    game = Game();
    searches_ = 0;
    if (script.has("remembers")) script.set("extra-nodes", std::to_string(script.number("extra-nodes") + 1));
}

Move Actor::choose() const {
    const Position& position = game.position();
    Random random(position.key() + script.number("seed") + game.moves().size());
    double strength = script.number("strength") / 100.0;
    if (script.has("optimum")) {
        strength = std::exp(-std::pow((script.number("knob", 50) - script.number("optimum")) / 30.0, 2));
    }
    const bool is_greedy = random.fraction() < strength;
    Move best = Move::none();
    double best_value = -1e9;
    for (const Move move : legal_moves(position)) {
        const double value = random.fraction() + (is_greedy ? greed(position, move) : 0);
        if (value <= best_value) continue;
        best = move;
        best_value = value;
    }
    return best;
}

bool Actor::is_time_to_misbehave() const {
    if (searches_ != script.number("at", 1)) return false;
    if (!script.has("once")) return true;
    return !is_trial(game) && ::open(script.text("once").c_str(), O_CREAT | O_EXCL | O_WRONLY, 0600) >= 0;
}

void Actor::make_noise() const {
    const std::string noise = script.text("noise");
    for (int i = 0; i < 100'000 && noise == "lines"; ++i) std::cout << "info string line " << i << '\n';
    if (noise == "long") say("info string " + std::string(10'000'000, 'x') + " bestmove a1a1");
    if (noise == "binary") say(std::string("\xff\xfe\0 \xc3\x28 \x1b[2J", 10));
    for (int i = 0; i < 1000 && noise == "stderr"; ++i) std::cerr << std::string(10'000, 'e') + '\n';
}

void Actor::commit_fault() const {
    if (script.has("at-knob") && script.number("at-knob") != script.number("knob", 50)) return;
    const std::string fault = script.text("fault");
    if (fault == "crash" || fault == "exit") std::cerr << "last words" << std::flush;
    if (fault == "crash") testing::crash();
    if (fault == "exit") ::_exit(9);
    if (fault == "close") ::close(STDOUT_FILENO);
    if (fault == "close" || fault == "hang") sleep_for_ever();
    if (fault == "late") sleep_for_ms(script.number("late"));
    if (fault != "flood") return;
    while (true) std::cout << "info nodes 1\n";
}

std::string Actor::spelling(Move move) const {
    std::istringstream scripted(script.text("moves"));
    std::string text;
    for (int i = 1; std::getline(scripted, text, ','); ++i) {
        if (i == searches_) return text;
    }
    return script.has("san") && move ? to_san(game.position(), move) : to_coordinates(move, castling);
}

std::optional<Move> Actor::search(const Request& request, const Dialect& dialect) {
    ++searches_;
    const bool misbehaves = is_time_to_misbehave();
    if (misbehaves) {
        make_noise();
        commit_fault();
    }
    const int score = material(game.position());
    const bool resigns = script.has("resign-at") && score <= -script.number("resign-at");
    if (resigns || (misbehaves && script.has("instead"))) {
        say(resigns ? "resign" : script.text("instead"));
        return std::nullopt;
    }

    const double move_time =
        script.has("whole-seconds") ? std::floor(request.move_time_ms / 1000) * 1000 : request.move_time_ms;
    const double sleep = script.number("sleep") + (move_time + request.clock_ms) * script.number("sleep-share") / 100;
    sleep_for_ms(sleep);

    const std::string text = spelling(choose());
    const bool is_silent = script.has("mute") || (script.has("book") && game.position() == Position());
    const bool is_negated = script.has("white-scores") && game.position().side_to_move() == Colour::black;
    long nodes = script.has("ignore-nodes") ? 1'000'000 : 10 + script.number("extra-nodes");
    for (int depth = 1; depth <= std::min(request.depth, 10) && !is_silent; ++depth, nodes *= 2) {
        say(dialect.progress(depth, is_negated ? -score : score, nodes, static_cast<int>(sleep) + 10, text));
    }
    if (script.has("complain")) std::cerr << script.text("complain") << '\n';
    for (const std::string& line : script.all("say")) say(line);
    if (!is_silent && !dialect.before_move.empty()) say(dialect.before_move);
    say(dialect.move_prefix + text);
    if (misbehaves && script.text("fault") == "late") say(dialect.move_prefix + text);
    for (const std::string& line : script.all("say-after")) say(line);
    has_just_moved_ = true;
    return read_move(game.position(), text);
}

}  // namespace assay::fake
