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
Weight sum_after_pieces(const Survey& survey, Tracer tracer) {
    return material<Us>(survey.position, tracer) + passers<Us>(survey, tracer) + threats<Us>(survey, tracer) +
           king_safety<Us>(survey, tracer) + mop_up<Us>(survey, tracer);
}

/// White's lead before scaling. The survey's pawn entry must hold both shelters.
template <class Tracer>
int white_lead(Survey& survey, int phase, Tracer tracer) {
    using enum Colour;
    Weight sum = survey.pawns.score;
    sum += Pieces<white, Tracer>(survey, tracer).evaluate() - Pieces<black, Tracer>(survey, tracer).evaluate();
    sum += sum_after_pieces<white>(survey, tracer) - sum_after_pieces<black>(survey, tracer);
    return taper(sum, phase);
}

}  // namespace assay::classical
