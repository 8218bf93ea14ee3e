#pragma once

#include <string>
#include <vector>

#include "api/engine.hpp"
#include "notation/records.hpp"

namespace assay::uci {

/// The positions that `genfens` starts from: lines of EPD or FEN, or the ends of PGN games. A book may hold millions,
/// so an entry is parsed only when it is drawn.
class StartBook {
public:
    /// The standard start alone.
    StartBook();
    /// Throws std::runtime_error if the file cannot be read or holds nothing.
    explicit StartBook(const std::string& path);

    /// Throws std::runtime_error, naming the file and the line, if the entry drawn is broken.
    [[nodiscard]] Position draw(Random& random, bool chess960) const;

private:
    struct Entry {
        std::string text;
        TextPlace place;
    };

    std::string path_;
    RecordFormat format_ = RecordFormat::lines;
    std::vector<Entry> entries_;
};

}  // namespace assay::uci
