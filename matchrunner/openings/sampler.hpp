#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/position.hpp"
#include "openings/pool.hpp"

namespace assay::runner {

struct OpeningRequest {
    std::vector<std::filesystem::path> pools;
    int min_plies = 8;
    int max_plies = 20;
    std::uint64_t seed = 0;
    /// Without it, games and positions that need Chess960's castling are skipped. With it, each pool must hold some.
    bool chess960 = false;
    int reader = newest_pool_reader;
    /// In place of `pools`, the starts of double Fischer random chess.
    bool dfrc = false;
    /// Each entry gives one opening, its longest, even if another gave the same. Without a pool, that is the standard
    /// start.
    bool takes_whole_lines = false;
    bool is_sequential = false;  ///< For whole lines: in the order of the files, and not shuffled.
    std::uint64_t skipped = 0;   ///< For whole lines: the entries that go from the front of the order to its end.
};

struct Opening {
    /// Where the moves start; empty for the standard starting position.
    std::string fen;
    std::vector<Move> moves;
    /// After the moves.
    Position position;
};

/// Draws openings from pools: every game equally likely, no position twice, and no finished game. Opening number N
/// depends on nothing but the request and N. Not for use by several threads at once.
class OpeningSampler {
public:
    /// Takes a message without "warning: ", such as "twic.pgn:1204: skipped a game: 4. Ka1 is not legal".
    using Warn = std::function<void(const std::string&)>;

    /// Reads each pool once. Throws std::runtime_error, naming the file and the cause, if a pool cannot be read or is
    /// none, or if the pools give no opening at all.
    OpeningSampler(OpeningRequest request, Warn warn);
    OpeningSampler(OpeningSampler&&) noexcept;
    OpeningSampler& operator=(OpeningSampler&&) noexcept;
    ~OpeningSampler();

    /// Counts from 0; nothing once the pools have run out. It is for the caller to warn of that.
    [[nodiscard]] std::optional<Opening> at(std::uint64_t number);
    /// The same, but going round again once they have run out.
    [[nodiscard]] Opening cyclic(std::uint64_t number);
    /// How many of the first `wanted` openings exist. It draws them all, which is quick but not free.
    [[nodiscard]] std::uint64_t available(std::uint64_t wanted);

    /// Of each pool's bytes, in the order of the request.
    [[nodiscard]] std::vector<std::string> pool_hashes() const;

    /// Warns of the number of games skipped, if that has grown since the last call. Small pools are checked and
    /// reported whole at the start; in large ones only the games drawn are read, so call this after drawing.
    void report_skipped();

private:
    class Draws;
    std::unique_ptr<Draws> draws_;
};

}  // namespace assay::runner
