#include "platform/running_clock.hpp"

#include <utility>

#include "platform/interrupt.hpp"

namespace assay::runner {

RunningClock::RunningClock() : continuations_(count_continuations()) {}

TimePoint RunningClock::now(Span planned_wait) {
    const TimePoint reading = std::chrono::steady_clock::now();
    const Span stretch = reading - std::exchange(last_reading_, reading);
    const unsigned continuations = count_continuations();
    const bool was_stopped = std::exchange(continuations_, continuations) != continuations;
    if (was_stopped || stretch > planned_wait + tolerated_delay) left_out_ += stretch;
    if (was_stopped || stretch > planned_wait + least_freeze) ++suspensions_;
    return reading - left_out_;
}

}  // namespace assay::runner
