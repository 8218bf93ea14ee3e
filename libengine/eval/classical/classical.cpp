#include "eval/classical/classical.hpp"

#include "eval/classical/sum.hpp"

namespace assay::classical {
namespace {

// The two misses stay out of line, which keeps the common path short.
[[gnu::noinline, gnu::flatten]] void refill_pawns(const Position& position, PawnEntry& entry) {
    entry = assess_pawns(position, NoTracer{});
}

template <Colour Us>
[[gnu::noinline, gnu::flatten]] void refill_shelter(const Position& position, PawnEntry& entry) {
    assess_shelter<Us>(position, entry, NoTracer{});
}

}  // namespace

[[gnu::flatten]] Score evaluate(const Position& position, PawnTable& pawn_table) {
    using enum Colour;
    PawnEntry& pawns = pawn_table.slot(position.pawn_key());
    if (pawns.key != position.pawn_key()) refill_pawns(position, pawns);
    if (pawns.sheltered_king[white] != position.king_square(white)) refill_shelter<white>(position, pawns);
    if (pawns.sheltered_king[black] != position.king_square(black)) refill_shelter<black>(position, pawns);

    EvalInfo info(position, pawns);
    const int phase = phase_of(position);
    const int lead = white_lead(info, phase, NoTracer{});
    const Weight chances =
        lead > 0 ? winning_chances<white>(info, NoTracer{}) : winning_chances<black>(info, NoTracer{});
    const Score score = scaled(lead, chances, phase);
    return position.side_to_move() == white ? score : -score;
}

}  // namespace assay::classical
