#include "eval/breakdown.hpp"

#include <iomanip>
#include <sstream>

#include "eval/classical/formula.hpp"
#include "eval/classical/trace.hpp"
#include "eval/known_endings.hpp"

namespace assay {
namespace {

Score white_view(const Position& position, Score score) {
    return position.side_to_move() == Colour::white ? score : -score;
}

std::string in_pawns(Score score) {
    std::ostringstream text;
    text << std::showpos << std::fixed << std::setprecision(2) << std::setw(9) << score / 100.0;
    return text.str();
}

}  // namespace

Breakdown break_down(const Position& position) {
    using namespace classical;
    const Trace traced = trace(position);
    Breakdown families;
    // Shares are steps of a running total, so that rounding loses nothing.
    Weight total;
    for (std::size_t i = 0; i < families.size(); ++i) {
        const auto family = static_cast<Family>(i);
        for (const Colour side : both_colours) {
            families[i].sides[side] =
                traced.sum(side, family, Role::score) + attack_worth(traced.sum(side, family, Role::danger));
        }
        const Score before = taper(total, traced.phase);
        total += families[i].sides[Colour::white] - families[i].sides[Colour::black];
        families[i].share = taper(total, traced.phase) - before;
    }
    const std::optional<Score> known = known_ending(position);
    families[index_of(Family::endgames)].share += (known ? white_view(position, *known) : traced.score) - traced.lead;
    return families;
}

std::string describe_evaluation(const Position& position, Evaluator& evaluator) {
    std::ostringstream table;
    table << std::left << "Family     White mg White eg Black mg Black eg    Share\n";
    const Breakdown families = break_down(position);
    Score total = 0;
    for (std::size_t i = 0; i < families.size(); ++i) {
        table << std::setw(10) << classical::family_names[i];
        for (const classical::Weight side : families[i].sides) {
            table << in_pawns(side.middlegame()) << in_pawns(side.endgame());
        }
        table << in_pawns(families[i].share) << '\n';
        total += families[i].share;
    }
    constexpr int label_width = 46;
    const std::string phase =
        std::to_string(classical::phase_of(position)) + "/" + std::to_string(classical::full_phase);
    table << std::setw(label_width) << "Classical, at phase " + phase << in_pawns(total) << '\n';
    table << std::setw(label_width)
          << (evaluator.is_neural() ? "Evaluation (nnue), for White" : "Evaluation (classical), for White")
          << in_pawns(white_view(position, evaluator.evaluate(position))) << '\n';
    return table.str();
}

}  // namespace assay
