#include "model/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace assay::runner {
namespace {

/// Never in exponent form, which neither PGN nor a shell script reads.
std::string plain_number(double value) {
    std::string text = fmt::format("{:.6f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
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

std::string decimal(double value) {
    const std::string text = plain_number(value);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

}  // namespace assay::runner
