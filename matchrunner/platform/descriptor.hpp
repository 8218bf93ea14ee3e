#pragma once

#include <cstdint>
#include <utility>

namespace assay::runner {

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int get() const { return number_; }
    [[nodiscard]] int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

/// Opens the null device in place of each standard stream that is closed. Otherwise the first files that the program
/// opens would take their numbers, and receive what it prints.
void reserve_standard_streams();

/// Raises the limit on open descriptors to `needed` if it can. Returns `needed`, or the most that the system allows.
[[nodiscard]] std::uint64_t reserve_descriptors(std::uint64_t needed);

}  // namespace assay::runner
