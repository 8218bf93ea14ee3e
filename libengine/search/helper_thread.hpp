#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace assay {

/// A thread that sleeps between jobs, since starting one for each move would cost fast games dearly.
class HelperThread {
public:
    HelperThread() : thread_([this] { serve(); }) {}
    ~HelperThread();

    void start(std::function<void()> job);
    /// Until the job is done.
    void wait();

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void()> job_;
    bool is_leaving_ = false;
    std::thread thread_;
};

}  // namespace assay
