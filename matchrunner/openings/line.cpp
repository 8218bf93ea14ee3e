#include "openings/line.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "notation/epd.hpp"
#include "notation/fen.hpp"
#include "notation/text.hpp"
#include "openings/table.hpp"
#include "openings/variant.hpp"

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
PgnGame game_as_written(const PoolEntry& entry, PoolFormat format, std::size_t wanted_plies) {
    PgnGame game;
    if (format == PoolFormat::positions) {
        try {
            game.start = parse_epd(entry.text).position;
            game.chess960 = game.start.has_chess960_castling();
        } catch (const InvalidPosition& error) {
            game.error = PgnError{entry.line, to_utf8(error.what())};
        }
    } else if (const std::string_view moves = format == PoolFormat::table ? moves_cell(entry.text) : entry.text;
               moves.empty()) {
        game.error = PgnError{entry.line, "no cell of the row holds moves"};
    } else {
        parse_game({moves, {0, entry.line}}, game, wanted_plies);
    }
    return game;
}

void drop_stale_castling(PgnGame& game, const PoolEntry& entry, PoolFormat format, bool may_be_double) {
    if (!game.start.has_chess960_castling() || names_chess960(game.tag("Variant"))) return;
    const std::string field = written_castling(format == PoolFormat::positions ? entry.text : game.tag("FEN"));
    if (!has_stale_castling(game.start, field, may_be_double)) return;
    const Position standard = game.start.without_chess960_castling();
    const auto uses_such_a_right = [&](const PgnMove& played) {
        return played.move.is_castling() && (standard.castling_rooks() & bit(played.move.to())) == 0;
    };
    if (std::ranges::any_of(game.moves, uses_such_a_right)) return;
    game.start = standard;
    game.chess960 = false;
}

}  // namespace

Opening OpeningLine::opening(std::size_t plies) const {
    const auto moves = game.moves().first(plies);
    return {
        game.start() == Position() ? "" : to_fen(game.start()), {moves.begin(), moves.end()}, game.positions()[plies]};
}

std::variant<OpeningLine, PgnError> read_line(const PoolEntry& entry, PoolFormat format,
                                              const OpeningRequest& request) {
    PgnGame read = game_as_written(entry, format, request.max_plies);
    if (request.reader > 1) drop_stale_castling(read, entry, format, request.chess960);
    const auto refusal = [&entry](std::string cause) { return PgnError{entry.line, std::move(cause)}; };
    const std::size_t min_plies = format == PoolFormat::positions ? 0 : request.min_plies;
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

bool is_chess960(const PoolEntry& entry, PoolFormat format) {
    PgnGame game = game_as_written(entry, format, 0);
    drop_stale_castling(game, entry, format, false);
    return (game.chess960 && game.start != Position()) || is_shuffled_start(game.start);
}

}  // namespace assay::runner
