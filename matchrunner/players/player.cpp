#include "players/player.hpp"

#include <fmt/format.h>

#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "platform/transcript.hpp"
#include "players/move_text.hpp"
#include "players/search_tracker.hpp"
#include "players/uci_player.hpp"
#include "players/xboard_player.hpp"

namespace assay::runner {
namespace {

using namespace std::chrono_literals;

void add_statistics(MoveRecord& move, const said::Totals& totals) {
    move.nodes = totals.nodes;
    move.search_time = totals.time;
}

void add_statistics(MoveRecord& move, const said::CutoffRate& rate) {
    move.first_move_beta = rate.percent;
}

void add_statistics(MoveRecord& move, const said::Conclusion& conclusion) {
    if (!conclusion.score) return;
    move.score = conclusion.score;
    move.depth = conclusion.depth;
}

void negate_score(EngineLine& line) {
    const auto negate = [](auto* said) {
        if (said != nullptr && said->score) said->score = -*said->score;
    };
    negate(std::get_if<said::Info>(&line));
    negate(std::get_if<said::Conclusion>(&line));
}

bool resigns(const EngineLine& line, Colour own) {
    const auto* resignation = std::get_if<said::Resignation>(&line);
    return resignation != nullptr && resignation->loser.value_or(own) == own;
}

/// Only a path is distinctive enough for a value to be recognised.
bool mentions(std::string_view line, const EngineOption& option) {
    const bool is_path = option.value.find_first_of("/\\.") != std::string::npos && !to_number<double>(option.value);
    return contains_ignoring_case(line, option.name) || (is_path && line.find(option.value) != std::string_view::npos);
}

}  // namespace

Player::Player(std::unique_ptr<EngineProcess> process, const GameRules& rules, Protocol protocol)
    : process_(std::move(process)),
      chess960_(rules.chess960),
      startup_timeout_(rules.startup_timeout),
      ready_timeout_(rules.ready_timeout.value_or(rules.startup_timeout)),
      convention_(rules.convention) {
    profile_.protocol = protocol;
}

Player::~Player() {
    if (!is_idle_) return;
    channel().send("quit");
    channel().close(500ms);
}

std::optional<EngineLine> Player::understand(std::optional<std::string_view> text) {
    if (!text) return std::nullopt;
    line_ = *text;
    EngineLine line = parse(*text);
    if (white_scores_ && mover_ == Colour::black) negate_score(line);
    if (const auto* refusal = std::get_if<said::Refusal>(&line)) {
        fail_if_option_refused();
        on_refusal(*refusal);
    }
    return line;
}

/// An engine that goes on without the net that it was given would have its match measure something else.
void Player::fail_if_option_refused() {
    for (const EngineOption& option : fresh_options_) {
        if (!mentions(line_, option)) continue;
        throw EngineFault(FaultKind::failed_start,
                          fmt::format("refuses {}={}: {}", option.name, option.value, escaped(line_)), {});
    }
}

void Player::synchronise(std::string_view when) {
    if (!answers_ping()) return channel().flush();
    const int ping = send_ping();
    const TimePoint deadline = channel().now() + ready_timeout_;
    while (const auto line = hear(deadline)) {
        if (const auto* ready = std::get_if<said::Ready>(&*line); ready != nullptr && ready->number == ping) return;
    }
    process_->fail_unanswered(when, fmt::format("was not ready within {} s {}", to_seconds(ready_timeout_), when));
}

void Player::await_objections() {
    if (answers_ping()) return;
    const TimePoint deadline = channel().now() + 300ms;
    while (hear(deadline)) continue;
}

bool Player::set_if_declared(std::string_view name, std::string_view value) {
    const DeclaredOption* option = profile_.find(name);
    if (option == nullptr) return false;
    send_option(*option, value);
    fresh_options_.push_back({std::string(name), std::string(value), {}});
    return true;
}

void Player::warn_if_clamped(const EngineSpec& spec, std::string_view option, std::int64_t asked,
                             std::optional<std::int64_t> given) {
    const auto decides = [option](const EngineOption& own) { return equal_ignoring_case(own.name, option); };
    if (given == asked || std::ranges::any_of(spec.options, decides)) return;
    const bool is_hash = option == "Hash";
    // Many simple engines have no such setting, which matters only to a user who asked for something.
    if (!given && asked == (is_hash ? EngineSpec().hash_mb : EngineSpec().threads)) return;
    const std::string outcome = given ? fmt::format("is outside the range of {}, which gets {}", spec.label, *given)
                                      : fmt::format("has no effect on {}, which declares no such setting", spec.label);
    profile_.warnings.push_back(fmt::format("--{} {} {}", is_hash ? "hash" : "threads", asked, outcome));
}

void Player::set_options(std::span<const EngineOption> options) {
    for (const EngineOption& option : options) set_if_declared(option.name, option.value);
}

void Player::introduce(const EngineSpec& spec) {
    white_scores_ = spec.white_scores.value_or(false);
    shake_hands(spec);
    std::vector<EngineOption> options = settled_options(profile_, spec.options);
    if (convention_ == Convention::fastchess) pass_over_bad_options(profile_, options);
    check_options(profile_, spec.label, options);
    send_defaults(spec);
    set_options(options);
    for (const std::string& line : spec.init) channel().send(line);
    synchronise("after its options were set");
    is_idle_ = true;
}

void Player::new_game(const Game& game, const Limits& limits) {
    is_idle_ = false;
    limits_ = limits;
    complaint_.clear();
    complaint_is_refusal_ = has_resigned_ = false;
    set_up(game);
    is_idle_ = true;
}

/// Whether the line is one that the engine's last move still lacked.
bool Player::credit_late(const EngineLine& line, MoveRecord* move) {
    if (move == nullptr || last_report_.ended) return false;
    if (const auto* totals = std::get_if<said::Totals>(&line); totals != nullptr && !last_report_.totals) {
        add_statistics(*move, *totals);
        return last_report_.totals = comes_late_.totals = true;
    }
    if (const auto* rate = std::get_if<said::CutoffRate>(&line); rate != nullptr && !last_report_.cutoff_rate) {
        add_statistics(*move, *rate);
        return last_report_.cutoff_rate = comes_late_.cutoff_rate = true;
    }
    if (const auto* conclusion = std::get_if<said::Conclusion>(&line);
        conclusion != nullptr && !last_report_.conclusion) {
        if (!move->score) add_statistics(*move, *conclusion);
        return last_report_.conclusion = comes_late_.conclusion = true;
    }
    return last_report_.ended = std::holds_alternative<said::ReportEnd>(line);
}

/// Reads what the engine has said since its last move, without waiting. Returns whether it resigned.
bool Player::hear_leftovers(const Turn& turn) {
    const TimePoint now = channel().now();
    while (const auto line = hear(now)) {
        credit_late(*line, turn.previous);
        // Before its first move, a resignation can only belong to the last game.
        if (turn.previous != nullptr && resigns(*line, turn.game.position().side_to_move())) return true;
    }
    return has_resigned_;
}

/// Adjudication needs the score now. The answer to a ping shows when none is coming, as after a move from a book.
void Player::await_conclusion(MoveRecord& move) {
    const int ping = send_ping();
    const TimePoint deadline = channel().now() + startup_timeout_;
    while (const auto line = hear(deadline)) {
        credit_late(*line, &move);
        has_resigned_ = has_resigned_ || resigns(*line, mover_);
        if (const auto* conclusion = std::get_if<said::Conclusion>(&*line);
            conclusion != nullptr && conclusion->score) {
            // It is later than any progress line, most of which Typhoon holds back.
            add_statistics(move, *conclusion);
            move.pv = conclusion->pv;
        }
        if (const auto* ready = std::get_if<said::Ready>(&*line); ready != nullptr && ready->number == ping) break;
    }
    last_report_.conclusion = true;
}

void Player::note_if_error(const EngineLine& line) {
    if (!search_error_.empty()) return;
    const auto* refusal = std::get_if<said::Refusal>(&line);
    // That an engine does not know a command says nothing of its search.
    const bool is_error = refusal != nullptr ? refusal->of == said::Refusal::Of::command &&
                                                   !contains_ignoring_case(line_, "unknown command")
                                             : line_.starts_with("tellusererror");
    constexpr std::size_t longest = 300;
    if (is_error) search_error_ = escaped(line_, longest);
}

Reply Player::think(const Turn& turn) {
    is_idle_ = false;
    Reply reply{Reply::Kind::resignation, {}};
    if (settle_pondering(turn.game.moves().empty() ? Move::none() : turn.game.moves().back())) {
        reply = await_reply(turn, channel().now());
    } else if (!hear_leftovers(turn)) {
        fresh_options_.clear();
        mover_ = turn.game.position().side_to_move();
        send_go(turn);
        reply = await_reply(turn, channel().now());
        if (reply.kind == Reply::Kind::move && concludes_after_moving()) await_conclusion(reply.record);
    }
    is_idle_ = true;
    return reply;
}

Reply Player::await_reply(const Turn& turn, TimePoint start) {
    const Position& position = turn.game.position();
    SearchTracker tracker;
    std::optional<said::Totals> totals;
    std::optional<said::CutoffRate> rate;
    bool is_stopped = !turn.flag;
    while (true) {
        const auto line = hear(start + (is_stopped ? turn.timeout : *turn.flag));
        if (!line) {
            if (is_stopped || channel().ended()) fail_without_move(turn);
            // The flag has fallen. Only an answer tells a slow engine, which has lost, from one that hangs.
            send_stop();
            is_stopped = was_late_ = true;
            continue;
        }
        if (!tracker.has_begun() && credit_late(*line, turn.previous)) continue;
        if (turn.on_line) turn.on_line(*line, line_);
        if (const auto* info = std::get_if<said::Info>(&*line)) {
            tracker.add(*info);
            if (turn.on_progress) turn.on_progress(tracker.record());
        }
        if (const auto* said = std::get_if<said::Totals>(&*line)) totals = *said;
        if (const auto* said = std::get_if<said::CutoffRate>(&*line)) rate = *said;
        if (std::holds_alternative<said::Claim>(*line)) complaint_ = escaped(line_);
        note_if_error(*line);

        const auto* best = std::get_if<said::BestMove>(&*line);
        if (best == nullptr && !resigns(*line, position.side_to_move())) continue;

        Reply reply{best != nullptr ? Reply::Kind::move : Reply::Kind::resignation, std::move(tracker).finish()};
        reply.record.elapsed = std::max(std::chrono::duration_cast<Duration>(channel().heard_at() - start), {});
        if (turn.flag && reply.record.elapsed > *turn.flag) {
            reply.kind = Reply::Kind::late;
            was_late_ = true;
        }
        if (reply.kind == Reply::Kind::move) reply.record.move = legal_move(position, best->text);
        if (totals) add_statistics(reply.record, *totals);
        if (rate) add_statistics(reply.record, *rate);
        last_report_ = {totals.has_value(), rate.has_value()};
        complaint_.clear();
        complaint_is_refusal_ = false;
        return reply;
    }
}

Move Player::legal_move(const Position& position, std::string_view text) {
    const auto reading = read_engine_move(position, text);
    if (const auto* move = std::get_if<Move>(&reading)) return *move;
    if (complaint_is_refusal_) process_->fail(FaultKind::refused_move, "refused a legal move: " + complaint_);
    const FaultKind kind = std::get<FaultKind>(reading);
    const bool is_illegal = kind == FaultKind::illegal_move;
    process_->fail(kind, fmt::format("played \"{}\", which is {}", escaped(text), is_illegal ? "illegal" : "no move"));
}

void Player::fail_without_move(const Turn& turn) {
    if (complaint_is_refusal_) process_->fail(FaultKind::refused_move, "refused a legal move: " + complaint_);
    std::string silence = fmt::format("made no move in {:.1f} s", to_seconds(turn.timeout));
    if (!complaint_.empty()) silence += fmt::format(", after a claim that the board does not bear out: {}", complaint_);
    process_->fail_unanswered("on its move", silence);
}

void Player::end_game(std::string_view result, std::string_view reason, MoveRecord* last) {
    settle_pondering(Move::none());
    bool awaits_pong = send_result(result, reason) && answers_ping();
    const int ping = awaits_pong ? send_ping() : 0;
    const auto is_owed = [&] {
        return last != nullptr && !last_report_.ended &&
               ((comes_late_.totals && !last_report_.totals) || (comes_late_.conclusion && !last_report_.conclusion) ||
                (comes_late_.cutoff_rate && !last_report_.cutoff_rate));
    };
    const TimePoint now = channel().now();
    while (const auto line = hear(awaits_pong || is_owed() ? now + 1s : now)) {
        credit_late(*line, last);
        if (const auto* ready = std::get_if<said::Ready>(&*line); ready != nullptr && ready->number == ping) {
            awaits_pong = false;
        }
    }
}

std::unique_ptr<Player> start_player(std::unique_ptr<EngineProcess> process, const EngineSpec& spec,
                                     const GameRules& rules) {
    std::unique_ptr<Player> player;
    if (spec.protocol == Protocol::uci) {
        player = std::make_unique<UciPlayer>(std::move(process), rules);
    } else {
        player = std::make_unique<XboardPlayer>(std::move(process), rules, spec.protocol);
    }
    player->introduce(spec);
    return player;
}

std::unique_ptr<Player> start_player(EventLoop& loop, const EngineSpec& spec, const GameRules& rules,
                                     BoundedText* errors) {
    return start_player(std::make_unique<EngineProcess>(loop, spec, rules.scratch, errors), spec, rules);
}

}  // namespace assay::runner
