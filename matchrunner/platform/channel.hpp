#pragma once

#include <chrono>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/bounded_text.hpp"
#include "platform/child.hpp"
#include "platform/running_clock.hpp"

namespace assay::runner {

/// Thrown by a wait on an event loop that was abandoned.
class Abandoned : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "abandoned"; }
};

/// Serves the pipes of one thread's children whenever that thread waits for one of them.
class EventLoop {
public:
    EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop();

    /// Makes the present wait and all later ones throw `Abandoned`. Any thread may call it.
    void abandon();

    /// How often its thread has been suspended so far. See RunningClock.
    [[nodiscard]] std::uint64_t suspensions();

private:
    friend class Channel;
    struct State;
    std::unique_ptr<State> state_;
};

/// A child process as a channel of lines. Nothing that the child does can block it or make it grow.
class Channel {
public:
    /// Of a longer line, the rest is dropped.
    static constexpr std::size_t longest_line = 65536;

    /// `name` marks its lines in a trace. Its standard error is added to `errors`, if that is given. The loop and
    /// `errors` must outlive the channel.
    Channel(EventLoop& loop, const Invocation& command, std::string_view name, BoundedText* errors = nullptr);
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel();

    /// The time for deadlines and clocks. It stands still while the runner is suspended or starved of the CPU,
    /// since no engine should pay for that.
    [[nodiscard]] TimePoint now() const;

    /// Queues a line. All that are queued leave in one write, at `flush` or the next `read_line`.
    void send(std::string_view line);
    void flush();

    /// The next line of output, valid until the next call. Empty at the end of the output, or once the deadline has
    /// passed and what the child had written by then has been given.
    [[nodiscard]] std::optional<std::string_view> read_line(TimePoint deadline);
    /// When the last line was read from the pipe, but no later than the deadline of that read: the child may have
    /// written it long before the runner looked.
    [[nodiscard]] TimePoint heard_at() const;
    /// The output has ended, or the child has.
    [[nodiscard]] bool ended() const;

    /// As `Child::cpu_time`.
    [[nodiscard]] std::chrono::nanoseconds cpu_time() const;

    /// Ends the child's input, and gives it that long to exit. Returns `Child::fate`.
    std::string close(std::chrono::milliseconds patience);
    /// Reads what is waiting on its standard error, which otherwise happens only during a wait.
    void drain_errors();
    /// The last lines in each direction, standard error included.
    [[nodiscard]] std::vector<std::string> last_lines();

private:
    struct State;
    std::shared_ptr<State> state_;  ///< Shared with the handlers that the loop still holds.
};

}  // namespace assay::runner
