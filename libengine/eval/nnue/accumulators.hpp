#pragma once

#include <memory>
#include <vector>

#include "board/position.hpp"
#include "board/score.hpp"
#include "eval/nnue/features.hpp"
#include "eval/nnue/kernels.hpp"
#include "eval/nnue/network.hpp"

namespace assay::nnue {

inline constexpr Score max_neural_score = 15000;
inline constexpr Score max_threat_score = 2000;

/// Runs a net, keeping accumulators (its hidden layer before activation) in numbered slots.
///
/// Each slot remembers the board that it stands for, and a new layer is derived from an older one by the difference of
/// their boards. Any source gives the same score; a similar board only gives it sooner.
class Accumulators {
public:
    Accumulators(std::shared_ptr<const Network> network, std::size_t slots, Kernel kernel);

    [[nodiscard]] bool has_threat_layer() const { return network_->threats.has_value(); }

    /// Leaves the position's layer in `slot`, which may be `source`.
    void update(const Position& position, std::size_t slot, std::size_t source);
    /// Updates, and gives the score for the side to move.
    [[nodiscard]] Score evaluate(const Position& position, std::size_t slot, std::size_t source);
    /// The two parts of that score. Only the first updates.
    [[nodiscard]] Score main_score(const Position& position, std::size_t slot, std::size_t source);
    [[nodiscard]] Score threat_score(const Position& position, const AttackMaps& attacks, Score main) const;

private:
    [[nodiscard]] Perspective perspective_of(const Position& position, Colour side) const {
        return {side, position.king_square(side), network_->king_buckets};
    }
    [[nodiscard]] bool sees_alike(const Position& a, const Position& b, Colour side) const {
        return a.king_square(side) == b.king_square(side) ||
               perspective_of(a, side).index() == perspective_of(b, side).index();
    }
    [[nodiscard]] std::int16_t* half(std::size_t slot, Colour side) {
        return &layers_[(2 * slot + index_of(side)) * network_->width];
    }
    [[nodiscard]] const std::int16_t* row(int feature) const {
        return &network_->feature_weights[feature * network_->width];
    }
    void apply_move(const Position& position, Square from, Square to, std::size_t slot, std::size_t source);
    void list_rows(Rows& rows, const Position& position, Bitboard squares, Colour side) const;
    void apply_changes(const Position& position, Bitboard changed, std::size_t slot, std::size_t source, Colour side);
    void refresh_from_finny_table(const Position& position, std::size_t slot, Colour side);
    void refresh(const Position& position, std::size_t slot, Colour side);

    std::shared_ptr<const Network> network_;
    Kernel kernel_;
    /// The slots from here on are the Finny table. For each perspective it keeps the accumulator from when a king last
    /// came into it, so that a refresh adds only the difference.
    std::size_t first_finny_slot_;
    AlignedVector<Position> boards_;
    AlignedVector<std::int16_t> layers_;
};

}  // namespace assay::nnue
