#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

// Limits on text that is read, far above anything real.
inline constexpr std::size_t max_line_bytes = 1 << 20;
/// A game, with whatever lies between it and the one before.
inline constexpr std::size_t max_game_bytes = 8 << 20;
inline constexpr int max_variation_depth = 1000;
inline constexpr std::size_t max_game_plies = 20'000;

/// Text beyond a limit, after which reading cannot go on. The message starts with "line N: ".
class TextLimitError : public std::runtime_error {
public:
    TextLimitError(std::uint64_t line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

/// Fills as much of a buffer as it likes, and returns how much; 0 means the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

/// The stream or text must outlive the source.
[[nodiscard]] ByteSource bytes_of(std::istream& stream);
[[nodiscard]] ByteSource bytes_of(std::string_view text);

struct TextPlace {
    std::uint64_t offset = 0;
    std::uint64_t line = 1;
};

struct TextRecord {
    /// Valid until the next record is read.
    std::string_view text;
    TextPlace place;
};

enum class RecordFormat : std::uint8_t {
    pgn,    ///< Games, found without reading their moves.
    lines,  ///< Lines, but for blank ones and those that start with #, % or ;
};

/// Cuts text into records, in bounded memory. Lines may end in LF, CRLF or CR.
class RecordReader {
public:
    /// A source may start at any record's place, and gives the same records from there on.
    RecordReader(ByteSource source, RecordFormat format, TextPlace start = {});

    /// False at the end. Throws TextLimitError, and whatever the source throws.
    bool next(TextRecord& record);

private:
    void read_more();

    ByteSource source_;
    RecordFormat format_;
    std::vector<char> buffer_;
    TextPlace place_;  ///< Of `begin_`.
    std::size_t begin_ = 0;
    std::size_t lines_end_ = 0;  ///< After the last whole line.
    std::size_t end_ = 0;
    bool is_drained_ = false;
};

}  // namespace assay
