#include "game/adjudicator.hpp"

#include <bit>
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

void Adjudicator::observe(Colour mover, const std::optional<EngineScore>& score, const Position& after) {
    const int value = score ? centipawns_for_white(mover, *score) : 0;
    if (++plies_ == 1 && rules_.max_start_score) has_lopsided_start_ = std::abs(value) > *rules_.max_start_score;
    if (rules_.resign) {
        const bool is_decisive = std::abs(value) >= rules_.resign->centipawns;
        extend_run(winning_plies_[Colour::white], is_decisive && value > 0);
        extend_run(winning_plies_[Colour::black], is_decisive && value < 0);
        extend_run(decisive_plies_, score && is_decisive);
        extend_run(losing_moves_[mover], winning_plies_[~mover] > 0);
    }
    if (rules_.convention == Convention::fastchess && after.halfmove_clock() == 0) level_plies_ = 0;
    if (rules_.draw) extend_run(level_plies_, score && std::abs(value) <= rules_.draw->centipawns);
}

std::optional<Result> Adjudicator::tablebase_verdict(const Position& position) const {
    const TablebaseRule& rule = rules_.tablebases;
    if (rule.most_pieces > 0 && std::popcount(position.occupied()) > rule.most_pieces) return std::nullopt;
    if (rules_.convention == Convention::fastchess && position.halfmove_clock() != 0) return std::nullopt;
    const std::optional<Wdl> wdl = tablebases_ != nullptr ? tablebases_->probe(position) : std::nullopt;
    if (!wdl) return std::nullopt;
    const bool is_draw = rule.ignores_fifty_moves ? *wdl == Wdl::draw : *wdl != Wdl::win && *wdl != Wdl::loss;
    if (is_draw ? rule.leaves_draws : rule.leaves_wins) return std::nullopt;
    if (is_draw) return Result{std::nullopt, Termination::tablebase};
    // The tables know nothing of half-moves already counted, which can turn their win into a draw.
    if (position.halfmove_clock() != 0 && !rule.ignores_fifty_moves) return std::nullopt;
    return Result{*wdl > Wdl::draw ? position.side_to_move() : ~position.side_to_move(), Termination::tablebase};
}

std::optional<Colour> Adjudicator::winner_by_scores(Colour last_mover) const {
    if (!rules_.resign) return std::nullopt;
    const int moves = std::max(rules_.resign->moves, 1);
    if (rules_.resign->is_one_sided)
        return losing_moves_[last_mover] >= moves ? std::optional(~last_mover) : std::nullopt;
    if (rules_.convention == Convention::fastchess) {
        return decisive_plies_ / 2 >= moves && losing_moves_[last_mover] > 0 ? std::optional(~last_mover)
                                                                             : std::nullopt;
    }
    for (const Colour colour : both_colours) {
        if (winning_plies_[colour] / 2 >= moves) return colour;
    }
    return std::nullopt;
}

bool Adjudicator::is_drawn_by_scores(const Position& position) const {
    // The number of the move just made: the count has gone up already if it was Black's. fastchess counts whole moves.
    const bool is_behind = position.side_to_move() == Colour::white || rules_.convention == Convention::fastchess;
    const int move_number = position.fullmove_number() - (is_behind ? 1 : 0);
    return rules_.draw && move_number >= rules_.draw->from_move && level_plies_ / 2 >= std::max(rules_.draw->moves, 1);
}

std::optional<Result> Adjudicator::verdict(const Position& position) const {
    if (has_lopsided_start_) return Result{std::nullopt, Termination::lopsided_start};
    if (const auto result = tablebase_verdict(position)) return result;
    if (const auto winner = winner_by_scores(~position.side_to_move())) {
        return Result{winner, Termination::resign_adjudication};
    }
    if (is_drawn_by_scores(position)) return Result{std::nullopt, Termination::draw_adjudication};
    if (rules_.max_plies > 0 && plies_ >= rules_.max_plies) return Result{std::nullopt, Termination::max_plies};
    return std::nullopt;
}

}  // namespace assay::runner
