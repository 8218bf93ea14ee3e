#pragma once

#include <condition_variable>
#include <mutex>

#include "api/engine.hpp"
#include "console/output.hpp"

namespace assay::console {

/// The signals of one search, and the wait of a search that has finished before it may answer.
class SearchControl {
public:
    explicit SearchControl(bool pondering) { signals_.pondering = pondering; }

    [[nodiscard]] const SearchSignals& signals() const { return signals_; }
    [[nodiscard]] bool is_stopped() const { return signals_.stop; }
    [[nodiscard]] bool is_pondering() const { return signals_.pondering; }

    void stop() { set(signals_.stop, true); }
    void ponder_hit() { set(signals_.pondering, false); }

    void wait_for_stop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return is_stopped(); });
    }

    void wait_while_pondering() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return is_stopped() || !is_pondering(); });
    }

private:
    void set(std::atomic<bool>& signal, bool value) {
        const std::lock_guard lock(mutex_);
        signal = value;
        changed_.notify_one();
    }

    SearchSignals signals_;
    std::mutex mutex_;
    std::condition_variable changed_;
};

/// Whether a line of thinking is worth a write of its own. The first few come too fast for anyone to read, and a short
/// search then costs one write in all.
[[nodiscard]] inline bool is_worth_flushing(const SearchReport& report) {
    return report.elapsed > Milliseconds(5);
}

}  // namespace assay::console
