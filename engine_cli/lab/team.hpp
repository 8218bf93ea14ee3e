#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

namespace assay::lab {

/// One thread's contiguous part of a range of items.
struct Share {
    std::size_t member;
    std::size_t begin;
    std::size_t end;

    /// One of `members` even parts of [0, count).
    [[nodiscard]] static Share part(std::size_t member, std::size_t members, std::size_t count) {
        return {member, count * member / members, count * (member + 1) / members};
    }

    template <class Item>
    [[nodiscard]] std::span<Item> of(std::span<Item> items) const {
        return items.subspan(begin, end - begin);
    }
};

/// Threads that stay alive between short parallel steps. The caller is member 0.
class Team {
public:
    explicit Team(int size);
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    ~Team();

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Splits [0, count) evenly, calls `work` once on each member, and waits. Rethrows what a member threw.
    void share(std::size_t count, const std::function<void(Share)>& work);

private:
    void serve(std::size_t member);
    void do_share(std::size_t member);
    void dismiss();

    std::size_t size_;
    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable finished_;
    const std::function<void(Share)>* work_ = nullptr;
    std::size_t count_ = 0;
    std::size_t step_ = 0;
    std::size_t busy_ = 0;
    bool dismissed_ = false;
    std::exception_ptr failure_;
    std::vector<std::thread> helpers_;
};

}  // namespace assay::lab
