#include "players/xboard_player.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "platform/transcript.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;

/// `level` takes whole seconds; the exact time follows before each move.
std::string level_command(const TimeControl& control) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(control.base).count();
    const std::string base =
        seconds % 60 == 0 ? std::to_string(seconds / 60) : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("level {} {} {}", control.moves, base, to_seconds(control.increment));
}

std::int64_t xboard_centiseconds(Duration time) {
    return std::max<std::int64_t>(1, time / 10ms);
}

/// The value that turns off the book or pondering, if that is what the option switches.
std::optional<std::string_view> spoiler_off(const DeclaredOption& option) {
    const bool is_switch = option.type == DeclaredOption::Type::check || (option.min == 0 && option.max == 1);
    if (!is_switch || !(contains_ignoring_case(option.name, "book") || equal_ignoring_case(option.name, "ponder"))) {
        return std::nullopt;
    }
    const bool is_negative = starts_ignoring_case(option.name, "no") || contains_ignoring_case(option.name, "disable");
    return is_negative ? "1" : "0";
}

}  // namespace

EngineLine XboardPlayer::parse(std::string_view line) {
    EngineLine meaning = parse_xboard_line(line);
    if (const auto* move = std::get_if<said::BestMove>(&meaning)) {
        if (!numbers_moves_) numbers_moves_ = move->is_numbered;
        if (numbers_moves_ != move->is_numbered) return {};
    }
    if (const auto* features = std::get_if<said::Features>(&meaning)) {
        for (const said::Feature& feature : *features) {
            channel().send(fmt::format("{} {}", adopt(feature) ? "accepted" : "rejected", feature.name));
        }
    }
    return meaning;
}

bool XboardPlayer::adopt(const said::Feature& feature) {
    const auto& [name, value] = feature;
    const bool is_on = value == "1";
    constexpr std::array<std::pair<std::string_view, bool Features::*>, 8> switches{{{"ping", &Features::ping},
                                                                                     {"setboard", &Features::setboard},
                                                                                     {"san", &Features::san},
                                                                                     {"usermove", &Features::usermove},
                                                                                     {"time", &Features::time},
                                                                                     {"reuse", &Features::reuse},
                                                                                     {"memory", &Features::memory},
                                                                                     {"smp", &Features::smp}}};
    for (const auto& [known, member] : switches) {
        if (name != known) continue;
        features_.*member = is_on;
        return true;
    }
    if (name == "done") {
        features_.done = is_on;
    } else if (name == "nps") {
        features_.nps = counts_nodes_as_time_ = is_on;
    } else if (name == "myname") {
        profile_.name = value;
    } else if (name == "variants") {
        features_.chess960 = value.find("fischerandom") != std::string_view::npos;
    } else if (name == "option") {
        auto option = parse_xboard_option(value);
        if (option) profile_.declare(*option);
        return option.has_value();
    } else {
        // These ask nothing of a runner that sends no signals, offers no draws and never analyses.
        constexpr std::array<std::string_view, 10> harmless{"debug",  "sigint", "sigterm", "draw",  "analyze",
                                                            "colors", "name",   "ics",     "pause", "playother"};
        return std::ranges::find(harmless, name) != harmless.end();
    }
    return true;
}

void XboardPlayer::shake_hands(const EngineSpec& /*spec*/) {
    channel().send("xboard");
    if (profile_.protocol == Protocol::xboard1) return;
    channel().send("protover 2");

    // The protocol allows two seconds for features, unless `done=0` asks for more. This engine is known to have
    // some, so they are counted from the first: on a busy machine, starting up can take longer than that.
    const TimePoint limit = channel().now() + startup_timeout_;
    std::optional<TimePoint> unasked_limit;
    while (features_.done != true) {
        const auto line =
            unasked_limit ? hear(features_.done ? limit : *unasked_limit) : understand(process_->read_prodding(limit));
        if (!line) break;
        if (!unasked_limit && std::holds_alternative<said::Features>(*line)) unasked_limit = channel().now() + 2s;
    }
    if (!channel().ended() && features_.done.value_or(unasked_limit.has_value())) return;
    process_->fail_handshake(fmt::format("did not finish the handshake: no {} within {} s",
                                         features_.done ? "feature done=1" : "features", to_seconds(startup_timeout_)));
}

void XboardPlayer::send_defaults(const EngineSpec& spec) {
    if (chess960_ && !(features_.chess960 && features_.setboard)) {
        process_->fail(FaultKind::failed_start, "does not play Chess960: it needs variant fischerandom and setboard");
    }
    if (spec.ponders) process_->fail(FaultKind::failed_start, "speaks xboard, and only a UCI engine can be let ponder");
    if (features_.memory) channel().send(fmt::format("memory {}", spec.hash_mb));
    if (features_.smp) channel().send(fmt::format("cores {}", spec.threads));
    if (!features_.memory) warn_if_clamped(spec, "Hash", spec.hash_mb, std::nullopt);
    if (!features_.smp) warn_if_clamped(spec, "Threads", spec.threads, std::nullopt);
    for (const DeclaredOption& option : profile_.options) {
        if (const auto off = spoiler_off(option)) set_if_declared(option.name, *off);
    }
    for (const std::string& name :
         {profile_.name, spec.name, std::filesystem::path(spec.command).filename().string()}) {
        is_typhoon_ = is_typhoon_ || starts_ignoring_case(name, "typhoon");
    }
}

void XboardPlayer::send_option(const DeclaredOption& option, std::string_view value) {
    if (option.type == DeclaredOption::Type::button) return channel().send("option " + option.name);
    if (option.type == DeclaredOption::Type::check) value = parse_switch(value).value_or(false) ? "1" : "0";
    for (const std::string& choice : option.choices) {
        if (equal_ignoring_case(choice, value)) value = choice;
    }
    channel().send(fmt::format("option {}={}", option.name, value));
}

int XboardPlayer::send_ping() {
    channel().send(fmt::format("ping {}", ++pings_));
    return pings_;
}

void XboardPlayer::send_limits() {
    const auto* control = std::get_if<TimeControl>(&limits_);
    const Ceiling ceiling = ceiling_of(limits_);
    if (ceiling.nodes > 0 || (control != nullptr && !control->later_stages.empty())) {
        throw EngineFault(FaultKind::failed_start, "speaks xboard, which cannot state the limit " + to_string(limits_),
                          {});
    }
    if (ceiling.plies > 0) channel().send(fmt::format("sd {}", ceiling.plies));
    if (control != nullptr) return channel().send(level_command(*control));
    if (const auto* move = std::get_if<MoveTime>(&limits_)) {
        return channel().send(fmt::format("st {}", to_seconds(move->time)));
    }
    const auto* nodes = std::get_if<FixedNodes>(&limits_);
    if (nodes != nullptr && counts_nodes_as_time_) {
        channel().send("st 1");
        return channel().send(fmt::format("nps {}", nodes->nodes));
    }
    channel().send("level 0 600 0");  // An engine's default clock must not cut the search short.
    channel().send(nodes != nullptr ? fmt::format("sn {}", nodes->nodes)
                                    : fmt::format("sd {}", std::get<FixedDepth>(limits_).plies));
}

void XboardPlayer::send_position(const Position& position) {
    const std::string fen = to_fen(position);
    if (fen == start_fen && !chess960_) return;
    if (features_.setboard) return channel().send("setboard " + fen);

    // `edit` leaves the side to move as it is, so a move hands the turn to Black first.
    if (position.side_to_move() == Colour::black) {
        channel().send(fmt::format("{}{}", features_.usermove ? "usermove " : "", features_.san ? "a3" : "a2a3"));
    }
    channel().send("edit");
    channel().send("#");
    for (const Colour colour : both_colours) {
        for (const Square square : Squares(position.pieces(colour))) {
            channel().send(piece_letters[index_of(type_of(position.piece_on(square)))] + to_string(square));
        }
        channel().send(colour == Colour::white ? "c" : ".");
    }
}

void XboardPlayer::send_moves(const Game& game) {
    for (; moves_known_ < game.moves().size(); ++moves_known_) {
        const Move move = game.moves()[moves_known_];
        std::string text = features_.san ? to_san(game.positions()[moves_known_], move) : to_coordinates(move);
        if (chess960_ && move.is_castling()) text = move.is_kingside() ? "O-O" : "O-O-O";
        channel().send(features_.usermove ? "usermove " + text : text);
        moves_sent_.push_back(std::move(text));
    }
}

void XboardPlayer::set_up(const Game& game) {
    moves_known_ = 0;
    moves_sent_.clear();
    channel().send("new");
    if (chess960_) channel().send("variant fischerandom");
    for (const std::string_view command : {"force", "easy", "post"}) channel().send(command);
    if (is_typhoon_) {
        channel().send("book name /none");
        channel().send("set ThinkOnOpponentsTime false");
        channel().send("set PostThrottle 0.0");
    }
    const bool counted_nodes_as_time = counts_nodes_as_time_;
    send_limits();
    send_position(game.start());
    send_moves(game);
    const std::string when = "after it was sent a new game with the limit " + to_string(limits_);
    synchronise(when);
    if (counts_nodes_as_time_ != counted_nodes_as_time) synchronise(when);
}

void XboardPlayer::send_go(const Turn& turn) {
    // Always by way of force mode: an engine that has claimed a result would not answer a move by itself.
    if (moves_known_ < turn.game.moves().size()) channel().send("force");
    send_moves(turn.game);
    if (std::holds_alternative<TimeControl>(limits_) && features_.time) {
        const Colour own = turn.game.position().side_to_move();
        channel().send(fmt::format("time {}", xboard_centiseconds(turn.clocks[own].remaining)));
        channel().send(fmt::format("otim {}", xboard_centiseconds(turn.clocks[~own].remaining)));
    }
    channel().send("go");
    ++moves_known_;
}

bool XboardPlayer::send_result(std::string_view result, std::string_view reason) {
    channel().send("force");
    channel().send(fmt::format("result {} {{{}}}", result, reason));
    return true;
}

void XboardPlayer::on_refusal(const said::Refusal& refusal) {
    Words words(refusal.subject);
    const bool is_usermove = words.skip("usermove");
    const std::string_view subject = words.peek();
    const std::string line = escaped(line_);
    if (refusal.of == said::Refusal::Of::position || subject == "setboard" || subject == "edit") {
        process_->fail(FaultKind::refused_move, "refused the position: " + line);
    }
    if (is_usermove || std::ranges::find(moves_sent_, subject) != moves_sent_.end()) {
        process_->fail(FaultKind::refused_move, "refused a legal move: " + line);
    }
    if (subject == "sn" && !counts_nodes_as_time_ && features_.nps != false) {
        counts_nodes_as_time_ = true;
        return send_limits();
    }
    const bool is_timed = std::holds_alternative<TimeControl>(limits_);
    if (subject == "sd" || subject == "sn" || subject == "nps" || subject == "st" || (subject == "level" && is_timed)) {
        throw EngineFault(FaultKind::failed_start, fmt::format("refuses the limit {}: {}", to_string(limits_), line),
                          {});
    }
    // It does not say which line it means, and may well mean a command that it can do without.
    if (refusal.of == said::Refusal::Of::move && subject.empty()) {
        complaint_ = line;
        complaint_is_refusal_ = true;
    }
}

}  // namespace assay::runner
