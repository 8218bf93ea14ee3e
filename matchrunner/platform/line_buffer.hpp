#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace assay::runner {

/// Cuts a stream of bytes into lines, in fixed memory: of a line longer than the buffer, only the start is kept.
class LineBuffer {
public:
    explicit LineBuffer(std::size_t capacity);

    /// Where the next bytes go; never empty once `take` has given all it can. Ends the life of the lines taken.
    [[nodiscard]] std::span<char> space();
    /// Counts bytes that were written to `space`.
    void commit(std::size_t count) { end_ += count; }
    /// The stream has ended, so what is left is a line even without its newline.
    void finish() { finished_ = true; }
    /// The next whole line, without its LF or CRLF.
    [[nodiscard]] std::optional<std::string_view> take();

private:
    std::unique_ptr<char[]> bytes_;
    std::size_t capacity_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    bool skipping_ = false;  ///< Within the rest of a line that was too long.
    bool finished_ = false;
};

}  // namespace assay::runner
