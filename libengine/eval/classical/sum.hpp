#pragma once

#include "eval/classical/endgames.hpp"
#include "eval/classical/king.hpp"
#include "eval/classical/pawns.hpp"
#include "eval/classical/pieces.hpp"
#include "eval/classical/threats.hpp"

/// The families put together. The engine and the trace both run this code.
namespace assay::classical {

template <class Tracer>
PawnEntry assess_pawns(const Position& position, Tracer tracer) {
    PawnEntry entry;
    entry.key = position.pawn_key();
    entry.score =
        pawn_structure<Colour::white>(position, entry, tracer) - pawn_structure<Colour::black>(position, entry, tracer);
    return entry;
}

template <Colour Us, class Tracer>
Weight sum_after_pieces(const EvalInfo& info, Tracer tracer) {
    return material<Us>(info.position, tracer) + passers<Us>(info, tracer) + threats<Us>(info, tracer) +
           king_safety<Us>(info, tracer) + mop_up<Us>(info, tracer);
}

/// White's lead before scaling. The pawn entry in `info` must hold both shelters.
template <class Tracer>
int white_lead(EvalInfo& info, int phase, Tracer tracer) {
    using enum Colour;
    Weight sum = info.pawns.score;
    sum += Pieces<white, Tracer>(info, tracer).evaluate() - Pieces<black, Tracer>(info, tracer).evaluate();
    sum += sum_after_pieces<white>(info, tracer) - sum_after_pieces<black>(info, tracer);
    return taper(sum, phase);
}

}  // namespace assay::classical
