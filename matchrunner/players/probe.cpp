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

void check_node_limit(Player& player, const EngineSpec& spec, const Limits& limits,
                      std::vector<std::string>& warnings) {
    NodeLimitUse use = NodeLimitUse::seems_obeyed;
    try {
        use = try_node_limit(player);
    } catch (const EngineFault&) {
        return;  // What goes wrong in a search is for the games to show.
    }
    if (use == NodeLimitUse::searches_on) {
        throw std::runtime_error(
            fmt::format("{} refuses the limit {}: it searches on past a node limit", spec.label, to_string(limits)));
    }
    if (use == NodeLimitUse::hardly_searches) {
        warnings.push_back(spec.label + " seems to ignore a node limit: in a trial, it stopped at depth 1");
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

Protocol find_protocol(EngineSpec spec, const GameRules& rules) {
    EventLoop loop;
    settle_protocol(loop, spec, rules);
    return spec.protocol;
}

NodeLimitUse try_node_limit(Player& player) {
    constexpr std::uint64_t limit = 5000;
    constexpr std::uint64_t factor = 50;
    struct Overrun {};
    const auto check = [](const MoveRecord& search) {
        if (search.nodes.value_or(0) > limit * factor) throw Overrun();
    };
    const Game game = game_outside_books();
    Turn turn{game, 3s};
    turn.on_progress = check;
    try {
        player.new_game(game, FixedNodes{limit});
        const MoveRecord search = player.think(turn).record;
        check(search);
        const bool is_token = search.depth == 1 && search.nodes.value_or(limit) < limit / factor;
        return is_token ? NodeLimitUse::hardly_searches : NodeLimitUse::seems_obeyed;
    } catch (const Overrun&) {
        return NodeLimitUse::searches_on;
    }
}

EngineProfile probe_engine(const EngineSpec& spec, const Limits& limits, const GameRules& rules) {
    EventLoop loop;
    EngineSpec settled = spec;
    try {
        auto process = settle_protocol(loop, settled, rules);
        const auto player = start_player(std::move(process), settled, rules);
        player->new_game(Game(), limits);
        player->await_objections();
        EngineProfile profile = player->profile();
        if (std::holds_alternative<FixedNodes>(limits)) check_node_limit(*player, spec, limits, profile.warnings);
        return profile;
    } catch (const EngineFault& fault) {
        throw std::runtime_error(fault.describe(spec.label));
    }
}

}  // namespace assay::runner
