#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace assay::console {

/// Gathers lines from any thread, so that a batch of them costs one write and wakes the reader once.
class Output {
public:
    using Sink = std::function<void(std::string_view lines)>;

    explicit Output(Sink sink) : sink_(std::move(sink)) {}

    /// Holds the line until the next flush.
    void add(std::string_view line) {
        const std::lock_guard lock(mutex_);
        held_.append(line).push_back('\n');
    }

    void flush() {
        const std::lock_guard lock(mutex_);
        if (!held_.empty()) sink_(held_);
        held_.clear();
    }

    void send(std::string_view line) {
        add(line);
        flush();
    }

private:
    Sink sink_;
    std::mutex mutex_;
    std::string held_;
};

/// `value` with a fixed number of decimals, whatever the locale.
[[nodiscard]] std::string decimal(double value, int decimals);

[[nodiscard]] std::string right_aligned(std::int64_t number, std::size_t width);

}  // namespace assay::console
