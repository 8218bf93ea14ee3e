#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "board/position.hpp"
#include "board/score.hpp"
#include "eval/classical/pawn_table.hpp"
#include "eval/nnue/accumulators.hpp"

namespace assay {

/// What the search sees of evaluation; each thread has its own copy.
///
/// A score depends on the position alone. `set_root`, `push` and `pop` only tell a net which earlier work to build on.
class Evaluator {
public:
    /// The classical evaluation.
    Evaluator() = default;
    /// The neural one, or the classical one if `network` is null.
    explicit Evaluator(std::shared_ptr<const nnue::Network> network,
                       nnue::Kernel kernel = nnue::supported_kernels().front());

    [[nodiscard]] bool is_neural() const { return accumulators_.has_value(); }
    [[nodiscard]] bool has_threat_layer() const { return accumulators_ && accumulators_->has_threat_layer(); }

    void set_root() { ply_ = 0; }
    /// Before the search goes a ply deeper, by a move or a null move.
    void push() {
        const std::uint8_t parent = ply_++;
        nearest_evaluated_[ply_] = nearest_evaluated_[parent];
    }
    void pop() { --ply_; }

    /// Starts to fetch what `evaluate` will need.
    [[gnu::always_inline]] void prefetch(const Position& position) const {
        if (!is_neural()) pawn_table_.prefetch(position.pawn_key());
    }

    /// Centipawns for the side to move, inside ±max_evaluation, with no regard to the fifty-move rule.
    [[nodiscard]] Score evaluate(const Position& position);
    /// The same score, for a position one `push` below `parent`. Work done on the parent serves its other children too.
    [[nodiscard]] Score evaluate(const Position& position, const Position& parent);

    /// That score in two parts, so that the search can put off the dearer one: a net's threat layer.
    [[nodiscard]] Score main_score(const Position& position, const Position& parent);
    [[nodiscard]] Score threat_score(const Position& position, const AttackMaps& attacks, Score main) const;

    void clear() { pawn_table_.clear(); }

private:
    [[nodiscard]] Score main_score(const Position& position);
    [[nodiscard]] Score with_threats(const Position& position, Score main) const;

    classical::PawnTable pawn_table_;
    std::optional<nnue::Accumulators> accumulators_;
    /// Wraps, so that no depth is out of range.
    std::uint8_t ply_ = 0;
    /// For each ply of the current line, the last one up to it that was evaluated.
    std::array<std::uint8_t, 256> nearest_evaluated_{};
};

}  // namespace assay
