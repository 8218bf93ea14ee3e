#include "eval/nnue/accumulators.hpp"

#include <algorithm>

namespace assay::nnue {
namespace {

alignas(64) constexpr std::array<std::int16_t, max_width> zero_row{};

Score centipawns(std::int64_t output, int scale, Score limit) {
    const std::int64_t score = output * scale / (hidden_one * hidden_one * output_one);
    return static_cast<Score>(std::clamp<std::int64_t>(score, -limit, limit));
}

}  // namespace

Accumulators::Accumulators(std::shared_ptr<const Network> network, std::size_t slots, Kernel kernel)
    : network_(std::move(network)),
      kernel_(kernel),
      first_finny_slot_(slots),
      boards_(slots + Perspective::count(network_->king_buckets)),
      layers_(2 * boards_.size() * network_->width) {
    for (std::size_t slot = 0; slot < boards_.size(); ++slot) {
        for (const Colour side : both_colours) refresh(boards_[slot], slot, side);
    }
}

void Accumulators::update(const Position& position, std::size_t slot, std::size_t source) {
    const Position& before = boards_[source];
    const Bitboard changed = differing_squares(before, position);
    const Bitboard entered = changed & position.occupied();
    const Bitboard emptied = changed ^ entered;
    if (count(entered) == 1 && count(emptied) == 1 && sees_alike(before, position, Colour::white) &&
        sees_alike(before, position, Colour::black)) {
        apply_move(position, lowest(emptied), lowest(entered), slot, source);
    } else {
        for (const Colour side : both_colours) {
            if (sees_alike(before, position, side)) {
                apply_changes(position, changed, slot, source, side);
            } else {
                refresh_from_finny_table(position, slot, side);
            }
        }
    }
    boards_[slot] = position;
}

Score Accumulators::evaluate(const Position& position, std::size_t slot, std::size_t source) {
    const Score main = main_score(position, slot, source);
    return main + (has_threat_layer() ? threat_score(position, AttackMaps(position), main) : 0);
}

Score Accumulators::main_score(const Position& position, std::size_t slot, std::size_t source) {
    update(position, slot, source);
    const Network& network = *network_;
    const Colour mover = position.side_to_move();
    const int bucket = bucket_for(count(position.occupied()));
    const std::int64_t sum = kernel_.output(half(slot, mover), half(slot, ~mover),
                                            &network.output_weights[bucket * 2 * network.width], network.width);
    return centipawns(sum + std::int64_t{network.output_biases[bucket]} * hidden_one, network.scale, max_neural_score);
}

Score Accumulators::threat_score(const Position& position, const AttackMaps& attacks, Score main) const {
    if (!has_threat_layer() || network_->scale == 0) return 0;
    const int bucket = bucket_for(count(position.occupied()));
    const int lead = (2 * lead_one * main + (main < 0 ? -network_->scale : network_->scale)) / (2 * network_->scale);
    return centipawns(kernel_.threats(*network_->threats, threat_inputs(position, attacks, lead), bucket),
                      network_->scale, max_threat_score);
}

inline void Accumulators::apply_move(const Position& position, Square from, Square to, std::size_t slot,
                                     std::size_t source) {
    const Position& before = boards_[source];
    const Piece victim = before.piece_on(to);
    const auto rows_for = [&](Colour side) {
        const Perspective perspective = perspective_of(position, side);
        return MoveRows{row(perspective.feature(position.piece_on(to), to)),
                        row(perspective.feature(before.piece_on(from), from)),
                        victim == Piece::none ? zero_row.data() : row(perspective.feature(victim, to))};
    };
    kernel_.move(half(slot, Colour::white), half(source, Colour::white),
                 {rows_for(Colour::white), rows_for(Colour::black)}, network_->width);
}

inline void Accumulators::list_rows(Rows& rows, const Position& position, Bitboard squares, Colour side) const {
    const Perspective perspective = perspective_of(position, side);
    for (const Square square : Squares(squares & position.occupied())) {
        rows.push(row(perspective.feature(position.piece_on(square), square)));
    }
}

inline void Accumulators::apply_changes(const Position& position, Bitboard changed, std::size_t slot,
                                        std::size_t source, Colour side) {
    Rows added;
    Rows removed;
    list_rows(added, position, changed, side);
    list_rows(removed, boards_[source], changed, side);
    kernel_.update(half(slot, side), half(source, side), added, removed, network_->width);
}

void Accumulators::refresh_from_finny_table(const Position& position, std::size_t slot, Colour side) {
    const std::size_t cached = first_finny_slot_ + perspective_of(position, side).index();
    if (sees_alike(boards_[cached], position, side)) {
        apply_changes(position, differing_squares(boards_[cached], position), cached, cached, side);
    } else {
        refresh(position, cached, side);
    }
    boards_[cached] = position;
    std::copy_n(half(cached, side), network_->width, half(slot, side));
}

void Accumulators::refresh(const Position& position, std::size_t slot, Colour side) {
    Rows men;
    Rows none;
    list_rows(men, position, all_squares, side);
    kernel_.update(half(slot, side), network_->hidden_biases.data(), men, none, network_->width);
}

}  // namespace assay::nnue
