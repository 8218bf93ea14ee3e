#include "players/probe.hpp"

#include <fmt/format.h>

#include "notation/coordinates.hpp"
#include "players/player.hpp"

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
        process_.fail_unanswered("before the handshake",
                                 fmt::format("did not answer the {} handshake within {} s",
                                             try_uci ? "UCI or the xboard" : "xboard", to_seconds(timeout_)));
    }

    [[nodiscard]] bool has_asked_xboard() const { return has_asked_xboard_; }

private:
    void ask(std::initializer_list<std::string_view> questions, Duration patience) {
        Channel& channel = process_.channel();
        if (channel.ended()) return;
        for (const std::string_view question : questions) channel.send(question);
        const TimePoint next_question = std::min(channel.now() + patience, deadline_);
        while (const auto line = channel.read_line(is_answering_uci_ ? deadline_ : next_question)) {
            const EngineLine uci = parse_uci_line(*line);
            const EngineLine xboard = parse_xboard_line(*line);
            if (std::holds_alternative<said::Name>(uci)) is_answering_uci_ = true;
            if (std::holds_alternative<said::UciOk>(uci)) found_ = Protocol::uci;
            if (has_asked_xboard_ && std::holds_alternative<said::Features>(xboard)) found_ = Protocol::xboard;
            if (std::holds_alternative<said::BestMove>(xboard)) found_ = Protocol::xboard1;
            const auto* refusal = std::get_if<said::Refusal>(&xboard);
            if (found_ || (refusal != nullptr && refusal->subject == *questions.begin() && !has_asked_xboard_)) return;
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
std::unique_ptr<EngineProcess> find_protocol(EventLoop& loop, EngineSpec& spec, const GameRules& rules) {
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

/// Many engines pass over a node limit in silence, and then search for ever or hardly at all.
bool ignores_node_limit(Player& player) {
    constexpr std::uint64_t limit = 1000;
    constexpr std::uint64_t far_beyond = 200'000;
    struct Overrun {};
    const Game game = game_outside_books();
    Turn turn{game, 2s};
    turn.on_progress = [](const MoveRecord& progress) {
        if (progress.nodes.value_or(0) > far_beyond) throw Overrun();
    };
    try {
        player.new_game(game, FixedNodes{limit});
        return player.think(turn).record.nodes > far_beyond;
    } catch (const Overrun&) {
        return true;
    } catch (const EngineFault&) {
        return false;  // What goes wrong in a search is for the games to show.
    }
}

}  // namespace

Game game_outside_books() {
    Game game;
    for (const std::string_view move : {"a2a3", "h7h6", "h2h3", "a7a6", "e2e4", "e7e5", "a1a2", "h8h7"}) {
        game.play(parse_coordinates(game.position(), move));
    }
    return game;
}

EngineProfile probe_engine(const EngineSpec& spec, const Limits& limits, const GameRules& rules) {
    EventLoop loop;
    EngineSpec settled = spec;
    try {
        auto process = find_protocol(loop, settled, rules);
        const auto player = start_player(std::move(process), settled, rules);
        player->new_game(Game(), limits);
        player->await_objections();
        if (std::holds_alternative<FixedNodes>(limits) && ignores_node_limit(*player)) {
            throw EngineFault(FaultKind::failed_start,
                              fmt::format("refuses the limit {}: it searches on past a node limit", to_string(limits)),
                              {});
        }
        return player->profile();
    } catch (const EngineFault& fault) {
        throw std::runtime_error(fault.describe(spec.label));
    }
}

}  // namespace assay::runner
