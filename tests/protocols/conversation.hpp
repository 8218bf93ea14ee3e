#pragma once

#include <gmock/gmock.h>

#include <condition_variable>
#include <sstream>
#include <thread>

#include "program/program.hpp"

namespace assay::testing {

using Lines = std::vector<std::string>;

/// The engine behind its protocols, with strings for pipes.
class Conversation {
public:
    /// By default no search is long enough to report its progress, so the lines do not depend on the machine's load.
    explicit Conversation(Milliseconds progress_interval = std::chrono::hours(1)) {
        engine_.set_progress_interval(progress_interval);
        thread_ = std::jthread([this] { program::serve(engine_, inbox_, output_); });
    }
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    ~Conversation() {
        say("quit");
        inbox_.close();
    }

    /// The lines arrive together, as those of one write do.
    void say(const std::string& lines) { inbox_.receive(lines + "\n"); }

    /// The lines not yet read, up to the first that starts with `start`.
    Lines read_until(std::string_view start) {
        std::unique_lock lock(mutex_);
        const auto find = [&] {
            return std::ranges::find_if(unread_, [&](auto& line) { return line.starts_with(start); });
        };
        if (!changed_.wait_for(lock, std::chrono::minutes(1), [&] { return find() != unread_.end(); })) {
            throw std::runtime_error("no line that starts with " + std::string(start));
        }
        Lines lines(unread_.begin(), find() + 1);
        unread_.erase(unread_.begin(), unread_.begin() + std::ssize(lines));
        return lines;
    }

    Lines ask(const std::string& lines, std::string_view until) {
        say(lines);
        return read_until(until);
    }

    /// Ends the input, and returns all that has not been read by the time the engine has ended.
    Lines finish() {
        inbox_.close();
        thread_.join();
        return unread_;
    }

private:
    void hear(std::string_view text) {
        const std::lock_guard lock(mutex_);
        std::istringstream stream{std::string(text)};
        for (std::string line; std::getline(stream, line);) unread_.push_back(line);
        changed_.notify_one();
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    Lines unread_;
    Engine engine_;
    console::Inbox inbox_;
    console::Output output_{[this](std::string_view text) { hear(text); }};
    std::jthread thread_;
};

/// All the output for a piped script.
inline Lines run_script(const std::string& script) {
    Conversation conversation;
    conversation.say(script);
    return conversation.finish();
}

inline Lines starting_with(std::string_view start, Lines lines) {
    std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(start); });
    return lines;
}

inline const std::string mate_in_one_fen = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
inline const std::string mate_in_two_fen = "k7/8/2K5/8/8/8/8/7R w - - 0 1";

}  // namespace assay::testing
