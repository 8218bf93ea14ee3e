#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "board/position.hpp"

namespace assay {

/// The value of a position to the side to move. The fifty-move rule draws a cursed win and a blessed loss.
enum class Wdl { loss = -2, blessed_loss, draw, cursed_win, win };

struct TablebaseMoves {
    Wdl wdl;                 ///< Given the position's halfmove clock.
    std::vector<Move> best;  ///< Never empty. Playing any of these, move after move, obtains `wdl`.
};

/// Syzygy tables, read through Fathom. One handle may be shared by any number of threads.
class Tablebases {
public:
    /// Whether this build has Fathom.
    [[nodiscard]] static bool supported();

    /// Throws std::runtime_error unless every one of `folders` (separated as in PATH) can be read, they hold a table
    /// between them, and no table is visibly damaged.
    static void check(const std::string& folders);

    /// Throws as `check` does. Fathom holds one set of tables a process, so it also throws while a handle to other
    /// folders is alive.
    [[nodiscard]] static std::shared_ptr<const Tablebases> open(const std::string& folders);

    /// The most pieces, kings included, of any table.
    [[nodiscard]] int largest() const { return largest_; }

    /// The value as if the halfmove clock were 0, so a win or loss is certain only when it is. Nothing for a position
    /// with castling rights or without a table.
    [[nodiscard]] std::optional<Wdl> probe(const Position& position) const;

    /// The moves to choose from at the root. `has_repeated` says that a position has recurred since the last capture
    /// or pawn move. Nothing where `probe` gives nothing, without the DTZ table, or without a legal move. Slow.
    [[nodiscard]] std::optional<TablebaseMoves> probe_root(const Position& position, bool has_repeated) const;

private:
    explicit Tablebases(int largest) : largest_(largest) {}

    [[nodiscard]] bool covers(const Position& position) const;

    int largest_;
};

}  // namespace assay
