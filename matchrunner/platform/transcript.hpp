#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace assay::runner {

/// Text from a child, made fit for a log: at most `limit` bytes of it, with all but printable ASCII as \xNN.
[[nodiscard]] std::string escaped(std::string_view text, std::size_t limit = 80);

/// Has every later transcript append all its lines to this file, or to stdout for "-". Throws if it cannot be opened.
void trace_to(const std::string& path);

/// The last lines exchanged with a child; a line said several times in a row is kept once.
/// Under MATCH_DEBUG=1, every line is traced to stderr as well.
class Transcript {
public:
    enum class Direction : char { sent = '>', received = '<', error = '!' };

    explicit Transcript(std::string name);

    void add(Direction direction, std::string_view line);
    /// Oldest first, each after the mark of its direction.
    [[nodiscard]] std::vector<std::string> lines() const;

private:
    struct Entry {
        std::uint64_t number = 0;  ///< From 1.
        Direction direction = Direction::sent;
        std::string text;
    };
    struct Ring {
        std::array<Entry, 10> entries;
        std::size_t next = 0;
    };

    std::string name_;
    bool traced_;
    std::uint64_t count_ = 0;
    std::array<Ring, 3> rings_;  ///< One for each direction, so that a flood in one leaves the others.
};

}  // namespace assay::runner
