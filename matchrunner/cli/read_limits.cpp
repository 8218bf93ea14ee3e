#include "cli/read_limits.hpp"

#include <fmt/format.h>

namespace assay::runner {
namespace {

constexpr int deepest_search = 255;
constexpr std::int64_t most_nodes = 1'000'000'000'000'000;

/// `flag` is a kind of limit, perhaps followed by a side.
Limits read_main_limit(const Arguments& arguments, std::string_view flag) {
    if (flag.starts_with("sd")) return FixedDepth{arguments.small_integer(flag, 1, deepest_search)};
    if (flag.starts_with("sn")) return FixedNodes{static_cast<std::uint64_t>(arguments.integer(flag, 1, most_nodes))};
    if (flag.starts_with("st")) return MoveTime{from_seconds(arguments.number(flag, shortest_time, longest_time))};
    const std::optional<TimeControl> clock = parse_time_control(arguments.text(flag));
    if (!clock)
        throw arguments.refusal(flag,
                                "must be [MOVES/]BASE[+INC] in seconds, such as 10+0.1 or 40/60, with a base above 0");
    return *clock;
}

Limits read_limit(const Arguments& arguments, std::string_view flag) {
    const Limits limits = read_main_limit(arguments, flag);
    Ceiling ceiling;
    if (arguments.has("max-depth")) {
        if (flag.starts_with("sd")) throw arguments.refusal("max-depth", "needs --st, --tc or --sn");
        ceiling.plies = arguments.small_integer("max-depth", 1, deepest_search);
    }
    for (const char* timed : {"max-nodes", "ponder"}) {
        if (arguments.has(timed) && !depends_on_time(limits))
            throw std::runtime_error(fmt::format("--{} needs --st or --tc", timed));
    }
    if (arguments.has("max-nodes"))
        ceiling.nodes = static_cast<std::uint64_t>(arguments.integer("max-nodes", 1, most_nodes));
    return with_ceiling(limits, ceiling);
}

/// The one kind of limit that was given, or depth.
std::string limit_kind(const Arguments& arguments) {
    std::string first;
    for (const std::string kind : {"sd", "st", "sn", "tc"}) {
        for (const std::string& flag : {kind, kind + "-head", kind + "-candidate"}) {
            if (!arguments.has(flag)) continue;
            if (first.empty()) first = flag;
            if (!first.starts_with(kind)) {
                throw std::runtime_error(fmt::format("--{} and --{} are two kinds of limit: give one", first, flag));
            }
        }
    }
    return first.empty() ? "sd" : first.substr(0, 2);
}

bool is_in_range(const Limits& limits) {
    if (const auto* fixed = std::get_if<FixedNodes>(&limits)) return fixed->nodes <= most_nodes;
    const auto* clock = std::get_if<TimeControl>(&limits);
    const double seconds = to_seconds(clock ? clock->base : std::get<MoveTime>(limits).time);
    return seconds >= shortest_time && seconds <= longest_time;
}

}  // namespace

Limits read_limits(const Arguments& arguments) {
    return read_limit(arguments, limit_kind(arguments));
}

Limits apply_odds(const Limits& limits, double ratio, std::string_view flag) {
    const auto refusal = [&](std::string_view why) {
        return std::runtime_error(fmt::format("--{} {}: {}", flag, ratio, why));
    };
    if (std::holds_alternative<FixedDepth>(limits))
        throw refusal("odds need --st, --tc or --sn; a depth (--sd) has no multiple");
    const Limits longer = scaled(limits, ratio);
    if (longer == limits) throw refusal("these odds leave both sides equal");
    if (!is_in_range(longer))
        throw refusal(fmt::format("the limit would be {}, which is out of range", to_string(longer)));
    return longer;
}

std::array<Limits, 2> read_match_limits(const Arguments& arguments) {
    const std::string kind = limit_kind(arguments);
    const std::optional<Limits> shared =
        kind == "sd" || arguments.has(kind) ? std::optional(read_limit(arguments, kind)) : std::nullopt;
    const auto limit_of = [&](std::string_view side) {
        const std::string own = fmt::format("{}-{}", kind, side);
        if (arguments.has(own)) return read_limit(arguments, own);
        if (!shared)
            throw std::runtime_error(fmt::format("the {} is left without a limit: add --{} or --{}", side, kind, own));
        return *shared;
    };
    if (!arguments.has("odds")) return {limit_of("head"), limit_of("candidate")};
    if (arguments.has(kind + "-candidate")) {
        throw std::runtime_error(
            fmt::format("--odds and --{}-candidate both set the candidate's limit: give one", kind));
    }
    const Limits head = limit_of("head");
    return {head, apply_odds(head, arguments.number("odds", least_odds, most_odds), "odds")};
}

}  // namespace assay::runner
