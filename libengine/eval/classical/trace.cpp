#include "eval/classical/trace.hpp"

#include "eval/classical/sum.hpp"

namespace assay::classical {
namespace {

struct Recorder {
    Trace* trace;

    void record(Colour side, int index, int times) const {
        std::int16_t& total = trace->times[side][index];
        total = static_cast<std::int16_t>(total + times);
    }
};

}  // namespace

Weight Trace::sum(Colour side, Family family, Role role) const {
    Weight total;
    for (const Term& term : terms) {
        if (term.family != family || term.role != role) continue;
        for (int i = 0; i < term.size(); ++i) total += weights[term(i)] * times[side][term(i)];
    }
    return total;
}

Trace trace(const Position& position) {
    using enum Colour;
    Trace result;
    const Recorder recorder{&result};
    PawnEntry pawns = assess_pawns(position, recorder);
    assess_shelter<white>(position, pawns, recorder);
    assess_shelter<black>(position, pawns, recorder);

    EvalInfo info(position, pawns);
    result.phase = phase_of(position);
    result.lead = white_lead(info, result.phase, recorder);
    // Both, since other weights may give the lead to the other side.
    const Weight white_chances = winning_chances<white>(info, recorder);
    const Weight black_chances = winning_chances<black>(info, recorder);
    result.score = scaled(result.lead, result.lead > 0 ? white_chances : black_chances, result.phase);
    return result;
}

}  // namespace assay::classical
