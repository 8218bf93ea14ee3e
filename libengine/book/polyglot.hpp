#pragma once

#include <filesystem>
#include <vector>

#include "board/game.hpp"
#include "board/random.hpp"

namespace assay {

/// The format's hash of the game's current position.
[[nodiscard]] Key polyglot_key(const Game& game);

struct BookMove {
    Move move = Move::none();
    int weight;
};

/// An opening book in the Polyglot format.
class PolyglotBook {
public:
    /// An empty file is a book with no moves. Throws std::runtime_error if the file cannot be read or is damaged.
    explicit PolyglotBook(const std::filesystem::path& file);

    /// The legal moves with a weight above zero, heaviest first.
    [[nodiscard]] std::vector<BookMove> moves(const Game& game) const;

private:
    struct Entry {
        Key key;
        std::uint16_t move;
        std::uint16_t weight;
    };

    std::vector<Entry> entries_;
};

/// One of the moves, drawn in proportion to its weight; Move::none() if there are none.
[[nodiscard]] Move draw_book_move(const std::vector<BookMove>& moves, Random& random);

}  // namespace assay
