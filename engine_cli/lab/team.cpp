#include "lab/team.hpp"

#include <utility>

namespace assay::lab {

Team::Team(int size) : size_(static_cast<std::size_t>(size)) {
    try {
        for (std::size_t member = 1; member < size_; ++member) helpers_.emplace_back(&Team::serve, this, member);
    } catch (...) {
        dismiss();
        throw;
    }
}

Team::~Team() {
    dismiss();
}

void Team::share(std::size_t count, const std::function<void(Share)>& work) {
    std::unique_lock lock(mutex_);
    work_ = &work;
    count_ = count;
    busy_ = size_;
    ++step_;
    lock.unlock();
    started_.notify_all();
    do_share(0);
    lock.lock();
    finished_.wait(lock, [&] { return busy_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Team::serve(std::size_t member) {
    for (std::size_t done = 0;; ++done) {
        std::unique_lock lock(mutex_);
        started_.wait(lock, [&] { return dismissed_ || step_ > done; });
        if (dismissed_) return;
        lock.unlock();
        do_share(member);
    }
}

void Team::do_share(std::size_t member) {
    std::exception_ptr failure;
    try {
        (*work_)(Share::part(member, size_, count_));
    } catch (...) {
        failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    if (failure) failure_ = failure;
    if (--busy_ == 0) finished_.notify_one();
}

void Team::dismiss() {
    std::unique_lock lock(mutex_);
    dismissed_ = true;
    lock.unlock();
    started_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

}  // namespace assay::lab
