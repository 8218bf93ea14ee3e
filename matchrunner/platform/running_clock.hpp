#pragma once

#include <chrono>
#include <cstdint>

namespace assay::runner {

using TimePoint = std::chrono::steady_clock::time_point;

/// Counts only the time in which its thread could run. It must be read often: the whole stretch between two readings is
/// left out if the process was continued from a stop in it, or if it was much longer than the thread meant to wait.
/// Nothing tells when in that stretch the thread lost the CPU, so no part of it can be counted.
class RunningClock {
public:
    using Span = TimePoint::duration;

    /// A stall that is shorter than this, and not a stop, counts as running.
    static constexpr auto tolerated_delay = std::chrono::milliseconds(50);
    /// A stall this long is a suspension even without a signal, as when a container or a machine is frozen.
    static constexpr auto least_freeze = std::chrono::milliseconds(500);

    RunningClock();

    /// `planned_wait` is the longest that the thread meant to sleep since the last reading.
    TimePoint now(Span planned_wait = {});
    /// How many have been seen, up to the last reading.
    [[nodiscard]] std::uint64_t suspensions() const { return suspensions_; }

private:
    TimePoint last_reading_ = std::chrono::steady_clock::now();
    Span left_out_{};
    unsigned continuations_;
    std::uint64_t suspensions_ = 0;
};

}  // namespace assay::runner
