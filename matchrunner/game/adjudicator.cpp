#include "game/adjudicator.hpp"

#include <cstdlib>
#include <limits>

#include "endgame/syzygy.hpp"

namespace assay::runner {
namespace {

/// A mate is beyond any threshold.
int centipawns_for_white(Colour mover, const EngineScore& score) {
    const int value = mover == Colour::white ? score.value : -score.value;
    if (score.kind == EngineScore::Kind::centipawns) return value;
    return value > 0 ? std::numeric_limits<int>::max() : -std::numeric_limits<int>::max();
}

void extend_run(int& run, bool goes_on) {
    run = goes_on ? run + 1 : 0;
}

}  // namespace

void Adjudicator::observe(Colour mover, const std::optional<EngineScore>& score) {
    const int value = score ? centipawns_for_white(mover, *score) : 0;
    if (++plies_ == 1 && rules_.max_start_score) has_lopsided_start_ = std::abs(value) > *rules_.max_start_score;
    if (rules_.resign) {
        const bool is_decisive = std::abs(value) >= rules_.resign->centipawns;
        extend_run(winning_plies_[Colour::white], is_decisive && value > 0);
        extend_run(winning_plies_[Colour::black], is_decisive && value < 0);
    }
    if (rules_.draw) extend_run(level_plies_, score && std::abs(value) <= rules_.draw->centipawns);
}

std::optional<Result> Adjudicator::tablebase_verdict(const Position& position) const {
    const std::optional<Wdl> wdl = tablebases_ != nullptr ? tablebases_->probe(position) : std::nullopt;
    if (!wdl) return std::nullopt;
    if (*wdl != Wdl::win && *wdl != Wdl::loss) return Result{std::nullopt, Termination::tablebase};
    // The tables know nothing of half-moves already counted, which can turn their win into a draw.
    if (position.halfmove_clock() != 0) return std::nullopt;
    return Result{*wdl == Wdl::win ? position.side_to_move() : ~position.side_to_move(), Termination::tablebase};
}

std::optional<Result> Adjudicator::verdict(const Position& position) const {
    if (has_lopsided_start_) return Result{std::nullopt, Termination::lopsided_start};
    if (const auto result = tablebase_verdict(position)) return result;
    for (const Colour colour : both_colours) {
        if (rules_.resign && winning_plies_[colour] / 2 >= std::max(rules_.resign->moves, 1)) {
            return Result{colour, Termination::resign_adjudication};
        }
    }
    // The number of the move just made: the count has gone up already if it was Black's.
    const int move_number = position.fullmove_number() - (position.side_to_move() == Colour::white ? 1 : 0);
    if (rules_.draw && move_number >= rules_.draw->from_move && level_plies_ / 2 >= std::max(rules_.draw->moves, 1)) {
        return Result{std::nullopt, Termination::draw_adjudication};
    }
    if (rules_.max_plies > 0 && plies_ >= rules_.max_plies) return Result{std::nullopt, Termination::max_plies};
    return std::nullopt;
}

}  // namespace assay::runner
