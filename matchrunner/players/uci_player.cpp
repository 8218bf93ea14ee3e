#include "players/uci_player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/movegen.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"

namespace assay::runner {
namespace {

/// Never 0, which many engines take for no limit.
std::int64_t uci_milliseconds(Duration time) {
    return std::max<std::int64_t>(1, std::chrono::floor<std::chrono::milliseconds>(time).count());
}

void append_limits(std::string& go, const Limits& limits, const Turn& turn, Colour own) {
    const auto out = std::back_inserter(go);
    if (const auto* depth = std::get_if<FixedDepth>(&limits)) {
        fmt::format_to(out, " depth {}", depth->plies);
    } else if (const auto* nodes = std::get_if<FixedNodes>(&limits)) {
        fmt::format_to(out, " nodes {}", nodes->nodes);
    } else if (const auto* move_time = std::get_if<MoveTime>(&limits)) {
        fmt::format_to(out, " movetime {}", uci_milliseconds(move_time->time));
    } else {
        const auto& [white, black] = turn.clocks.values;
        fmt::format_to(out, " wtime {} btime {}", uci_milliseconds(white.remaining), uci_milliseconds(black.remaining));
        if (white.increment > Duration()) fmt::format_to(out, " winc {}", uci_milliseconds(white.increment));
        if (black.increment > Duration()) fmt::format_to(out, " binc {}", uci_milliseconds(black.increment));
        const int moves_to_go = turn.clocks[own].moves_to_go;
        if (moves_to_go > 0) fmt::format_to(out, " movestogo {}", moves_to_go);
    }
    const Ceiling ceiling = ceiling_of(limits);
    if (ceiling.nodes > 0) fmt::format_to(out, " nodes {}", ceiling.nodes);
    if (ceiling.plies > 0) fmt::format_to(out, " depth {}", ceiling.plies);
}

}  // namespace

EngineLine UciPlayer::parse(std::string_view line) {
    EngineLine meaning = parse_uci_line(line);
    if (std::holds_alternative<said::CopyProtectionError>(meaning)) {
        process_->fail(FaultKind::failed_start, "reports a copy protection error, so it would not play properly");
    }
    if (const auto* registration = std::get_if<said::Registration>(&meaning)) on_registration(*registration);
    if (const auto* best = std::get_if<said::BestMove>(&meaning)) expected_reply_ = best->expected_reply;
    return meaning;
}

void UciPlayer::on_registration(const said::Registration& registration) {
    std::erase(profile_.warnings, unregistered_);
    if (registration.is_valid) return;
    profile_.warnings.push_back(unregistered_);
    // The protocol demands an answer, and an engine may repeat the error after each.
    if (!std::exchange(has_sent_register_, true)) channel().send("register later");
}

void UciPlayer::shake_hands(const EngineSpec& spec) {
    unregistered_ =
        spec.label +
        R"( is not registered, and may play below its strength: put "register name NAME code CODE" in the "init" of an engine file)";
    has_sent_register_ =
        std::ranges::any_of(spec.init, [](const std::string& line) { return line.starts_with("register "); });
    channel().send("uci");
    const TimePoint deadline = channel().now() + startup_timeout_;
    while (auto line = hear(deadline)) {
        if (std::holds_alternative<said::UciOk>(*line)) return;
        if (const auto* name = std::get_if<said::Name>(&*line)) profile_.name = name->text;
        if (auto* option = std::get_if<DeclaredOption>(&*line)) profile_.declare(std::move(*option));
    }
    process_->fail_handshake(
        fmt::format("did not finish the handshake: no uciok within {} s", to_seconds(startup_timeout_)));
}

void UciPlayer::set_amount(const EngineSpec& spec, std::string_view name, std::int64_t amount) {
    std::optional<std::int64_t> given;
    if (const DeclaredOption* option = profile_.find(name)) {
        given = std::max(std::min(amount, option->max.value_or(amount)), option->min.value_or(0));
        set_if_declared(name, std::to_string(*given));
    }
    warn_if_clamped(spec, name, amount, given);
}

void UciPlayer::send_defaults(const EngineSpec& spec) {
    if (convention_ == Convention::own) {
        set_amount(spec, "Threads", spec.threads);
        set_amount(spec, "Hash", spec.hash_mb);
        set_if_declared("OwnBook", "false");
        if (!spec.ponders) set_if_declared("Ponder", "false");
    }
    ponders_ = spec.ponders && set_if_declared("Ponder", "true");
    if (spec.ponders && !ponders_)
        profile_.warnings.push_back(spec.label + " will not ponder: it has no option Ponder");
    if (chess960_ && !set_if_declared("UCI_Chess960", "true")) {
        process_->fail(FaultKind::failed_start, "does not play Chess960: it has no option UCI_Chess960");
    }
}

void UciPlayer::send_option(const DeclaredOption& option, std::string_view value) {
    if (option.type == DeclaredOption::Type::button) return channel().send("setoption name " + option.name);
    if (option.type == DeclaredOption::Type::check) value = parse_switch(value).value_or(false) ? "true" : "false";
    channel().send(fmt::format("setoption name {} value {}", option.name, value.empty() ? "<empty>" : value));
}

int UciPlayer::send_ping() {
    channel().send("isready");
    return 0;
}

void UciPlayer::set_up(const Game& game) {
    // In Chess960, UCI names the files of the castling rooks.
    const FenStyle style = chess960_ ? FenStyle::shredder : FenStyle::xfen;
    position_ = to_fen(game.start()) == start_fen ? "position startpos" : "position fen " + to_fen(game.start(), style);
    moves_in_position_ = 0;
    channel().send("ucinewgame");
    synchronise("at the start of a game");
}

std::string UciPlayer::text_of(Move move) const {
    return to_coordinates(move, chess960_ ? CastlingStyle::king_takes_rook : CastlingStyle::standard);
}

void UciPlayer::extend_position(const Game& game) {
    for (const Move move : game.moves().subspan(moves_in_position_)) {
        position_ += moves_in_position_++ == 0 ? " moves " : " ";
        position_ += text_of(move);
    }
}

void UciPlayer::send_go(const Turn& turn) {
    extend_position(turn.game);
    go_ = "go";
    if (turn.mate_in) go_ += fmt::format(" mate {}", *turn.mate_in);
    append_limits(go_, limits_, turn, turn.game.position().side_to_move());
    channel().send(position_);
    channel().send(go_);
}

void UciPlayer::ponder(const Turn& turn) {
    if (!ponders_) return;
    const Position& position = turn.game.position();
    const Move reply = parse_coordinates(position, expected_reply_);
    if (!reply || !has_legal_move(position.after(reply))) return;
    extend_position(turn.game);
    go_ = "go ponder";
    append_limits(go_, limits_, turn, ~position.side_to_move());
    channel().send(position_ + ' ' + text_of(reply));
    channel().send(go_);
    channel().flush();
    pondered_ = reply;
}

bool UciPlayer::settle_pondering(Move played) {
    if (!pondered_) return false;
    if (std::exchange(pondered_, Move::none()) == played) {
        channel().send("ponderhit");
        return true;
    }
    send_stop();
    const TimePoint deadline = channel().now() + ready_timeout_;
    while (const auto line = hear(deadline)) {
        if (std::holds_alternative<said::BestMove>(*line)) return false;
    }
    process_->fail_unanswered("while it pondered",
                              fmt::format("did not stop pondering within {} s", to_seconds(ready_timeout_)));
}

}  // namespace assay::runner
