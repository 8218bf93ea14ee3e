#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/position.hpp"
#include "notation/records.hpp"

namespace assay {

enum class PgnResult : std::uint8_t { unknown, white_wins, black_wins, draw };

/// "*", "1-0", "0-1" or "1/2-1/2".
[[nodiscard]] std::string_view to_string(PgnResult result);

struct PgnTag {
    std::string name;
    std::string value;

    bool operator==(const PgnTag&) const = default;
};

struct PgnMove {
    Move move = Move::none();
    /// What follows the move, without braces. Several comments are joined by a space.
    std::string comment;

    bool operator==(const PgnMove&) const = default;
};

struct PgnError {
    enum class Kind : std::uint8_t {
        start,         ///< A bad FEN, or another variant.
        text,          ///< Something among the moves that cannot be read.
        illegal_move,  ///< A move that the rules forbid, or UCI's "0000" for none.
    };

    std::uint64_t line = 0;
    /// Such as "4. Ka1 is not legal".
    std::string message;
    Kind kind = Kind::start;
};

/// A game's main line. Text that was read is UTF-8, whatever the file held.
struct PgnGame {
    std::vector<PgnTag> tags;
    Position start;
    bool chess960 = false;
    std::vector<PgnMove> moves;
    /// Read from the end of the moves or, failing that, from the tag. Unknown if the two name different outcomes.
    PgnResult result = PgnResult::unknown;

    // Only set by reading.
    std::uint64_t line = 0;
    /// Whether a result follows the moves; it does not in a game that was cut off.
    bool is_terminated = false;
    /// Why the moves stop short: a bad move or FEN, or another variant. The moves before it are sound.
    std::optional<PgnError> error;
    /// The two sources of `result`. The one after the moves is found even beyond an `error`.
    PgnResult tagged_result = PgnResult::unknown;
    std::optional<PgnResult> closing_result;

    /// The value of the first tag of that name, in any case; empty if there is none.
    [[nodiscard]] std::string_view tag(std::string_view name) const;
};

/// Whether that value of a Variant tag stands for Chess960.
[[nodiscard]] bool names_chess960(std::string_view variant);

/// Reads one record of RecordFormat::pgn, reusing the memory of `game`. It stops after `wanted_plies`, and then leaves
/// the result as the tag has it.
void parse_game(const TextRecord& record, PgnGame& game, std::size_t wanted_plies = max_game_plies + 1);

/// Reads games one after another. To use several threads, hand out a RecordReader's records to parse_game instead.
class PgnReader {
public:
    explicit PgnReader(ByteSource source) : records_(std::move(source), RecordFormat::pgn) {}
    explicit PgnReader(std::istream& stream) : PgnReader(bytes_of(stream)) {}

    /// False at the end. A broken game is returned too, with its `error`. Throws as RecordReader::next does.
    bool next(PgnGame& game);

private:
    RecordReader records_;
};

/// Export format, ending in a blank line: the seven-tag roster, then the other tags in their order, then the moves in
/// lines of at most 79 columns. Result, SetUp, FEN and Variant come from the game's members, not from its tags.
/// Any text is safe in a tag or a comment.
[[nodiscard]] std::string to_pgn(const PgnGame& game);
/// The same, but each of White's moves starts a line, and Black's have no number after a comment. Where every move has
/// one, this compresses a seventh smaller.
[[nodiscard]] std::string to_terse_pgn(const PgnGame& game);

}  // namespace assay
