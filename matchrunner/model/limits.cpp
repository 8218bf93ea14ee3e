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

std::string stage_text(const ClockStage& stage) {
    std::string text = plain_number(to_seconds(stage.base));
    if (stage.moves > 0) text = fmt::format("{}/{}", stage.moves, text);
    if (stage.increment > Duration::zero()) text += '+' + plain_number(to_seconds(stage.increment));
    return text;
}

std::optional<ClockStage> parse_stage(std::string_view text) {
    const std::vector<std::string> period = split(text, '/');
    const std::vector<std::string> times = split(period.back(), '+');
    const std::optional<std::int64_t> moves = period.size() == 2 ? parse_integer(period[0]) : 0;
    const std::optional<double> base = parse_seconds(times[0]);
    const std::optional<double> increment = times.size() == 2 ? parse_seconds(times[1]) : 0.0;
    if (period.size() > 2 || times.size() > 2 || !moves || !base || !increment || *base < shortest_time)
        return std::nullopt;
    if (period.size() == 2 && (*moves < 1 || *moves > most_moves_a_period)) return std::nullopt;
    return ClockStage{static_cast<int>(*moves), from_seconds(*base), from_seconds(*increment)};
}

}  // namespace

Ceiling ceiling_of(const Limits& limits) {
    return std::visit(
        [](const auto& limit) {
            if constexpr (requires { limit.ceiling; }) {
                return limit.ceiling;
            } else {
                return Ceiling();
            }
        },
        limits);
}

Limits with_ceiling(Limits limits, Ceiling ceiling) {
    if (auto* fixed = std::get_if<FixedNodes>(&limits)) fixed->ceiling = {ceiling.plies, 0};
    if (auto* move = std::get_if<MoveTime>(&limits)) move->ceiling = ceiling;
    if (auto* clock = std::get_if<TimeControl>(&limits)) clock->ceiling = ceiling;
    return limits;
}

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
        return FixedNodes{static_cast<std::uint64_t>(std::max(nodes, 1.0)), fixed->ceiling};
    }
    if (const auto* move = std::get_if<MoveTime>(&limits))
        return MoveTime{scaled_time(move->time, factor), move->ceiling};
    if (const auto* clock = std::get_if<TimeControl>(&limits)) {
        TimeControl longer = *clock;
        const auto scale = [factor](auto& stage) {
            stage.base = scaled_time(stage.base, factor);
            stage.increment = scaled_time(stage.increment, factor);
        };
        scale(longer);
        std::ranges::for_each(longer.later_stages, scale);
        return longer;
    }
    throw std::invalid_argument("a depth cannot be multiplied");
}

std::string to_string(const Limits& limits) {
    if (limits == Limits{}) return "unknown";
    std::string text;
    if (const auto* fixed = std::get_if<FixedDepth>(&limits)) text = fmt::format("sd{}", fixed->plies);
    if (const auto* fixed = std::get_if<FixedNodes>(&limits)) text = fmt::format("sn{}", fixed->nodes);
    if (const auto* move = std::get_if<MoveTime>(&limits)) text = "st" + decimal(to_seconds(move->time));
    if (const auto* clock = std::get_if<TimeControl>(&limits)) {
        text = stage_text({clock->moves, clock->base, clock->increment});
        for (const ClockStage& stage : clock->later_stages) text += ',' + stage_text(stage);
    }
    const Ceiling ceiling = ceiling_of(limits);
    if (ceiling.nodes > 0) text += fmt::format("&sn{}", ceiling.nodes);
    if (ceiling.plies > 0) text += fmt::format("&sd{}", ceiling.plies);
    return text;
}

std::optional<TimeControl> parse_time_control(std::string_view text) {
    std::vector<ClockStage> stages;
    for (const std::string& part : split(text, ',')) {
        const std::optional<ClockStage> stage = parse_stage(part);
        if (!stage || (!stages.empty() && stages.back().moves == 0)) return std::nullopt;
        stages.push_back(*stage);
    }
    return TimeControl{stages[0].moves, stages[0].base, stages[0].increment, {stages.begin() + 1, stages.end()}};
}

}  // namespace assay::runner
