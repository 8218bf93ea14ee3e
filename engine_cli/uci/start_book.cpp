#include "uci/start_book.hpp"

#include <fstream>

#include "notation/epd.hpp"
#include "notation/fen.hpp"
#include "notation/pgn.hpp"
#include "notation/words.hpp"

namespace assay::uci {
namespace {

bool starts_with_position(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    RecordReader lines(bytes_of(file), RecordFormat::lines);
    TextRecord first;
    return lines.next(first) && holds_board(first.text.substr(0, first.text.find_first_of("{[")));
}

/// OpenBench sets no option for genfens, so a line must itself show that it is Chess960: by file letters, or by rights
/// that all exist. Rights that a standard game has merely outlived leave at least one without its rook.
bool shows_chess960(std::string_view line, const Position& position) {
    Words words(line);
    while (!words.empty() && !holds_board(words.next())) continue;
    words.next();
    const std::string_view rights = words.next();
    return rights.find_first_not_of("KQkq-") != std::string_view::npos ||
           std::ssize(rights) == count(position.castling_rooks());
}

Position position_of_line(std::string_view line, bool chess960) {
    Setup setup = parse_epd(line).position.setup();
    setup.halfmove_clock = 0;
    setup.fullmove_number = 1;
    const Position position(setup);
    return chess960 || shows_chess960(line, position) ? position : position.without_chess960_castling();
}

}  // namespace

StartBook::StartBook() : entries_{{std::string(start_fen), {}}} {}

StartBook::StartBook(const std::string& path) : path_(path) {
    try {
        if (!starts_with_position(path)) format_ = RecordFormat::pgn;
        std::ifstream file(path, std::ios::binary);
        RecordReader records(bytes_of(file), format_);
        for (TextRecord record; records.next(record);) entries_.push_back({std::string(record.text), record.place});
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot read " + path + ": " + error.what());
    }
    if (entries_.empty()) throw std::runtime_error("cannot read any position from " + path);
}

Position StartBook::draw(Random& random, bool chess960) const {
    const Entry& entry = entries_[random.below(entries_.size())];
    const auto broken = [this](std::uint64_t line, const std::string& cause) {
        return std::runtime_error(path_ + ":" + std::to_string(line) + ": " + cause);
    };
    if (format_ == RecordFormat::lines) {
        try {
            return position_of_line(entry.text, chess960);
        } catch (const InvalidPosition& error) {
            throw broken(entry.place.line, error.what());
        }
    }
    PgnGame game;
    parse_game({entry.text, entry.place}, game);
    if (game.error) throw broken(game.error->line, game.error->message);
    if (game.moves.empty() && game.tags.empty())
        throw broken(entry.place.line, "this is neither a position nor a game");
    Position position = game.start;
    for (const PgnMove& each : game.moves) position.play(each.move);
    return position;
}

}  // namespace assay::uci
