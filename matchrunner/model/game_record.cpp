#include "model/game_record.hpp"

namespace assay::runner {

std::string_view name_of(Termination termination) {
    switch (termination) {
        case Termination::checkmate: return "checkmate";
        case Termination::stalemate: return "stalemate";
        case Termination::dead_material: return "dead_material";
        case Termination::repetition: return "repetition";
        case Termination::fifty_moves: return "fifty_moves";
        case Termination::resignation: return "resignation";
        case Termination::time_forfeit: return "time_forfeit";
        case Termination::max_plies: return "max_plies";
        case Termination::resign_adjudication: return "resign_adjudication";
        case Termination::draw_adjudication: return "draw_adjudication";
        case Termination::tablebase: return "tablebase";
        case Termination::lopsided_start: return "lopsided_start";
        case Termination::unstated: return "unstated";
    }
    return {};
}

std::string_view name_of(FaultKind kind) {
    switch (kind) {
        case FaultKind::crash: return "crash";
        case FaultKind::hang: return "hang";
        case FaultKind::illegal_move: return "illegal_move";
        case FaultKind::unreadable_move: return "unreadable_move";
        case FaultKind::refused_move: return "refused_move";
        case FaultKind::failed_start: return "failed_start";
        case FaultKind::unfinished: return "unfinished";
    }
    return {};
}

std::string_view name_of(PvFlaw::Kind kind) {
    switch (kind) {
        case PvFlaw::Kind::illegal_move: return "illegal_move";
        case PvFlaw::Kind::past_checkmate: return "past_checkmate";
        case PvFlaw::Kind::past_stalemate: return "past_stalemate";
        case PvFlaw::Kind::past_repetition: return "past_repetition";
        case PvFlaw::Kind::past_fifty_moves: return "past_fifty_moves";
        case PvFlaw::Kind::short_mate: return "short_mate";
        case PvFlaw::Kind::long_mate: return "long_mate";
        case PvFlaw::Kind::no_mate: return "no_mate";
        case PvFlaw::Kind::other_best_move: return "other_best_move";
    }
    return {};
}

}  // namespace assay::runner
