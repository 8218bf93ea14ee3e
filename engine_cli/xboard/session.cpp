#include "xboard/session.hpp"

#include <filesystem>
#include <utility>

#include "api/text.hpp"
#include "board/movegen.hpp"
#include "notation/coordinates.hpp"
#include "notation/san.hpp"
#include "xboard/lines.hpp"

namespace assay::xboard {

bool starts_conversation(std::string_view line) {
    return is_one_of(Words(line).next(), {"xboard", "protover", "new", "force", "setboard", "level", "st", "sd", "sn",
                                          "post", "nopost", "easy", "hard", "ping", "analyze"});
}

struct Session::Command {
    std::string_view name;
    void (*run)(Session&, Words);
};

const Session::Command* Session::find_command(std::string_view name) {
    static constexpr std::array commands = std::to_array<Command>({
        {"usermove", [](Session& s, Words w) { s.accept_move(w.rest()); }},
        {"time", [](Session& s, Words w) { s.time_control_.set_remaining(w.rest()); }},
        {"go", [](Session& s, Words) { s.go(); }},
        {"force", [](Session& s, Words) { s.engine_colour_.reset(); }},
        {"result", [](Session& s, Words) { s.engine_colour_.reset(); }},
        {"playother", [](Session& s, Words) { s.engine_colour_ = ~s.game_.position().side_to_move(); }},
        {"white", [](Session& s, Words) { s.set_colour_to_move(Colour::white); }},
        {"black", [](Session& s, Words) { s.set_colour_to_move(Colour::black); }},
        {"new", [](Session& s, Words) { s.new_game(); }},
        {"variant", [](Session& s, Words w) { s.set_variant(w.rest()); }},
        {"setboard", [](Session& s, Words w) { s.set_board([&] { return s.engine_.read_position(w.rest()); }); }},
        {"edit", [](Session& s, Words) { s.edit_board(); }},
        {"undo", [](Session& s, Words) { s.take_back(1); }},
        {"remove", [](Session& s, Words) { s.take_back(2); }},
        {"level", [](Session& s, Words w) { s.time_control_.set_level(w, s.game_.moves().size()); }},
        {"st", [](Session& s, Words w) { s.time_control_.set_move_time(w.rest()); }},
        {"sd", [](Session& s, Words w) { s.time_control_.set_depth(w.rest()); }},
        {"sn", [](Session& s, Words w) { s.time_control_.set_nodes(w.rest()); }},
        {"ping", [](Session& s, Words w) { s.output_.add(std::string("pong ").append(w.rest())); }},
        {"post", [](Session& s, Words) { s.post_ = true; }},
        {"nopost", [](Session& s, Words) { s.post_ = false; }},
        {"hard", [](Session& s, Words) { s.engine_.options().set("Ponder", "true"); }},
        {"easy", [](Session& s, Words) { s.engine_.options().set("Ponder", "false"); }},
        {"analyze", [](Session& s, Words) { s.start_analysis(); }},
        {"exit", [](Session& s, Words) { s.analysing_ = false; }},
        {"exclude", [](Session& s, Words w) { s.choose_root_moves(w.rest(), false); }},
        {"include", [](Session& s, Words w) { s.choose_root_moves(w.rest(), true); }},
        {"hint", [](Session& s, Words) { s.give_hint(); }},
        {"bk", [](Session& s, Words) { s.list_book_moves(); }},
        {"book", [](Session& s, Words w) { s.set_book(w); }},
        {"set", [](Session& s, Words w) { s.set_variable(w); }},
        {"option", [](Session& s, Words w) { s.set_option(w.rest()); }},
        {"memory", [](Session& s, Words w) { s.engine_.options().set("Hash", w.rest()); }},
        {"cores", [](Session& s, Words w) { s.engine_.options().set("Threads", w.rest()); }},
        {"egtpath", [](Session& s, Words w) { s.set_tablebases(w); }},
        {"protover", [](Session& s, Words) { s.announce_features(); }},
        {"accepted", [](Session& s, Words w) { s.debug_accepted_ |= w.rest() == "debug"; }},
        {"quit", [](Session& s, Words) { s.quitting_ = true; }},
    });
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? nullptr : &*found;
}

Session::Session(Engine& engine, console::Inbox& inbox, console::Output& output)
    : engine_(engine), inbox_(inbox), output_(output) {
    engine_.options().add_spin("ResignScore", resign_score_, 0, max_evaluation,
                               "Resign when this many centipawns behind; 0 for never",
                               [this](int score) { resign_score_ = score; });
}

void Session::run() {
    while (!quitting_) {
        // Both go on until a command comes that they cannot deal with, or a move has been made.
        if (analysing_ && inbox_.is_quiet()) analyse();
        while (can_ponder() && inbox_.is_quiet()) ponder();

        const std::optional<std::string> line = inbox_.take();
        if (!line) return;
        try {
            execute(*line);
        } catch (const std::exception& error) {
            output_.add(std::string("Error (") + error.what() + "): " + *line);
        }
        output_.flush();
    }
}

void Session::execute(std::string_view line) {
    Words words(line);
    const std::string_view name = words.next();
    if (const Command* const command = find_command(name)) return command->run(*this, words);
    const bool needs_nothing = is_one_of(
        name, {"otim", "xboard", "rejected", "random", "computer", "name", "rating", "ics", "draw", "?", "."});
    if (needs_nothing) return;
    if (parse_san(game_.position(), line).error == SanError::invalid) throw std::invalid_argument("unknown command");
    accept_move(line);
}

void Session::announce_features() {
    for (const std::string& line : feature_lines(engine_.options())) output_.add(line);
}

void Session::new_game() {
    set_variant("normal");
    engine_.new_game();
    time_control_.new_game();
    game_ = Game();
    position_changed();
    if (!analysing_) engine_colour_ = Colour::black;
}

void Session::go() {
    engine_colour_ = game_.position().side_to_move();
    analysing_ = false;
    think();
}

void Session::start_analysis() {
    engine_colour_.reset();
    analysing_ = true;
}

void Session::set_variant(std::string_view name) {
    if (!is_one_of(name, {"normal", "fischerandom"})) throw std::invalid_argument("unknown variant");
    const bool chess960 = name == "fischerandom";
    // An option that the user has set outlasts `new`.
    if (chess960 != variant_is_chess960_) engine_.options().set("UCI_Chess960", chess960 ? "true" : "false");
    variant_is_chess960_ = chess960;
}

void Session::set_board(const std::function<Position()>& describe) {
    try {
        game_ = Game(describe());
    } catch (const InvalidPosition& error) {
        return output_.add(std::string("tellusererror Illegal position: ") + error.what());
    }
    time_control_.new_position();
    position_changed();
}

void Session::edit_board() {
    Setup setup{game_.position().setup().board, game_.position().side_to_move(), all_squares};
    Colour colour = Colour::white;
    for (std::optional<std::string> line; (line = inbox_.take()) && line != ".";) {
        const PieceType type = piece_type_from_letter(line->front());
        const std::optional<Square> square = parse_square(std::string_view(*line).substr(1));
        if (line == "#") {
            setup.board = Setup().board;
        } else if (line == "c") {
            colour = ~colour;
        } else if (square && (type != PieceType::none || line->front() == 'x')) {
            setup.board[*square] = type == PieceType::none ? Piece::none : make_piece(colour, type);
        } else if (line == "quit") {
            quitting_ = true;
            return;
        } else {
            output_.send("Error (not a part of edit, which a full stop ends): " + *line);
        }
    }
    set_board([&] { return engine_.plays_chess960() ? Position(setup) : Position(setup).without_chess960_castling(); });
}

void Session::set_colour_to_move(Colour colour) {
    Setup setup = game_.position().setup();
    if (std::exchange(setup.side_to_move, colour) != colour) set_board([&] { return Position(setup); });
    if (engine_colour_) engine_colour_ = ~colour;
}

void Session::take_back(std::size_t plies) {
    if (game_.moves().size() < plies) throw std::invalid_argument("no move to take back");
    for (std::size_t ply = 0; ply < plies; ++ply) game_.undo();
    position_changed();
}

void Session::accept_move(std::string_view text) {
    const Move move = read_move(game_.position(), text);
    if (!move) return output_.add(std::string("Illegal move: ").append(text));
    game_.play(move);
    position_changed();
    if (engine_colour_ == game_.position().side_to_move() && !claim_result()) think();
}

void Session::choose_root_moves(std::string_view which, bool included) {
    const Move named = which == "all" ? Move::none() : read_move(game_.position(), which);
    if (!named && which != "all") throw std::invalid_argument("illegal move");
    for (const Move move : legal_moves(game_.position())) {
        if (named && move != named) continue;
        std::erase(excluded_, move);
        if (!included) excluded_.push_back(move);
    }
}

void Session::set_book(Words words) {
    if (words.next() != "name" || words.empty()) throw std::invalid_argument("expected book name FILE");
    std::error_code ignored;
    const bool exists = std::filesystem::exists(words.rest(), ignored);
    engine_.options().set("BookFile", exists ? words.rest() : "");
    engine_.options().set("OwnBook", exists ? "true" : "false");
}

void Session::set_tablebases(Words words) {
    if (words.next() != "syzygy") throw std::invalid_argument("only syzygy tables are read");
    engine_.options().set("SyzygyPath", words.rest());
}

void Session::set_variable(Words words) {
    const std::string_view name = words.next();
    if (equal_ignoring_case(name, "PostThrottle")) {
        post_throttle_ = parse_seconds(words.rest());
    } else {
        engine_.options().set(equal_ignoring_case(name, "ThinkOnOpponentsTime") ? "Ponder" : name, words.rest());
    }
}

void Session::set_option(std::string_view assignment) {
    if (engine_.options().is_button(assignment)) return engine_.options().set(assignment, "");
    const std::size_t sign = assignment.find('=');
    if (sign == std::string_view::npos) throw std::invalid_argument("expected option NAME=VALUE");
    engine_.options().set(Words(assignment.substr(0, sign)).rest(), Words(assignment.substr(sign + 1)).rest());
}

void Session::list_book_moves() {
    const std::vector<BookMove> moves = engine_.book_moves(game_);
    for (const auto& [move, weight] : moves) {
        output_.add(std::string(" ").append(to_san(game_.position(), move)) + " " + std::to_string(weight));
    }
    if (moves.empty()) output_.add(" No book moves");
    output_.add("");
}

void Session::give_hint() {
    constexpr std::uint64_t hint_nodes = 50'000;
    const Move hint = hint_ ? hint_ : engine_.search(game_, {.nodes = hint_nodes}).best_move();
    if (hint) output_.add("Hint: " + move_text(hint, engine_.plays_chess960()));
}

void Session::position_changed() {
    hint_ = Move::none();
    excluded_.clear();
}

}  // namespace assay::xboard
