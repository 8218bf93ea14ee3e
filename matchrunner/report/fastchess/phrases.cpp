#include "report/fastchess/phrases.hpp"

#include <fmt/format.h>

#include "notation/coordinates.hpp"
#include "report/pgn/text.hpp"
#include "support/text.hpp"

namespace assay::runner::fastchess {
namespace {

std::string fault_phrase(const Fault& fault) {
    const std::string side(name_of(fault.side));
    if (bad_move_of(fault)) return side + " makes an illegal move";
    if (fault.kind == FaultKind::refused_move) return side + " calls a legal move illegal";
    return side + (fault.kind == FaultKind::hang ? "'s connection stalls" : " disconnects");
}

}  // namespace

std::string ending_phrase(const GameRecord& record) {
    if (const auto* fault = std::get_if<Fault>(&record.ending)) return fault_phrase(*fault);
    const auto& [winner, termination] = std::get<Result>(record.ending);
    const Colour side = winner.value_or(Colour::white);
    std::string adjudged = winner ? fmt::format("{} wins by adjudication", name_of(side)) : "Draw by adjudication";
    switch (termination) {
        case Termination::checkmate: return fmt::format("{} mates", name_of(side));
        case Termination::stalemate: return "Draw by stalemate";
        case Termination::dead_material: return "Draw by insufficient mating material";
        case Termination::repetition: return "Draw by 3-fold repetition";
        case Termination::fifty_moves: return "Draw by fifty moves rule";
        case Termination::resignation: return fmt::format("{} resigns", name_of(~side));
        case Termination::time_forfeit:
            return fmt::format("{} loses on time ({}ms overrun)", name_of(~side),
                               record.lateness / std::chrono::milliseconds(1));
        case Termination::tablebase: return adjudged + ": SyzygyTB";
        default: return adjudged;
    }
}

std::string_view termination_phrase(const Ending& ending) {
    if (const auto* fault = std::get_if<Fault>(&ending)) {
        if (bad_move_of(ending) || fault->kind == FaultKind::refused_move) return "illegal move";
        return fault->kind == FaultKind::hang ? "stalled connection" : "abandoned";
    }
    return termination_tag(std::get<Result>(ending).termination);
}

std::optional<std::string> bad_move_of(const Ending& ending) {
    const auto* fault = std::get_if<Fault>(&ending);
    if (!fault || (fault->kind != FaultKind::illegal_move && fault->kind != FaultKind::unreadable_move)) return {};
    const std::size_t start = fault->detail.find('"') + 1;
    return fault->detail.substr(start, fault->detail.rfind('"') - start);
}

std::string limit_phrase(const Limits& limits) {
    if (const auto* depth = std::get_if<FixedDepth>(&limits)) return fmt::format("{} plies", depth->plies);
    if (const auto* nodes = std::get_if<FixedNodes>(&limits)) {
        return nodes->ceiling.plies > 0 ? limit_phrase(FixedDepth{nodes->ceiling.plies})
                                        : fmt::format("{} nodes", nodes->nodes);
    }
    if (const auto* move = std::get_if<MoveTime>(&limits)) return plain_number(to_seconds(move->time)) + "/move";
    return to_string(with_ceiling(limits, {}));
}

std::string coordinates_of(Move move, const GameRules& rules) {
    return to_coordinates(move, rules.chess960 ? CastlingStyle::king_takes_rook : CastlingStyle::standard);
}

}  // namespace assay::runner::fastchess
