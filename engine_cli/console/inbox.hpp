#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace assay::console {

/// A line that is waiting while a search runs.
struct Arrival {
    std::string_view line;
    bool typed_ahead;    ///< It came before the search began, as in a script.
    bool first_in_line;  ///< No other command is waiting before it.
};

/// Carries commands from the thread that reads the input to the one that carries them out, in order.
class Inbox {
public:
    /// For as long as it lives, sees every command that arrives, and the end of input. Of those already waiting it
    /// sees the ones before the next `go`, and any `stop` or `quit`: a long script is not read through for each search.
    /// Its functions are called on either thread, one at a time.
    class Watch {
    public:
        /// `on_line` returns true if it has dealt with the command; otherwise the command waits its turn.
        Watch(Inbox& inbox, std::function<bool(const Arrival&)> on_line, std::function<void()> on_end);
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch();

    private:
        friend class Inbox;

        Inbox& inbox_;
        std::function<bool(const Arrival&)> on_line_;
        std::function<void()> on_end_;
    };

    /// Takes input in pieces of any size; a line counts once it is complete. Blank lines are dropped.
    void receive(std::string_view text);
    /// The end of input, which also completes an unfinished line.
    void close();

    /// Waits for the next command; nothing once the input has ended.
    [[nodiscard]] std::optional<std::string> take();
    /// Waits for the next command and leaves it in place.
    [[nodiscard]] std::optional<std::string> peek();
    /// No command is waiting, and more may come.
    [[nodiscard]] bool is_quiet();

private:
    using Lines = std::deque<std::string>;

    void complete_line();
    Lines::iterator remove(const Lines::iterator& line);
    void count(std::string_view line, int change);
    [[nodiscard]] bool wait_for_line(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable changed_;
    Lines lines_;
    /// How many are waiting of the commands that end every search before them.
    std::array<std::pair<std::string_view, int>, 2> far_reaching_{{{"stop", 0}, {"quit", 0}}};
    std::string unfinished_;
    Watch* watch_ = nullptr;
    bool closed_ = false;
};

}  // namespace assay::console
