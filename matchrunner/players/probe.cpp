#include "players/probe.hpp"

#include <fmt/format.h>

#include "players/trial.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;

/// Asks a new process in one protocol after another, until it answers. An engine reads its input in order, so one
/// that speaks both answers `uci` first, however slow it is to start.
class ProtocolFinder {
public:
    ProtocolFinder(EngineProcess& process, Duration timeout)
        : process_(process), timeout_(timeout), deadline_(process.channel().now() + timeout) {}

    /// Throws EngineFault if there is no answer.
    Protocol find(bool try_uci) {
        if (try_uci) ask({"uci"}, std::min<Duration>(1s, timeout_ / 4));
        if (!found_) {
            has_asked_xboard_ = true;
            ask({"xboard", "protover 2"}, std::min<Duration>(2s, timeout_ / 3));
        }
        // The first version of xboard has no handshake: only a move shows that an engine is there.
        if (!found_) ask({"new", "st 1", "sd 1", "go"}, timeout_);
        if (found_) return *found_;
        process_.fail_handshake(fmt::format("did not answer the {} handshake within {} s",
                                            try_uci ? "UCI or the xboard" : "xboard", to_seconds(timeout_)));
    }

    [[nodiscard]] bool has_asked_xboard() const { return has_asked_xboard_; }

private:
    void ask(std::initializer_list<std::string_view> questions, Duration patience) {
        Channel& channel = process_.channel();
        if (channel.ended()) return;
        const auto send = [&] {
            for (const std::string_view question : questions) channel.send(question);
        };
        send();
        const TimePoint next_question = std::min(channel.now() + patience, deadline_);
        const bool asks_features = *questions.begin() == "xboard";
        const auto read = [&](TimePoint until) {
            return asks_features ? process_.read_prodding(until) : channel.read_line(until);
        };
        while (const auto line = read(is_answering_uci_ ? deadline_ : next_question)) {
            const EngineLine uci = parse_uci_line(*line);
            const EngineLine xboard = parse_xboard_line(*line);
            if (std::holds_alternative<said::Name>(uci)) is_answering_uci_ = true;
            if (std::holds_alternative<said::UciOk>(uci)) found_ = Protocol::uci;
            if (has_asked_xboard_ && std::holds_alternative<said::Features>(xboard)) found_ = Protocol::xboard;
            if (std::holds_alternative<said::BestMove>(xboard)) found_ = Protocol::xboard1;
            const auto* refusal = std::get_if<said::Refusal>(&xboard);
            const bool refuses_uci = refusal != nullptr && refusal->subject == "uci";
            if (found_ || (refuses_uci && !has_asked_xboard_)) return;
            // GNU Chess drops the lines that were waiting behind one that it refuses.
            if (refuses_uci && asks_features) send();
        }
    }

    EngineProcess& process_;
    Duration timeout_;
    TimePoint deadline_;
    std::optional<Protocol> found_;
    bool is_answering_uci_ = false;
    bool has_asked_xboard_ = false;
};

/// Settles the spec's protocol, and returns a process that has heard no other.
std::unique_ptr<EngineProcess> settle_protocol(EventLoop& loop, EngineSpec& spec, const GameRules& rules) {
    const auto launch = [&] { return std::make_unique<EngineProcess>(loop, spec, rules.scratch); };
    auto process = launch();
    if (spec.protocol == Protocol::uci || spec.protocol == Protocol::xboard1) return process;

    ProtocolFinder finder(*process, rules.startup_timeout);
    const bool try_uci = spec.protocol == Protocol::automatic;
    try {
        spec.protocol = finder.find(try_uci);
    } catch (const EngineFault& fault) {
        // An xboard engine may die of a command that it does not know.
        if (!try_uci || fault.kind() != FaultKind::crash) throw;
        spec.protocol = ProtocolFinder(*launch(), rules.startup_timeout).find(false);
    }
    if (spec.protocol == Protocol::uci && !finder.has_asked_xboard()) return process;
    process.reset();
    return launch();
}

/// The trial searches of an engine that is about to play.
class Trials {
public:
    Trials(EngineOnTrial& engine, const EngineSpec& spec, const Limits& limits, const GameRules& rules)
        : engine_(engine), spec_(spec), limits_(limits), rules_(rules) {}

    /// Returns the warnings. Throws if the engine cannot play under the limit.
    std::vector<std::string> run() && {
        try {
            const bool may_remember = !depends_on_time(limits_) && !rules_.restart && !spec_.restarts &&
                                      thread_count(spec_) == 1 && engine_.player().is_reusable();
            std::string first;
            if (std::holds_alternative<FixedNodes>(limits_)) {
                first = try_node_limit();
            } else if (may_remember) {
                first = repeatable_search();
            }
            try_score_view();
            if (may_remember) try_memory(first);
        } catch (const EngineFault&) {
            engine_.drop();  // What goes wrong in a search is for the games to show.
        }
        if (!engine_.error().empty()) warn("prints an error when it searches: " + engine_.error());
        return std::move(warnings_);
    }

private:
    /// Of the kind that the games have, since an engine need not take any other.
    [[nodiscard]] Limits short_limit() const {
        if (std::holds_alternative<FixedNodes>(limits_)) return NodeLimitTrial::limit;
        if (std::holds_alternative<FixedDepth>(limits_)) return FixedDepth{4};
        return TimeControl{0, 1min, {}};  // Some engines read only whole minutes in `level`.
    }

    void warn(std::string_view text) { warnings_.push_back(fmt::format("{} {}", spec_.label, text)); }

    std::string repeatable_search() { return search_outcome(engine_.search(game_outside_books(), short_limit())); }

    std::string try_node_limit() {
        const NodeLimitTrial trial = engine_.try_node_limit();
        if (trial.use == NodeLimitUse::searches_on) {
            throw std::runtime_error(fmt::format("{} refuses the limit {}: it searches on past a node limit",
                                                 spec_.label, to_string(limits_)));
        }
        if (trial.use == NodeLimitUse::hardly_searches)
            warn("seems to ignore a node limit: in a trial, it stopped at depth 1");
        return search_outcome(trial.search);
    }

    void try_score_view() {
        const Game game = game_won_for_black();
        Turn turn = engine_.turn_for(game, short_limit());
        turn.clocks.values.fill({1s, {}, 0});
        const std::optional<EngineScore> score = engine_.search(turn, short_limit()).score;
        if (score && score->value < 0) warn(wrong_score_view(spec_));
    }

    /// A search that differs the second time shows a memory only if a new process repeats the first.
    void try_memory(const std::string& first) {
        const std::string again = repeatable_search();
        if (again == first) return;
        engine_.drop();
        engine_.player_for_game().new_game(Game(), limits_);  // As the first process was sent.
        if (repeatable_search() != first) return;
        warn(
            fmt::format("remembers earlier games, so its results depend on --workers and on the order of the games: "
                        "use --restart (one search gave {}, and in a later game {})",
                        first, again));
    }

    EngineOnTrial& engine_;
    const EngineSpec& spec_;
    const Limits& limits_;
    const GameRules& rules_;
    std::vector<std::string> warnings_;
};

}  // namespace

Protocol find_protocol(EngineSpec spec, const GameRules& rules) {
    EventLoop loop;
    const Protocol asked = spec.protocol;
    try {
        settle_protocol(loop, spec, rules);
    } catch (const FailedHandshake& fault) {
        throw fault.with_advice(asked);
    }
    return spec.protocol;
}

EngineProfile probe_engine(const EngineSpec& spec, const Limits& limits, const GameRules& rules) {
    EventLoop loop;
    EngineSpec settled = spec;
    GameRules impatient = rules;
    impatient.move_timeout = std::min(rules.move_timeout, EngineOnTrial::patience);
    try {
        auto process = settle_protocol(loop, settled, rules);
        EngineOnTrial engine(loop, settled, impatient, start_player(std::move(process), settled, rules));
        engine.player_for_game().new_game(Game(), limits);
        engine.player().await_objections();
        EngineProfile profile = engine.player().profile();
        const std::vector<std::string> warnings = Trials(engine, spec, limits, rules).run();
        profile.warnings.insert(profile.warnings.end(), warnings.begin(), warnings.end());
        return profile;
    } catch (const FailedHandshake& fault) {
        throw std::runtime_error(fault.with_advice(spec.protocol).describe(spec.label));
    } catch (const EngineFault& fault) {
        throw std::runtime_error(fault.describe(spec.label));
    }
}

}  // namespace assay::runner
