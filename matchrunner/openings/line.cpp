#include "openings/line.hpp"

#include <fmt/core.h>

#include "notation/epd.hpp"
#include "notation/fen.hpp"
#include "notation/text.hpp"

namespace assay::runner {
namespace {

std::string_view name_of_end(GameEnd end) {
    switch (end) {
        case GameEnd::checkmate: return "checkmate";
        case GameEnd::stalemate: return "stalemate";
        case GameEnd::dead_material: return "dead material";
        case GameEnd::repetition: return "repetition";
        default: return "the fifty-move rule";
    }
}

/// A position is a game that starts there and has no moves.
PgnGame read_entry(const PoolEntry& entry, RecordFormat format, std::size_t wanted_plies) {
    PgnGame game;
    if (format == RecordFormat::pgn) {
        parse_game({entry.text, {0, entry.line}}, game, wanted_plies);
        return game;
    }
    try {
        game.start = parse_epd(entry.text).position;
        game.chess960 = game.start.has_chess960_castling();
    } catch (const InvalidPosition& error) {
        game.error = PgnError{entry.line, to_utf8(error.what())};
    }
    return game;
}

}  // namespace

Opening OpeningLine::opening(std::size_t plies) const {
    const auto moves = game.moves().first(plies);
    return {
        game.start() == Position() ? "" : to_fen(game.start()), {moves.begin(), moves.end()}, game.positions()[plies]};
}

std::variant<OpeningLine, PgnError> read_line(const PoolEntry& entry, RecordFormat format,
                                              const OpeningRequest& request) {
    const PgnGame read = read_entry(entry, format, request.max_plies);
    const auto refusal = [&entry](std::string cause) { return PgnError{entry.line, std::move(cause)}; };
    const std::size_t min_plies = format == RecordFormat::pgn ? request.min_plies : 0;
    if (read.error && (read.moves.empty() || read.moves.size() < min_plies)) return *read.error;
    if (read.chess960 && !request.chess960) return refusal("it is Chess960, a variant that needs --chess960");

    OpeningLine line{Game(read.start), min_plies};
    std::optional<GameEnd> end = line.game.end();
    for (std::size_t ply = 0; ply < read.moves.size() && !end; ++ply) {
        line.game.play(read.moves[ply].move);
        end = line.game.end();
    }
    const std::size_t plies = line.game.moves().size();
    if (end && plies <= min_plies) {
        return refusal(fmt::format("it is already finished, by {}{}", name_of_end(*end),
                                   plies > 0 ? fmt::format(" at ply {}", plies) : ""));
    }
    if (plies < min_plies) {
        return refusal(
            fmt::format("it is too short, with {} of the {} plies that --opening-plies asks for", plies, min_plies));
    }
    if (end) line.game.undo();
    return line;
}

}  // namespace assay::runner
