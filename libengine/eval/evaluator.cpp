#include "eval/evaluator.hpp"

#include <utility>

#include "eval/classical/classical.hpp"
#include "eval/known_endings.hpp"

namespace assay {

Evaluator::Evaluator(std::shared_ptr<const nnue::Network> network, nnue::Kernel kernel) {
    if (network) accumulators_.emplace(std::move(network), nearest_evaluated_.size(), kernel);
}

Score Evaluator::evaluate(const Position& position) {
    return with_threats(position, main_score(position));
}

Score Evaluator::evaluate(const Position& position, const Position& parent) {
    return with_threats(position, main_score(position, parent));
}

Score Evaluator::with_threats(const Position& position, Score main) const {
    return has_threat_layer() ? main + threat_score(position, AttackMaps(position), main) : main;
}

Score Evaluator::threat_score(const Position& position, const AttackMaps& attacks, Score main) const {
    return accumulators_ && !known_ending(position) ? accumulators_->threat_score(position, attacks, main) : 0;
}

Score Evaluator::main_score(const Position& position) {
    if (const std::optional<Score> known = known_ending(position)) return *known;
    if (!accumulators_) return classical::evaluate(position, pawn_table_);
    return accumulators_->main_score(position, ply_, std::exchange(nearest_evaluated_[ply_], ply_));
}

Score Evaluator::main_score(const Position& position, const Position& parent) {
    if (const int above = ply_ - 1; accumulators_ && nearest_evaluated_[ply_] < above) {
        accumulators_->update(parent, above, nearest_evaluated_[ply_]);
        nearest_evaluated_[ply_] = nearest_evaluated_[above] = static_cast<std::uint8_t>(above);
    }
    return main_score(position);
}

}  // namespace assay
