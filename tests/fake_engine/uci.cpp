#include <sstream>

#include "actor.hpp"
#include "notation/fen.hpp"

namespace assay::fake {
namespace {

std::string info_line(int depth, int score, long nodes, int milliseconds, const std::string& pv) {
    return "info depth " + std::to_string(depth) + " score cp " + std::to_string(score) + " nodes " +
           std::to_string(nodes) + " time " + std::to_string(milliseconds) + " pv " + pv;
}

void introduce(const Actor& actor) {
    actor.say("id name " + actor.script.text("name", "Fake"));
    for (const char* option :
         {"Hash type spin default 16 min 1 max 1024", "Threads type spin default 1 min 1 max 8",
          "OwnBook type check default true", "Ponder type check default true", "UCI_Chess960 type check default false",
          "Seed type spin default 0 min 0 max 1000000", "Strength type spin default 0 min 0 max 100",
          "Knob type spin default 50 min 0 max 100"}) {
        actor.say(std::string("option name ") + option);
    }
    actor.finish_handshake();
    actor.say("uciok");
    for (const std::string& line : actor.script.all("then")) actor.say(line);
}

void take_position(Actor& actor, std::istream& words) {
    std::string fen;
    for (std::string word; words >> word && word != "moves";) {
        if (word != "startpos" && word != "fen") fen += word + ' ';
    }
    actor.game = Game(fen.empty() ? Position() : parse_fen(fen));
    for (std::string word; words >> word;) {
        actor.game.play(read_move(actor.game.position(), word).value());
        if (to_coordinates(actor.game.moves().back(), actor.castling) != word) std::abort();
    }
}

void await_stop(Actor& actor) {
    for (std::string line = actor.hear(); line != "stop" && line != "ponderhit"; line = actor.hear()) {
        if (line == "isready") actor.say("readyok");
    }
}

void go(Actor& actor, std::istream& words) {
    Request request;
    const std::string own_clock = actor.game.position().side_to_move() == Colour::white ? "wtime" : "btime";
    for (std::string word; words >> word;) {
        if (word == "depth") words >> request.depth;
        if (word == "movetime") words >> request.move_time_ms;
        if (word == own_clock) words >> request.clock_ms;
        if (word == "ponder" || (word == "infinite" && !actor.script.has("finite"))) await_stop(actor);
    }
    actor.search(request, {info_line, "info string stats qnodes 5 first_move_beta 90.5", "bestmove "});
}

}  // namespace

void speak_uci(Actor& actor) {
    introduce(actor);
    while (true) {
        std::istringstream words(actor.hear());
        std::string command;
        words >> command;
        if (command == "uci") introduce(actor);
        if (command == "isready") actor.say("readyok");
        if (command == "register") actor.say(actor.script.text("registered"));
        if (command == "ucinewgame") actor.new_game();
        if (command == "position") take_position(actor, words);
        if (command == "go") go(actor, words);
        if (std::string name, value; command == "setoption" && words >> name >> name >> value >> value) {
            actor.set_option(name, value);
        }
    }
}

}  // namespace assay::fake
