#include "platform/channel.hpp"

#include <fmt/format.h>

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <thread>

#include "platform/line_buffer.hpp"
#include "platform/transcript.hpp"

#ifdef _WIN32
#include "platform/windows/child_pipes.hpp"
#else
#include "platform/posix/child_pipes.hpp"
#endif

namespace assay::runner {

namespace asio = boost::asio;
using namespace std::chrono_literals;

struct EventLoop::State {
    /// A wait is cut into slices, so that a stall of the runner shows as a slice that took too long.
    static constexpr auto slice = 100ms;

    asio::io_context context{1};
    /// Only `abandon` stops the context.
    asio::executor_work_guard<asio::io_context::executor_type> work{context.get_executor()};
    std::atomic<bool> abandoned = false;
    RunningClock clock;

    [[nodiscard]] TimePoint now() { return clock.now(); }

    /// Runs one handler, if any becomes ready within the slice and by the deadline. Returns the time after that.
    /// A handler must not read the clock, which is told of the wait only here.
    TimePoint run_one(TimePoint start, TimePoint deadline) {
        const auto planned = std::min<TimePoint::duration>(deadline - start, slice);
        context.run_one_for(planned);
        if (abandoned) throw Abandoned();
        return clock.now(planned);
    }
};

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::abandon() {
    state_->abandoned = true;
    state_->context.stop();
}

std::uint64_t EventLoop::suspensions() {
    state_->clock.now();
    return state_->clock.suspensions();
}

struct Channel::State : std::enable_shared_from_this<State> {
    using Error = boost::system::error_code;

    /// Input that a child has left unread for this long a stretch is not going to be read.
    static constexpr std::size_t most_unsent = std::size_t{4} << 20;

    EventLoop::State& loop;
    std::optional<Child> child;
    PipeToChild input{loop.context};
    PipeFromChild output{loop.context};
    PipeFromChild errors{loop.context};
    LineBuffer output_lines{longest_line};
    LineBuffer error_lines{longest_line};
    std::optional<Transcript> transcript;
    BoundedText* kept_errors = nullptr;
    std::string unsent;
    TimePoint heard_at;
    std::optional<TimePoint> last_look;  ///< The deadline after which the pipe was read a last time.
    bool has_fresh_output = false;       ///< Which `heard_at` does not cover yet.
    bool awaiting_room = false;
    bool awaiting_output = false;
    bool ended = false;

    explicit State(EventLoop::State& event_loop) : loop(event_loop) {}

    void write() {
        if (unsent.empty()) return;
        Error error;
        unsent.erase(0, input.write_some(unsent, error));
        if (error && error != asio::error::would_block) unsent.clear();  // A death shows in the output.
        if (unsent.empty() || std::exchange(awaiting_room, true)) return;
        input.async_wait([self = shared_from_this()](const Error& failure) {
            self->awaiting_room = false;
            if (!failure) self->write();
        });
    }

    void accept_output(const Error& error, std::size_t count) {
        output_lines.commit(count);
        has_fresh_output = has_fresh_output || count > 0;
        if (error && error != asio::error::would_block && error != asio::error::operation_aborted) end();
    }

    void end() {
        ended = true;
        output_lines.finish();
    }

    /// Takes what the pipe holds, without waiting.
    void look() {
        Error error;
        const std::size_t count = output.read_some(output_lines.space(), error);
        accept_output(error, count);
    }

    /// Waits for output, or for the deadline. No read is left pending, so the buffer is the caller's again.
    void await_output(TimePoint deadline) {
        awaiting_output = true;
        output.async_read_some(output_lines.space(),
                               [self = shared_from_this()](const Error& error, std::size_t count) {
                                   self->awaiting_output = false;
                                   self->accept_output(error, count);
                               });
        // A child's own children can hold the pipe open after its death, so silence is a reason to ask after it.
        bool dead = false;
        for (TimePoint asked = loop.now(), time = asked; awaiting_output && !dead && time < deadline;) {
            time = loop.run_one(time, deadline);
            if (!awaiting_output || time - asked < EventLoop::State::slice) continue;
            asked = time;
            dead = !child->fate().empty();
        }
        if (!awaiting_output) return;
        output.cancel();
        while (awaiting_output) loop.run_one(loop.now(), TimePoint::max());
        if (!dead) return;
        look();
        end();
    }

    void accept_errors(const Error& error, std::size_t count) {
        error_lines.commit(count);
        if (error == asio::error::eof) error_lines.finish();
        while (const auto line = error_lines.take()) {
            transcript->add(Transcript::Direction::error, *line);
            if (kept_errors == nullptr) continue;
            kept_errors->append(*line);
            kept_errors->append("\n");
        }
    }

    /// False once the stream has ended.
    bool read_errors() {
        Error error;
        const std::size_t count = errors.read_some(error_lines.space(), error);
        accept_errors(error, count);
        return !error || error == asio::error::would_block;
    }

    void watch_errors() {
        errors.async_wait([self = shared_from_this()](const Error& error) {
            if (!error && self->read_errors()) self->watch_errors();
        });
    }
};

Channel::Channel(EventLoop& loop, const Invocation& command, std::string_view name, BoundedText* errors)
    : state_(std::make_shared<State>(*loop.state_)) {
    const Descriptor input = state_->input.open();
    const Descriptor output = state_->output.open();
    const Descriptor error = state_->errors.open();
    state_->child.emplace(command, StandardStreams{input.get(), output.get(), error.get()});
    state_->transcript.emplace(fmt::format("{}[{}]", name, state_->child->id()));
    state_->kept_errors = errors;
    state_->watch_errors();
}

Channel::~Channel() {
    state_->child.reset();
    if (state_->kept_errors != nullptr) drain_errors();
    state_->kept_errors = nullptr;
    state_->input.close();
    state_->output.close();
    state_->errors.close();
}

TimePoint Channel::now() const {
    return state_->loop.now();
}

void Channel::send(std::string_view line) {
    state_->transcript->add(Transcript::Direction::sent, line);
    if (state_->unsent.size() < State::most_unsent) state_->unsent.append(line).push_back('\n');
}

void Channel::flush() {
    state_->write();
}

std::optional<std::string_view> Channel::read_line(TimePoint deadline) {
    State& state = *state_;
    if (state.loop.abandoned) throw Abandoned();
    while (true) {
        if (const auto line = state.output_lines.take()) {
            state.transcript->add(Transcript::Direction::received, *line);
            return line;
        }
        if (state.ended) return std::nullopt;
        if (!state.awaiting_room) state.write();
        // The deadline is checked before each read, or a child that floods its output would never meet it.
        if (now() < deadline) {
            state.await_output(deadline);
        } else if (std::exchange(state.last_look, deadline) != deadline) {
            state.look();
        } else {
            return std::nullopt;
        }
        if (std::exchange(state.has_fresh_output, false)) state.heard_at = std::min(now(), deadline);
    }
}

TimePoint Channel::heard_at() const {
    return state_->heard_at;
}

bool Channel::ended() const {
    return state_->ended;
}

std::chrono::nanoseconds Channel::cpu_time() const {
    return state_->child->cpu_time();
}

std::string Channel::close(std::chrono::milliseconds patience) {
    State& state = *state_;
    state.write();
    state.input.close();
    const TimePoint deadline = now() + patience;
    for (auto pause = 100us;; pause = std::min<std::chrono::microseconds>(2 * pause, 5ms)) {
        if (std::string fate = state.child->fate(); !fate.empty() || now() >= deadline) return fate;
        // A child with more to say cannot exit until it has been heard.
        while (const auto line = state.output_lines.take()) {
            state.transcript->add(Transcript::Direction::received, *line);
        }
        if (!state.ended) state.look();
        state.read_errors();
        std::this_thread::sleep_for(pause);
    }
}

void Channel::drain_errors() {
    // The second read meets the end of a dead child's stream, which frees a last line that has no newline.
    if (state_->read_errors()) state_->read_errors();
}

std::vector<std::string> Channel::last_lines() {
    drain_errors();
    return state_->transcript->lines();
}

}  // namespace assay::runner
