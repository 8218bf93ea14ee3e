#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace assay::runner {

/// Text that grows without filling memory or a disk. Its start and its end are kept, which is where the first error and
/// the last words are.
class BoundedText {
public:
    /// It never holds more than `limit` bytes. When it would, about a quarter of that stays at each end.
    explicit BoundedText(std::size_t limit) : limit_(limit) {}

    void append(std::string_view text);
    /// Leaves it empty.
    [[nodiscard]] std::string take() { return std::exchange(text_, {}); }

private:
    std::size_t limit_;
    std::string text_;
};

}  // namespace assay::runner
