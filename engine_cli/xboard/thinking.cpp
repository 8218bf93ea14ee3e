#include "board/movegen.hpp"
#include "xboard/lines.hpp"
#include "xboard/session.hpp"

namespace assay::xboard {
namespace {

/// Listens while the engine is on move. Every command waits for the move, but some hurry it and some cancel it.
class TurnListener {
public:
    explicit TurnListener(console::SearchControl& control) : control_(control) {}

    [[nodiscard]] bool is_cancelled() const { return cancelled_; }

    void hear(const console::Arrival& arrival) {
        if (control_.is_stopped()) return;
        const std::string_view command = Words(arrival.line).next();
        // In a script, the `force` after a `go` belongs to the next position.
        cancelled_ =
            !arrival.typed_ahead && is_one_of(command, {"force", "new", "result", "setboard", "edit", "analyze"});
        if (cancelled_ || command == "?" || command == "quit") control_.stop();
    }

private:
    console::SearchControl& control_;
    bool cancelled_ = false;
};

bool plays_move(std::string_view line, const Position& position, Move move) {
    Words words(line);
    if (words.peek() == "usermove") words.next();
    return read_move(position, words.rest()) == move;
}

}  // namespace

void Session::think() {
    if (!has_legal_move(game_.position()) && claim_result()) return;
    const SearchLimits allowed = limits();
    if (const Move move = allowed.search_moves.empty() ? engine_.book_move(game_) : Move::none()) {
        return make_move({.pv = {move}}, allowed.start);
    }
    console::SearchControl control(false);
    TurnListener listener(control);
    SearchReport report;
    {
        const auto on_line = [&](const console::Arrival& arrival) {
            listener.hear(arrival);
            return false;
        };
        const console::Inbox::Watch watch(inbox_, on_line, [] {});
        report = search(allowed, control);
    }
    if (!listener.is_cancelled()) make_move(report, allowed.start);
}

bool Session::can_ponder() const {
    return engine_.may_ponder() && hint_ && engine_colour_ == ~game_.position().side_to_move();
}

void Session::ponder() {
    const Position before = game_.position();
    const Move guess = hint_;
    game_.play(guess);
    if (game_.end() || !engine_.book_moves(game_).empty()) {
        game_.undo();
        return position_changed();
    }
    excluded_.clear();
    const SearchLimits allowed = limits();
    // The hint lets the lines of thinking leave the guess out.
    if (post_) output_.add("Hint: " + move_text(guess, engine_.plays_chess960()));

    console::SearchControl control(true);
    TurnListener listener(control);
    SearchClock::time_point hit_time;
    const auto on_line = [&](const console::Arrival& arrival) {
        if (!control.is_pondering()) {
            listener.hear(arrival);
            return false;
        }
        if (answer_at_once(arrival)) return true;
        if (arrival.first_in_line && plays_move(arrival.line, before, guess)) {
            hit_time = SearchClock::now();
            control.ponder_hit();
            return true;
        }
        control.stop();
        return false;
    };
    SearchReport report;
    {
        const console::Inbox::Watch watch(inbox_, on_line, [&] {
            if (control.is_pondering()) control.stop();
        });
        report = search(allowed, control);
        control.wait_while_pondering();
    }
    if (control.is_pondering()) return game_.undo();
    position_changed();
    if (!listener.is_cancelled()) make_move(report, hit_time);
    output_.flush();
}

void Session::analyse() {
    if (std::ssize(excluded_) == count_legal_moves(game_.position())) return;
    const SearchLimits allowed{.search_moves = limits().search_moves};

    std::mutex latest_mutex;
    SearchReport latest;
    const auto keep_latest = [&](const SearchReport& report) {
        const std::lock_guard lock(latest_mutex);
        latest = report;
    };
    console::SearchControl control(false);
    const auto on_line = [&](const console::Arrival& arrival) {
        if (answer_at_once(arrival)) return true;
        if (arrival.line == "." && arrival.first_in_line) {
            const std::lock_guard lock(latest_mutex);
            output_.send(status_line(game_.position(), latest));
            return true;
        }
        control.stop();
        return false;
    };
    const console::Inbox::Watch watch(inbox_, on_line, [&] { control.stop(); });
    hint_ = search(allowed, control, keep_latest).best_move();
    output_.flush();
    control.wait_for_stop();
}

/// For the commands that need not disturb pondering or analysis.
bool Session::answer_at_once(const console::Arrival& arrival) {
    const std::string_view command = Words(arrival.line).next();
    if (!arrival.first_in_line || !is_one_of(command, {"ping", "time", "otim", "?", "draw"})) return false;
    try {
        execute(arrival.line);
    } catch (const std::invalid_argument&) {
        return false;
    }
    output_.flush();
    return true;
}

SearchReport Session::search(const SearchLimits& limits, const console::SearchControl& control,
                             const ReportCallback& on_report) {
    std::chrono::microseconds last_posted{};
    std::vector<std::string> throttled;
    const auto post = [&](const SearchReport& report) {
        if (on_report) on_report(report);
        if (!(post_ || analysing_) || report.bound != Bound::exact) return;
        if (report.line == 1) throttled.clear();
        throttled.push_back(thinking_line(game_.position(), report));
        if (report.line == 1 ? report.elapsed - last_posted < post_throttle_ : throttled.size() > 1) return;
        last_posted = report.elapsed;
        output_.add(throttled.front());
        throttled.clear();
        if (analysing_ || control.is_pondering() || console::is_worth_flushing(report)) output_.flush();
    };
    SearchReport report = engine_.search(game_, limits, post, control.signals());
    // The last iteration is the one that a harness records.
    for (const std::string& line : throttled) output_.add(line);
    return report;
}

void Session::make_move(const SearchReport& report, SearchClock::time_point clock_start) {
    if (resign_score_ > 0 && report.score <= -resign_score_) {
        engine_colour_.reset();
        return output_.add("resign");
    }
    output_.add("move " + move_text(report.best_move(), engine_.plays_chess960()));
    for (const std::string& line : report_lines(game_.position(), report, engine_.first_move_cutoff_rate())) {
        output_.add(debug_accepted_ ? "# " + line : line);
    }
    time_control_.charge(std::chrono::ceil<Milliseconds>(SearchClock::now() - clock_start), game_.moves().size());
    game_.play(report.best_move());
    position_changed();
    if (!claim_result()) hint_ = report.ponder_move();
}

bool Session::claim_result() {
    const std::optional<GameEnd> end = game_.end();
    if (end) output_.add(result_line(*end, game_.position().side_to_move()));
    return end.has_value();
}

SearchLimits Session::limits() const {
    SearchLimits limits = time_control_.limits(game_.moves().size(), engine_.move_overhead());
    if (excluded_.empty()) return limits;
    for (const Move move : legal_moves(game_.position())) {
        if (std::ranges::count(excluded_, move) == 0) limits.search_moves.push_back(move);
    }
    return limits;
}

}  // namespace assay::xboard
