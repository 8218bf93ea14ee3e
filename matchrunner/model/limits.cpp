#include "model/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "support/arguments.hpp"
#include "support/text.hpp"

namespace assay::runner {
namespace {

constexpr int most_moves_a_period = 1000;

std::optional<double> parse_seconds(std::string_view text) {
    const std::vector<std::string> parts = split(text, ':');
    const std::optional<double> seconds = parse_number(parts.back());
    const std::optional<std::int64_t> minutes = parts.size() == 2 ? parse_integer(parts[0]) : 0;
    if (parts.size() > 2 || !seconds || !minutes || *seconds < 0 || *minutes < 0) return std::nullopt;
    const double total = 60 * static_cast<double>(*minutes) + *seconds;
    return total <= longest_time ? std::optional(total) : std::nullopt;
}

Duration scaled_time(Duration time, double factor) {
    return from_seconds(to_seconds(time) * factor);
}

}  // namespace

bool depends_on_time(const Limits& limits) {
    return std::holds_alternative<MoveTime>(limits) || std::holds_alternative<TimeControl>(limits);
}

std::optional<double> typical_move_seconds(const Limits& limits) {
    if (const auto* move = std::get_if<MoveTime>(&limits)) return to_seconds(move->time);
    const auto* clock = std::get_if<TimeControl>(&limits);
    if (!clock) return std::nullopt;
    return to_seconds(clock->base) / (clock->moves > 0 ? clock->moves : typical_moves) + to_seconds(clock->increment);
}

Limits scaled(const Limits& limits, double factor) {
    if (const auto* fixed = std::get_if<FixedNodes>(&limits)) {
        const double nodes = std::round(static_cast<double>(fixed->nodes) * factor);
        return FixedNodes{static_cast<std::uint64_t>(std::max(nodes, 1.0))};
    }
    if (const auto* move = std::get_if<MoveTime>(&limits)) return MoveTime{scaled_time(move->time, factor)};
    if (const auto* clock = std::get_if<TimeControl>(&limits)) {
        return TimeControl{clock->moves, scaled_time(clock->base, factor), scaled_time(clock->increment, factor)};
    }
    throw std::invalid_argument("a depth cannot be multiplied");
}

std::string to_string(const Limits& limits) {
    if (limits == Limits{}) return "unknown";
    if (const auto* fixed = std::get_if<FixedDepth>(&limits)) return fmt::format("sd{}", fixed->plies);
    if (const auto* fixed = std::get_if<FixedNodes>(&limits)) return fmt::format("sn{}", fixed->nodes);
    if (const auto* move = std::get_if<MoveTime>(&limits)) return "st" + decimal(to_seconds(move->time));
    const auto& clock = std::get<TimeControl>(limits);
    std::string text = plain_number(to_seconds(clock.base));
    if (clock.moves > 0) text = fmt::format("{}/{}", clock.moves, text);
    if (clock.increment > Duration::zero()) text += '+' + plain_number(to_seconds(clock.increment));
    return text;
}

std::optional<TimeControl> parse_time_control(std::string_view text) {
    const std::vector<std::string> period = split(text, '/');
    const std::vector<std::string> times = split(period.back(), '+');
    const std::optional<std::int64_t> moves = period.size() == 2 ? parse_integer(period[0]) : 0;
    const std::optional<double> base = parse_seconds(times[0]);
    const std::optional<double> increment = times.size() == 2 ? parse_seconds(times[1]) : 0.0;
    if (period.size() > 2 || times.size() > 2 || !moves || !base || !increment || *base < shortest_time)
        return std::nullopt;
    if (period.size() == 2 && (*moves < 1 || *moves > most_moves_a_period)) return std::nullopt;
    return TimeControl{static_cast<int>(*moves), from_seconds(*base), from_seconds(*increment)};
}

}  // namespace assay::runner
