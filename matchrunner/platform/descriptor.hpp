#pragma once

#include <cstdint>
#include <utility>

#include "platform/system.hpp"

namespace assay::runner {

/// Owns a file descriptor, or on Windows a handle.
class Descriptor {
public:
    explicit Descriptor(platform::NativeHandle handle = platform::no_handle) : handle_(handle) {}
    Descriptor(Descriptor&& other) noexcept : handle_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Descriptor();

    explicit operator bool() const { return handle_ != platform::no_handle; }
    [[nodiscard]] platform::NativeHandle get() const { return handle_; }
    [[nodiscard]] platform::NativeHandle release() { return std::exchange(handle_, platform::no_handle); }

private:
    platform::NativeHandle handle_;
};

/// Raises the limit on open descriptors to `needed` if it can. Returns `needed`, or the most that the system allows.
[[nodiscard]] std::uint64_t reserve_descriptors(std::uint64_t needed);

}  // namespace assay::runner
