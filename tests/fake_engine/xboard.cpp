#include <algorithm>
#include <sstream>

#include "actor.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"

namespace assay::fake {
namespace {

std::string thinking_line(int depth, int score, long nodes, int milliseconds, const std::string& pv) {
    return ' ' + std::to_string(depth) + ' ' + std::to_string(score) + ' ' + std::to_string(milliseconds / 10) + ' ' +
           std::to_string(nodes) + ' ' + pv;
}

/// Holds the runner to the features that it declared: anything else is an error.
class XboardSession {
public:
    explicit XboardSession(Actor& actor)
        : actor_(actor),
          features_(actor.script.text("features",
                                      "ping=1 setboard=1 memory=1 smp=1 debug=1 "
                                      "variants=\"normal,fischerandom\"")) {}

    void obey(const std::string& line) {
        std::istringstream words(line);
        std::string command;
        std::string rest;
        words >> command >> std::ws;
        std::getline(words, rest);
        if (std::ranges::count(actor_.script.all("refuse"), command) > 0) return actor_.say("Illegal move: " + line);
        if (obey_setting(command, rest) || obey_play(command, rest)) return;
        if (declares("usermove=1") != (command == "usermove")) return actor_.say("Error (unknown command): " + line);
        take_move(command == "usermove" ? rest : command);
    }

private:
    [[nodiscard]] bool declares(const char* feature) const { return features_.find(feature) != std::string::npos; }

    bool obey_setting(const std::string& command, const std::string& rest) {
        if (command == "protover") {
            introduce();
        } else if (command == "option") {
            actor_.set_option(rest.substr(0, rest.find('=')), rest.substr(rest.find('=') + 1));
        } else if (command == "accepted") {
            if (rest == "debug") comment_ = "# ";
        } else if (command == "sd") {
            request_.depth = std::stoi(rest);
        } else if (command == "st") {
            request_.move_time_ms = std::stod(rest) * 1000;
        } else if (command == "time" && !declares("time=0")) {
            request_.clock_ms = std::stod(rest) * 10;
        } else if (command == "ping" && declares("ping=1")) {
            actor_.say("pong " + rest);
        } else {
            constexpr std::array ignored{"rejected", "easy",   "post",  "level",   "otim", "sn",  "nps",
                                         "result",   "memory", "cores", "variant", "book", "set", "?"};
            return std::ranges::count(ignored, command) > 0;
        }
        return true;
    }

    bool obey_play(const std::string& command, const std::string& rest) {
        if (command == "new") {
            if (has_played_ && declares("reuse=0")) actor_.script.set("fault", "exit");
            actor_.new_game();
            request_ = {};
            is_forced_ = false;
        } else if (command == "force") {
            is_forced_ = true;
        } else if (command == "go") {
            is_forced_ = false;
            think();
        } else if (command == "setboard" && declares("setboard=1")) {
            actor_.game = Game(parse_fen(rest));
        } else if (command == "edit") {
            edit();
        } else {
            return false;
        }
        return true;
    }

    void introduce() const {
        if (features_ == "none") return;
        actor_.say("feature " + features_ + " myname=\"" + actor_.script.text("name", "Fake") + '"');
        actor_.say(R"(feature option="Seed -spin 0 0 1000000" option="Strength -spin 0 0 100")");
        actor_.say(R"(feature option="Knob -slider 50 0 100" option="Use Book -check 1")");
        actor_.finish_handshake();
        actor_.say("feature done=1");
    }

    void edit() {
        Setup setup = Position().setup();
        setup.side_to_move = actor_.game.position().side_to_move();
        Colour colour = Colour::white;
        for (std::string line = actor_.hear(); line != "."; line = actor_.hear()) {
            if (line == "#") {
                std::ranges::fill(setup.board, Piece::none);
            } else if (line == "c") {
                colour = ~colour;
            } else {
                setup.board[parse_square(line.substr(1)).value()] = make_piece(colour, piece_type_from_letter(line[0]));
            }
        }
        actor_.game = Game(Position(setup).without_chess960_castling());
    }

    void take_move(const std::string& text) {
        const Position& position = actor_.game.position();
        const auto move = read_move(position, text);
        if (!move || actor_.script.has("reject-moves") || (declares("san=1") && text != to_san(position, *move))) {
            return actor_.say("Illegal move: " + text);
        }
        actor_.game.play(*move);
        if (!is_forced_) think();
    }

    void think() {
        has_played_ = true;
        const auto move = actor_.search(request_, {thinking_line, "", "move "});
        if (!move) return;
        actor_.game.play(*move);
        if (actor_.script.has("mute") || actor_.script.has("book")) return;

        // The figures tell the moves of a game apart.
        const std::string nodes =
            std::to_string(100 + actor_.script.number("extra-nodes") + actor_.game.moves().size());
        const std::string style = actor_.script.text("report");
        sleep_for_ms(actor_.script.number("report-delay"));
        if (style == "old") {
            actor_.say("Searched for   4.3 seconds, saw " + nodes + " nodes (50 qnodes) (25 nps).");
            actor_.say("First move beta cutoff rate was 90.500 percent.");
        } else {
            actor_.say(comment_ + "Searched for 0.010s, saw " + nodes + " nodes (50 qnodes) (10knps).");
            actor_.say(comment_ + "First move beta cutoff rate was 90.500%.");
        }
        if (style.empty()) actor_.say(comment_ + "ReportEnd");
    }

    Actor& actor_;
    std::string features_;
    std::string comment_;
    Request request_;
    bool is_forced_ = false;
    bool has_played_ = false;
};

}  // namespace

void speak_xboard(Actor& actor) {
    XboardSession session(actor);
    while (true) session.obey(actor.hear());
}

}  // namespace assay::fake
