#include "platform/line_buffer.hpp"

#include <cstring>
#include <utility>

namespace assay::runner {

LineBuffer::LineBuffer(std::size_t capacity)
    : bytes_(std::make_unique_for_overwrite<char[]>(capacity)), capacity_(capacity) {}

std::span<char> LineBuffer::space() {
    if (begin_ > 0) {
        std::memmove(bytes_.get(), bytes_.get() + begin_, end_ - begin_);
        end_ -= std::exchange(begin_, 0);
    }
    return {bytes_.get() + end_, capacity_ - end_};
}

std::optional<std::string_view> LineBuffer::take() {
    while (begin_ < end_) {
        std::string_view line(bytes_.get() + begin_, end_ - begin_);
        const std::size_t newline = line.find('\n');
        const bool whole = newline != std::string_view::npos;
        if (!whole && !skipping_ && !finished_ && line.size() < capacity_) break;

        line = line.substr(0, newline);
        begin_ += line.size() + (whole ? 1 : 0);
        if (std::exchange(skipping_, !whole)) continue;
        while (line.ends_with('\r')) line.remove_suffix(1);
        return line;
    }
    return std::nullopt;
}

}  // namespace assay::runner
