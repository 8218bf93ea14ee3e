#include "uci/session.hpp"

#include "api/text.hpp"
#include "console/search_control.hpp"
#include "uci/go.hpp"
#include "uci/lines.hpp"
#include "uci/tools.hpp"

namespace assay::uci {
namespace {

using console::Arrival;
using console::Inbox;
using console::SearchControl;

/// The first word that is a command: the protocol has unknown words before it passed over.
std::string_view take_command(Words& words) {
    while (!words.empty()) {
        const std::string_view word = words.next();
        if (is_one_of(word, {"position", "go", "isready", "stop", "ponderhit", "ucinewgame", "setoption", "uci", "quit",
                             "debug", "register", "d", "eval", "bench", "genfens"})) {
            return word;
        }
    }
    return {};
}

std::string_view command_of(const Arrival& arrival) {
    Words words(arrival.line);
    return take_command(words);
}

constexpr std::string_view null_move_text = "0000";

/// As in the search, no position before a null move counts towards a repetition.
Game after_null_move(Position position) {
    position.pass();
    Setup setup = position.setup();
    ++setup.halfmove_clock;
    return Game(Position(setup));
}

class Session {
public:
    Session(Engine& engine, Inbox& inbox, console::Output& output) : engine_(engine), inbox_(inbox), output_(output) {}

    void run() {
        while (const std::optional<std::string> line = inbox_.take()) {
            Words words(*line);
            const std::string_view command = take_command(words);
            if (command == "quit") return;
            try {
                if (command.empty()) throw std::invalid_argument("unknown command " + in_quotes(*line));
                execute(command, words);
            } catch (const std::exception& error) {
                output_.add(std::string("info string error: ") + error.what());
            }
            output_.flush();
        }
    }

private:
    /// With no search running, `stop` and `ponderhit` have nothing to do; `debug` and `register` never have.
    void execute(std::string_view command, Words words) {
        if (command == "position") return set_position(words);
        if (command == "go") return go(parse_go(game_.position(), words));
        if (command == "isready") return output_.add("readyok");
        if (command == "ucinewgame") return engine_.new_game();
        if (command == "setoption") return set_option(words);
        if (command == "uci") return introduce();
        if (command == "d") return output_.add(diagram(game_.position()));
        if (command == "eval") return output_.add(engine_.explain(game_.position()));
        if (command == "bench") return bench(engine_, words, output_);
        if (command == "genfens") return generate_fens(engine_, words, output_);
    }

    void introduce() {
        output_.add("id name " + engine_name());
        output_.add("id author the Assay project");
        for (const Option& option : engine_.options().all()) output_.add(option_line(option));
        output_.add("uciok");
    }

    void set_option(Words words) {
        if (words.next() != "name") throw std::invalid_argument("expected: setoption name NAME value VALUE");
        const std::string_view name = words.before("value");
        engine_.options().set(name, words.rest());
        // UCI_Chess960 changes what a FEN means.
        described_.clear();
    }

    void set_position(Words words) {
        const std::string_view description = words.rest();
        if (const std::optional<Words> added = moves_added_by(description)) {
            play_all(game_, *added);
        } else {
            Game game(start_of(Words(words.before("moves"))));
            play_all(game, words);
            game_ = std::move(game);
        }
        described_ = description;
    }

    /// A GUI repeats the whole game for each move. If that is all it did, only the new moves need playing.
    [[nodiscard]] std::optional<Words> moves_added_by(std::string_view description) const {
        if (game_.moves().empty() || described_.empty() || !description.starts_with(described_)) return std::nullopt;
        // A null move starts the game afresh, and could not be undone if a later move were illegal.
        if (description.find(null_move_text) != std::string_view::npos) return std::nullopt;
        description.remove_prefix(described_.size());
        return description.empty() || description.starts_with(' ') ? std::optional(Words(description)) : std::nullopt;
    }

    [[nodiscard]] Position start_of(Words words) const {
        const std::string_view kind = words.next();
        if (kind == "fen") return engine_.read_position(words.rest());
        if (kind == "startpos" && words.empty()) return {};
        throw std::invalid_argument("expected: position startpos|fen FEN [moves MOVE...]");
    }

    /// Plays all of the moves or none.
    static void play_all(Game& game, Words moves) {
        const std::size_t played_before = game.moves().size();
        for (std::size_t ply = played_before + 1; !moves.empty(); ++ply) {
            const std::string_view text = moves.next();
            if (text == null_move_text && !game.position().in_check()) {
                game = after_null_move(game.position());
                continue;
            }
            const Move move = parse_coordinates(game.position(), text);
            if (!move) {
                while (game.moves().size() > played_before) game.undo();
                throw std::invalid_argument("illegal move " + in_quotes(text) + " at ply " + std::to_string(ply) +
                                            " of the list");
            }
            game.play(move);
        }
    }

    [[nodiscard]] CastlingStyle castling_style() const {
        return engine_.plays_chess960() ? CastlingStyle::king_takes_rook : CastlingStyle::standard;
    }

    [[nodiscard]] std::optional<WdlChances> chances_of(const SearchReport& report) const {
        if (!engine_.shows_wdl()) return std::nullopt;
        const bool is_drawn = report.score == draw_score && game_.end();
        return is_drawn ? WdlChances{0, 1000, 0} : shipped_wdl_model.chances(report.score, game_.position());
    }

    void go(const Go& order) {
        if (!order.complaint.empty()) output_.send("info string error: " + order.complaint);
        if (order.perft) return count_leaves(*order.perft);
        // The watch ends before the answer goes out, so it never sees a reply to that answer.
        const SearchReport report = think_while_listening(order);
        output_.add("info string stats qnodes " + std::to_string(report.counters.quiescence_nodes) +
                    " first_move_beta " + console::decimal(engine_.first_move_cutoff_rate(), 3));
        output_.add(best_move_line(report, castling_style()));
    }

    void count_leaves(int depth) {
        SearchControl control(false);
        const auto on_line = [&](const Arrival& arrival) {
            if (command_of(arrival) == "stop") control.stop();
            return false;
        };
        const Inbox::Watch watch(inbox_, on_line, [] {});
        perft_by_move(game_.position(), depth, castling_style(), control.signals(), output_);
    }

    SearchReport think_while_listening(const Go& order) {
        SearchControl control(order.ponder);
        const auto is_endless = [&] { return order.is_endless() || control.is_pondering(); };
        const auto on_line = [&](const Arrival& arrival) { return interrupt(arrival, control, is_endless()); };
        const Inbox::Watch watch(inbox_, on_line, [&] {
            if (is_endless()) control.stop();
        });
        SearchReport report = think(order, control.signals());
        if (order.infinite) control.wait_for_stop();
        control.wait_while_pondering();
        return report;
    }

    /// `stop` and `quit` stay in line, so that they also end any search that waits before them.
    bool interrupt(const Arrival& arrival, SearchControl& control, bool endless) {
        const std::string_view command = command_of(arrival);
        if (command == "stop" || command == "quit") control.stop();
        if (control.is_stopped()) return false;
        if (command == "ponderhit" && control.is_pondering()) {
            control.ponder_hit();
            return true;
        }
        if (command == "isready" && (arrival.first_in_line || !arrival.typed_ahead || endless)) {
            output_.send("readyok");
            return true;
        }
        return false;
    }

    SearchReport think(const Go& order, const SearchSignals& signals) {
        if (!order.is_endless() && !order.mate && order.limits.search_moves.empty()) {
            if (const Move move = engine_.book_move(game_)) {
                output_.add("info string book move");
                return {.pv = {move}};
            }
        }
        std::optional<std::uint64_t> nodes_reported;
        const auto on_report = [&](const SearchReport& report) {
            output_.add(thinking_line(report, castling_style(), chances_of(report)));
            if (order.infinite || order.ponder || console::is_worth_flushing(report)) output_.flush();
            nodes_reported = report.counters.nodes;
        };
        const auto on_progress = [&](const SearchProgress& progress) {
            output_.send(progress_line(progress, castling_style()));
        };
        SearchReport report =
            order.mate ? engine_.search_mate(game_, *order.mate, order.limits, on_report, signals, on_progress)
                       : engine_.search(game_, order.limits, on_report, signals, on_progress);
        if (!nodes_reported) on_report(report);
        if (nodes_reported != report.counters.nodes) output_.add(effort_line(report));
        return report;
    }

    Engine& engine_;
    Inbox& inbox_;
    console::Output& output_;
    Game game_;
    /// The arguments of the `position` command that gave `game_`.
    std::string described_;
};

}  // namespace

void serve(Engine& engine, console::Inbox& inbox, console::Output& output) {
    Session(engine, inbox, output).run();
}

}  // namespace assay::uci
