#include "eval/evaluator.hpp"

#include <utility>

#include "eval/classical/classical.hpp"
#include "eval/known_endings.hpp"

namespace assay {

Evaluator::Evaluator(std::shared_ptr<const nnue::Network> network, nnue::Kernel kernel) {
    if (network) accumulators_.emplace(std::move(network), nearest_evaluated_.size(), kernel);
}

Score Evaluator::evaluate(const Position& position) {
    if (const std::optional<Score> known = known_ending(position)) return *known;
    if (!accumulators_) return classical::evaluate(position, pawn_table_);
    return accumulators_->evaluate(position, ply_, std::exchange(nearest_evaluated_[ply_], ply_));
}

}  // namespace assay
