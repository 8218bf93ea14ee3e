#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace assay::runner {

using Duration = std::chrono::microseconds;

/// In seconds. Neither protocol can ask for less.
inline constexpr double shortest_time = 0.001;
inline constexpr double longest_time = 1'000'000;

/// Ends a search before its limit does. 0 stands for none.
struct Ceiling {
    int plies = 0;
    std::uint64_t nodes = 0;

    bool operator==(const Ceiling&) const = default;
};

struct FixedDepth {
    int plies = 0;

    bool operator==(const FixedDepth&) const = default;
};

struct FixedNodes {
    std::uint64_t nodes = 0;
    Ceiling ceiling{};  ///< Of plies alone.

    bool operator==(const FixedNodes&) const = default;
};

struct MoveTime {
    Duration time{};
    Ceiling ceiling{};

    bool operator==(const MoveTime&) const = default;
};

struct ClockStage {
    int moves = 0;  ///< 0 for the rest of the game.
    Duration base{};
    Duration increment{};

    bool operator==(const ClockStage&) const = default;
};

struct TimeControl {
    int moves = 0;  ///< Moves in each period of `base`; 0 for the whole game.
    Duration base{};
    Duration increment{};
    /// Those after the first. The last is repeated, if it has a number of moves.
    std::vector<ClockStage> later_stages{};
    Ceiling ceiling{};

    bool operator==(const TimeControl&) const = default;
};

/// What bounds one engine's thinking.
using Limits = std::variant<FixedDepth, FixedNodes, MoveTime, TimeControl>;

[[nodiscard]] inline double to_seconds(Duration time) {
    return std::chrono::duration<double>(time).count();
}

[[nodiscard]] inline Duration from_seconds(double seconds) {
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

[[nodiscard]] Ceiling ceiling_of(const Limits& limits);
/// A depth takes none, and nodes take one of plies alone.
[[nodiscard]] Limits with_ceiling(Limits limits, Ceiling ceiling);

/// Whether the same start gives another game each time.
[[nodiscard]] bool depends_on_time(const Limits& limits);

/// The moves that each engine makes in a typical game.
inline constexpr int typical_moves = 60;

/// The mean time that the limit allows for a move of such a game; nothing for a depth or for nodes.
[[nodiscard]] std::optional<double> typical_move_seconds(const Limits& limits);

/// The limit with `factor` times the time or nodes. A depth has no multiple, and throws.
[[nodiscard]] Limits scaled(const Limits& limits, double factor);

/// "sd8", "sn5000", "st1.0", "10+0.1" or "40/60,30+1", and any ceiling as in "10+0.1&sn5000". `Limits{}` is
/// "unknown", as for games read from a PGN that does not say.
[[nodiscard]] std::string to_string(const Limits& limits);

/// "[MOVES/]BASE[+INC]" in seconds, where the base may also be "MIN:SEC". Commas part the stages.
[[nodiscard]] std::optional<TimeControl> parse_time_control(std::string_view text);

}  // namespace assay::runner
