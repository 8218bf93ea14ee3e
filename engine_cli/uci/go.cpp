#include "uci/go.hpp"

#include "api/text.hpp"
#include "notation/coordinates.hpp"

namespace assay::uci {
namespace {

/// Beyond any game, and far from overflowing a count of nanoseconds.
constexpr std::int64_t longest_time_ms = 100'000'000'000;

class GoParser {
public:
    GoParser(const Position& position, Words words) : position_(position), words_(words) {}

    Go parse() {
        while (!words_.empty()) {
            const std::string_view word = words_.next();
            if (read_clock(word) || read_limit(word) || read_mode(word)) continue;
            const Move move = listing_moves_ ? parse_coordinates(position_, word) : Move::none();
            if (move) {
                go_.limits.search_moves.push_back(move);
            } else if (go_.complaint.empty()) {
                go_.complaint =
                    "ignored " + in_quotes(word) + ", which is no " + (listing_moves_ ? "legal move" : "part of go");
            }
        }
        if (has_clock_ && !go_.infinite) go_.limits.clock = clock_;
        return go_;
    }

private:
    /// A value out of range is taken as the nearest sensible one, so that the move still comes.
    std::int64_t number(std::string_view name, std::int64_t least, std::int64_t most) {
        return std::clamp(to_integer(name, words_.next(), INT64_MIN, INT64_MAX), least, most);
    }

    Milliseconds time(std::string_view name) { return Milliseconds(number(name, 0, longest_time_ms)); }

    bool read_clock(std::string_view word) {
        if (word == "movestogo") {
            clock_.moves_to_go = static_cast<int>(number(word, 0, 10'000));
            return true;
        }
        if (!is_one_of(word, {"wtime", "btime", "winc", "binc"})) return false;
        const Milliseconds value = time(word);
        if (word.starts_with('w') != (position_.side_to_move() == Colour::white)) return true;
        (word.ends_with("time") ? clock_.remaining : clock_.increment) = value;
        has_clock_ |= word.ends_with("time");
        return true;
    }

    bool read_limit(std::string_view word) {
        if (word == "depth") {
            go_.limits.depth = static_cast<int>(number(word, 1, max_ply));
        } else if (word == "nodes") {
            go_.limits.nodes = number(word, 1, INT64_MAX);
        } else if (word == "movetime") {
            go_.limits.move_time = time(word);
        } else if (word == "mate") {
            go_.mate = static_cast<int>(number(word, 1, max_ply));
        } else if (word == "perft") {
            go_.perft = static_cast<int>(to_integer(word, words_.next(), 0, max_ply));
        } else {
            return false;
        }
        return true;
    }

    bool read_mode(std::string_view word) {
        go_.infinite |= word == "infinite";
        go_.ponder |= word == "ponder";
        listing_moves_ |= word == "searchmoves";
        return is_one_of(word, {"infinite", "ponder", "searchmoves"});
    }

    const Position& position_;
    Words words_;
    Go go_;
    GameClock clock_;
    /// Whether the time of the side to move was sent. A clock that was not is no limit.
    bool has_clock_ = false;
    bool listing_moves_ = false;
};

}  // namespace

Go parse_go(const Position& position, Words words) {
    return GoParser(position, words).parse();
}

}  // namespace assay::uci
