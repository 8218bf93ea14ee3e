#include "openings/table.hpp"

#include <algorithm>
#include <utility>

#include "notation/pgn.hpp"
#include "notation/pgn_syntax.hpp"
#include "notation/text.hpp"

namespace assay::runner {
namespace {

constexpr std::string_view cell_separators = "\t,;|";
constexpr int most_cells = 256;

/// A comma does not end a cell, since moves may be parted by commas too. They end at the first word that is none.
std::string_view cell_starting(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    if (text.starts_with('"')) return text.substr(1, text.find('"', 1) - 1);
    return text.substr(0, text.find_first_of("\t;|"));
}

/// Numbered moves before bare ones, and then the more the better: a name may well mention a move or two.
using CellMerit = std::pair<bool, std::size_t>;

CellMerit merit_of(std::string_view cell) {
    constexpr std::size_t enough_plies = 64;
    const bool is_numbered = cell.starts_with("1.") || cell.starts_with("1)") || cell.starts_with("1 ");
    if (cell.empty() || (!is_numbered && is_digit(cell.front()))) return {};
    PgnGame game;
    parse_game({cell, {}}, game, enough_plies);
    if (game.moves.size() < (is_numbered ? 1U : 2U)) return {};
    return {is_numbered, game.moves.size()};
}

}  // namespace

std::string_view moves_cell(std::string_view row) {
    std::string_view best;
    CellMerit best_merit;
    for (int cells = 0; cells < most_cells; ++cells) {
        const std::string_view cell = cell_starting(row);
        if (const CellMerit merit = merit_of(cell); merit > best_merit) {
            best = cell;
            best_merit = merit;
        }
        const std::size_t end = row.find_first_of(cell_separators);
        if (end == std::string_view::npos) break;
        row.remove_prefix(end + 1);
    }
    return best;
}

bool is_empty_row(std::string_view row) {
    return std::ranges::none_of(row, [](char symbol) { return is_letter(symbol) || is_digit(symbol); });
}

std::optional<std::uint64_t> table_heading_lines(std::string_view head) {
    std::optional<std::uint64_t> heading;
    int majority = 0;
    RecordReader lines(bytes_of(head), RecordFormat::lines);
    for (TextRecord line; lines.next(line);) {
        if (starts_with_tag(line.text)) return std::nullopt;
        const std::string_view moves = moves_cell(line.text);
        const bool follows_cell = !moves.empty() && moves.data() != line.text.data();
        if (!heading && !moves.empty()) heading = line.place.line - 1;
        // Games that start their lines, or run over several, are the PGN reader's.
        if (heading && !is_empty_row(line.text)) majority += follows_cell ? 1 : -1;
    }
    return majority > 0 ? heading : std::nullopt;
}

}  // namespace assay::runner
