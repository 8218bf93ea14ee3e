#include "tools/check/checkup.hpp"

#include <fmt/format.h>

#include "board/movegen.hpp"
#include "notation/fen.hpp"
#include "notation/words.hpp"
#include "platform/transcript.hpp"
#include "players/move_text.hpp"
#include "players/trial.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;
using enum Finding::Grade;

Game game_of(std::string_view fen, std::string_view moves) {
    Game game(parse_fen(fen));
    for (const Move move : read_engine_pv(game.position(), moves).moves) game.play(move);
    return game;
}

bool shows_a_search(const MoveRecord& search) {
    return search.depth.value_or(0) > 0 || search.nodes.value_or(0) > 0;
}

class Checkup {
public:
    Checkup(const EngineSpec& spec, const GameRules& rules) : spec_(spec), engine_(loop_, spec, rules) {}

    /// Whatever the engine does wrong is a failure, after which the next check gets a new process.
    Finding run(Finding (Checkup::*check)()) {
        try {
            return (this->*check)();
        } catch (const EngineFault& fault) {
            engine_.drop();
            return {failure, fault.what()};
        }
    }

    Finding handshake() {
        try {
            player();
        } catch (const FailedHandshake& fault) {
            throw fault.with_advice(spec_.protocol);
        }
        const EngineProfile& profile = player().profile();
        if (!profile.warnings.empty()) return {warning, profile.warnings.front()};
        if (profile.protocol == Protocol::xboard1) return {warning, "declares no features"};
        if (profile.name.empty()) return {warning, "gives no name"};
        return {pass, fmt::format("{}, with {} options", escaped(profile.name), profile.options.size())};
    }

    Finding depth_limit() {
        constexpr int depth = 4;
        if (const auto refusal = refusal_of(FixedDepth{depth})) return *refusal;
        const MoveRecord found = engine_.search(game_outside_books(), FixedDepth{depth});
        if (found.depth > depth + 1)
            return {failure, fmt::format("asked for {}, it searched to {}", depth, *found.depth)};
        repeatable_ = FixedDepth{depth};
        return {};
    }

    Finding node_limit() {
        constexpr FixedNodes limit{20'000};
        if (const auto refusal = refusal_of(limit)) return *refusal;
        const NodeLimitUse use = engine_.try_node_limit().use;
        if (use == NodeLimitUse::hardly_searches) return {failure, "ignores it, and stops at depth 1"};
        if (use == NodeLimitUse::searches_on) return {warning, "searches on past it, so the runner refuses --sn"};
        if (!repeatable_) repeatable_ = limit;
        return {};
    }

    Finding fractions_of_a_second() {
        constexpr MoveTime limit{400ms};
        if (const auto refusal = refusal_of(limit)) return *refusal;
        Duration took = engine_.search(game_outside_books(), limit).elapsed;
        // A busy machine can slow one search.
        if (took > 2 * limit.time) took = std::min(took, engine_.search(game_outside_books(), limit).elapsed);
        const bool is_near = took >= limit.time / 8 && took <= 2 * limit.time;
        return {is_near ? pass : failure, fmt::format("given 0.4 s, it took {:.2f} s", to_seconds(took))};
    }

    Finding clock() {
        if (const auto refusal = refusal_of(short_clock)) return *refusal;
        const Duration took = engine_.search(game_outside_books(), short_clock).elapsed;
        return {took < short_clock.base ? pass : failure,
                fmt::format("with 2 s on its clock, it took {:.2f} s", to_seconds(took))};
    }

    /// Each position leaves only legal moves that a wrong idea of the board would miss.
    Finding special_moves() {
        for (const auto& [fen, moves] : {std::pair(start_fen, "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O Re1 Re8 a4 Bxf2+"),
                                         {"8/8/p7/k1K5/p7/8/1P6/8 w", "b4+"},
                                         {"8/P7/8/8/8/7p/5k1P/7K w", ""},
                                         {"8/5P1k/8/8/8/8/PP6/K7 w", "f8=N+"},
                                         {"k7/p4K2/P7/8/8/8/7p/6R1 b", ""}}) {
            std::ignore = engine_.search(game_of(fen, moves), quick());
        }
        return {pass, "castling, en passant, promotion, and a set-up with Black to move"};
    }

    Finding score_view() {
        const auto score = engine_.search(game_won_for_black(), quick()).score;
        if (!score) return {warning, "reports no score, so it has no statistics and is never adjudicated"};
        if (score->value > 0) return {};
        const std::string_view finding = "a queen up as Black, it does not report a positive score";
        return {failure,
                score->value < 0 ? fmt::format("{}; it {}", finding, wrong_score_view(spec_)) : std::string(finding)};
    }

    Finding principal_variations() {
        constexpr int plies = 24;
        Game game = game_outside_books();
        int seen = 0;
        std::string wrong;
        engine_.player_for_game().new_game(game, quick());
        for (int ply = 0; ply < plies && !game.end() && wrong.empty(); ++ply) {
            Turn turn = engine_.turn_for(game, quick());
            turn.on_progress = [&](const MoveRecord& progress) {
                seen += progress.pv.empty() ? 0 : 1;
                const std::string_view illegal = read_engine_pv(game.position(), progress.pv).illegal;
                if (illegal.empty() || !wrong.empty()) return;
                wrong = fmt::format("{} is illegal in \"{}\" from {}", escaped(illegal), escaped(progress.pv),
                                    to_fen(game.position()));
            };
            const Reply reply = player().think(turn);
            if (reply.kind != Reply::Kind::move) break;
            game.play(reply.record.move);
        }
        if (!wrong.empty()) return {failure, wrong};
        return seen > 0 ? Finding{} : Finding{skipped, "it reports none"};
    }

    Finding book() {
        if (!shows_a_search(engine_.search(game_outside_books(), quick())))
            return {skipped, "it never reports a search"};
        for (const char* moves : {"", "e4", "d4 Nf6"}) {
            if (shows_a_search(engine_.search(game_of(start_fen, moves), quick()))) continue;
            return {failure, "its book is live: it plays opening moves with no sign of a search"};
        }
        return {};
    }

    Finding pondering() {
        const Game game = game_outside_books();
        engine_.player_for_game().new_game(game, short_clock);
        std::ignore = player().think(engine_.turn_for(game, short_clock));
        listen_for(100ms);
        const auto before = player().channel().cpu_time();
        listen_for(500ms);
        const double used = std::chrono::duration<double>(player().channel().cpu_time() - before).count();
        if (used < 0.03) return {};
        return {failure, fmt::format("used {:.2f} s of CPU in 0.5 s of its opponent's time", used)};
    }

    Finding determinism() {
        if (thread_count(spec_) > 1) return {skipped, "several threads never repeat a search"};
        if (!repeatable_) return {skipped, "it takes neither a depth nor a node limit"};
        const auto outcome = [&] { return search_outcome(engine_.search(game_outside_books(), *repeatable_)); };
        engine_.drop();
        const std::string first = outcome();
        const std::string again = outcome();
        engine_.drop();
        if (const std::string fresh = outcome(); fresh != first) {
            return {failure, fmt::format("one process found {}, and another {}", first, fresh)};
        }
        if (again == first) return {};
        return {failure, fmt::format("remembers earlier games, unless run with --restart: {}, then {}", first, again)};
    }

    Finding stop() {
        if (spec_.protocol != Protocol::uci) return {skipped, "optional under xboard"};
        player().new_game(Game(), quick());
        Channel& channel = player().channel();
        for (const char* line : {"position startpos moves a2a3 h7h6 h2h3", "go infinite"}) channel.send(line);
        std::string fault;
        if (listen_for(200ms, "bestmove")) fault = "ends an infinite search by itself";
        channel.send("isready");
        if (fault.empty() && !listen_for(2s, "readyok")) fault = "does not answer isready during a search";
        channel.send("stop");
        if (fault.empty() && !listen_for(2s, "bestmove")) fault = "gives no move within 2 s of stop";
        if (fault.empty()) return {};
        engine_.drop();
        return {failure, fault};
    }

    Finding unknown_command() {
        engine_.player_for_game().channel().send("nosuchcommand");
        std::ignore = engine_.search(game_outside_books(), quick());
        return {};
    }

    Finding quit() {
        Channel& channel = player().channel();
        channel.send("quit");
        listen_for(2s);
        const bool has_left = channel.ended();
        const std::string fate = channel.close(1s);
        engine_.drop();
        if (!has_left) return {failure, "still runs 2 s after quit"};
        return fate == "exited with status 0" ? Finding{} : Finding{warning, fate + " after quit"};
    }

private:
    static constexpr TimeControl short_clock{0, 2s, 20ms};

    Player& player() { return engine_.player(); }

    [[nodiscard]] Limits quick() const { return repeatable_.value_or(short_clock); }

    std::optional<Finding> refusal_of(const Limits& limits) {
        try {
            engine_.player_for_game().new_game(Game(), limits);
            player().await_objections();
            return std::nullopt;
        } catch (const EngineFault& fault) {
            if (fault.kind() != FaultKind::failed_start) throw;
            engine_.drop();
            return Finding{warning, fault.what()};
        }
    }

    /// Whether a line that starts with the word came in that time.
    bool listen_for(Duration time, std::optional<std::string_view> word = std::nullopt) {
        Channel& channel = player().channel();
        const TimePoint deadline = channel.now() + time;
        while (const auto line = channel.read_line(deadline)) {
            if (Words(*line).peek() == word) return true;
        }
        return false;
    }

    const EngineSpec& spec_;
    EventLoop loop_;
    EngineOnTrial engine_;
    std::optional<Limits> repeatable_;  ///< A limit that it obeys and that does not depend on time.
};

}  // namespace

void check_engine(const EngineSpec& spec, const GameRules& rules, const ReportFinding& report) {
    Checkup checkup(spec, rules);
    const Finding handshake = checkup.run(&Checkup::handshake);
    report("handshake", handshake);
    if (handshake.grade == failure) return;
    for (const auto& [name, check] : {std::pair("depth limit", &Checkup::depth_limit),
                                      {"node limit", &Checkup::node_limit},
                                      {"fractions of a second", &Checkup::fractions_of_a_second},
                                      {"clock", &Checkup::clock},
                                      {"special moves", &Checkup::special_moves},
                                      {"score from its own view", &Checkup::score_view},
                                      {"legal PVs", &Checkup::principal_variations},
                                      {"no book", &Checkup::book},
                                      {"no pondering", &Checkup::pondering},
                                      {"determinism", &Checkup::determinism},
                                      {"stop", &Checkup::stop},
                                      {"unknown command", &Checkup::unknown_command},
                                      {"quit", &Checkup::quit}}) {
        report(name, checkup.run(check));
    }
}

}  // namespace assay::runner
