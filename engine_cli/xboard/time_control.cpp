#include "xboard/time_control.hpp"

#include <cmath>

#include "api/text.hpp"

namespace assay::xboard {
namespace {

using std::chrono::duration_cast;

/// MINUTES or MINUTES:SECONDS. The protocol reserves whatever follows for later use.
Milliseconds parse_base_time(std::string_view text) {
    text = text.substr(0, text.find_first_not_of("0123456789.:", 1));
    const std::size_t colon = text.find(':');
    const std::string_view seconds = colon == std::string_view::npos ? "0" : text.substr(colon + 1);
    return duration_cast<Milliseconds>(60 * parse_seconds(text.substr(0, colon)) + parse_seconds(seconds));
}

}  // namespace

std::chrono::microseconds parse_seconds(std::string_view text) {
    constexpr double longest = 1e8;
    const std::optional<double> seconds = to_number<double>(text);
    if (!seconds || std::isnan(*seconds)) throw std::invalid_argument(in_quotes(text) + " is not a time");
    return std::chrono::microseconds(std::llround(1e6 * std::clamp(*seconds, 0.0, longest)));
}

void TimeControl::set_level(Words words, std::size_t ply) {
    const auto moves = static_cast<int>(to_integer("the number of moves", words.next(), 0, 10'000));
    const Milliseconds base = parse_base_time(words.next());
    increment_ = duration_cast<Milliseconds>(parse_seconds(words.rest()));
    period_moves_ = moves;
    remaining_ = base_ = base;
    first_ply_ = ply;
    move_time_.reset();
}

void TimeControl::set_move_time(std::string_view seconds) {
    move_time_ = parse_seconds(seconds);
}

void TimeControl::set_depth(std::string_view plies) {
    depth_ = static_cast<int>(std::clamp<std::int64_t>(to_integer("the depth", plies, 0, INT64_MAX), 1, max_ply));
}

void TimeControl::set_nodes(std::string_view nodes) {
    nodes_ = std::max<std::int64_t>(to_integer("the number of nodes", nodes, 0, INT64_MAX), 1);
}

void TimeControl::set_remaining(std::string_view centiseconds) {
    remaining_ = duration_cast<Milliseconds>(parse_seconds(centiseconds) / 100);
}

void TimeControl::new_game() {
    depth_.reset();
    nodes_.reset();
    remaining_ = base_;
    first_ply_ = 0;
}

SearchLimits TimeControl::limits(std::size_t ply, Milliseconds overhead) const {
    constexpr std::chrono::seconds time_when_none_is_set{5};
    SearchLimits limits{.depth = depth_, .nodes = nodes_};
    if (move_time_) limits.move_time = std::max(*move_time_ - overhead, *move_time_ / 2);
    if (!move_time_ && remaining_) limits.clock = GameClock{*remaining_, increment_, moves_to_go(ply)};
    if (!depth_ && !nodes_ && !move_time_ && !remaining_) limits.move_time = time_when_none_is_set;
    return limits;
}

void TimeControl::charge(Milliseconds spent, std::size_t ply) {
    if (!remaining_) return;
    remaining_ = std::max(*remaining_ - spent, Milliseconds{}) + increment_;
    if (moves_to_go(ply) == 1) *remaining_ += base_.value_or(Milliseconds{});
}

int TimeControl::moves_to_go(std::size_t ply) const {
    const auto moves_made = static_cast<int>((ply - std::min(ply, first_ply_)) / 2);
    return period_moves_ > 0 ? period_moves_ - moves_made % period_moves_ : 0;
}

}  // namespace assay::xboard
