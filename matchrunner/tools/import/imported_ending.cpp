#include "tools/import/imported_ending.hpp"

#include <fmt/format.h>

#include "notation/text.hpp"

namespace assay::runner {
namespace {

struct FaultPhrase {
    std::string_view words;
    FaultKind kind;
};

/// How a Termination tag begins, in the PGN standard and in other runners.
constexpr FaultPhrase fault_terminations[] = {
    {"abandon", FaultKind::crash},        {"disconnect", FaultKind::crash},
    {"crash", FaultKind::crash},          {"death", FaultKind::crash},
    {"emergency", FaultKind::crash},      {"stall", FaultKind::hang},
    {"unresponsive", FaultKind::hang},    {"illegal", FaultKind::illegal_move},
    {"invalid", FaultKind::illegal_move}, {"rules infraction", FaultKind::illegal_move},
};

/// What runners that write no such tag say after the last move.
constexpr FaultPhrase fault_comments[] = {
    {"makes an illegal move", FaultKind::illegal_move},
    {"forfeit due to illegal move", FaultKind::illegal_move},
    {"forfeit due to invalid move", FaultKind::illegal_move},
    {"false illegal-move claim", FaultKind::refused_move},
    {"white disconnects", FaultKind::crash},
    {"black disconnects", FaultKind::crash},
    {"exited unexpectedly", FaultKind::crash},
    {"connection stalls", FaultKind::hang},
};

template <typename Enum>
std::optional<Enum> enum_named(std::string_view name) {
    for (int index = 0; !name_of(static_cast<Enum>(index)).empty(); ++index) {
        if (name_of(static_cast<Enum>(index)) == name) return static_cast<Enum>(index);
    }
    return std::nullopt;
}

PgnResult stated_result(const PgnGame& game) {
    return has_two_results(game) ? PgnResult::unknown : game.closing_result.value_or(game.tagged_result);
}

std::optional<Colour> stated_winner(const PgnGame& game) {
    const PgnResult result = stated_result(game);
    if (result == PgnResult::white_wins) return Colour::white;
    return result == PgnResult::black_wins ? std::optional(Colour::black) : std::nullopt;
}

std::optional<Colour> side_at_fault(const PgnGame& game) {
    if (const std::optional<Colour> winner = stated_winner(game)) return ~*winner;
    // Our own runner leaves an aborted game without a result, and names the side.
    for (const Colour side : both_colours) {
        const std::string blame = fmt::format("ABORTED: {} ({})", game.tag(name_of(side)), name_of(side));
        if (game.tag("Fault").starts_with(blame)) return side;
    }
    return std::nullopt;
}

Fault stated_fault(const PgnGame& game, FaultKind kind, std::string_view words) {
    const std::optional<Colour> side = side_at_fault(game);
    return {side ? kind : FaultKind::unfinished, side.value_or(Colour::white), excerpt(words), {}, {}};
}

std::optional<Fault> find_fault(const PgnGame& game) {
    if (game.error && game.error->kind == PgnError::Kind::illegal_move) {
        const Colour opener = game.start.side_to_move();
        return Fault{
            FaultKind::illegal_move, game.moves.size() % 2 == 0 ? opener : ~opener, game.error->message, {}, {}};
    }
    if (const auto kind = enum_named<FaultKind>(game.tag("Ending"))) return stated_fault(game, *kind, name_of(*kind));
    const std::string_view termination = trim_spaces(game.tag("Termination"));
    // A chess site begins the tag with the winner's name, which may be anything.
    const bool names_winner = contains_ignoring_case(termination, " won ");
    for (const auto& [words, kind] : fault_terminations) {
        if (starts_ignoring_case(termination, words) && !names_winner) return stated_fault(game, kind, termination);
    }
    for (const auto& [words, kind] : fault_comments) {
        if (!game.moves.empty() && contains_ignoring_case(game.moves.back().comment, words)) {
            return stated_fault(game, kind, words);
        }
    }
    return std::nullopt;
}

}  // namespace

bool has_two_results(const PgnGame& game) {
    return game.tagged_result != PgnResult::unknown && game.closing_result && game.closing_result != game.tagged_result;
}

Ending import_ending(const PgnGame& game) {
    if (std::optional<Fault> fault = find_fault(game)) return std::move(*fault);
    if (stated_result(game) == PgnResult::unknown) return Fault{FaultKind::unfinished, Colour::white, {}, {}, {}};
    const bool on_time = equal_ignoring_case(game.tag("Termination"), "time forfeit");
    return Result{stated_winner(game), enum_named<Termination>(game.tag("Ending"))
                                           .value_or(on_time ? Termination::time_forfeit : Termination::unstated)};
}

}  // namespace assay::runner
