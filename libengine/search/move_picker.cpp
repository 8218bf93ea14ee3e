#include "search/move_picker.hpp"

#include <cstring>
#include <limits>
#include <utility>

#include "board/see.hpp"

namespace assay {
namespace {

constexpr int skipped_move = std::numeric_limits<int>::min();

#ifdef __AVX2__
constexpr std::size_t lanes = 8;
#else
constexpr std::size_t lanes = 4;
#endif
using Lanes [[gnu::vector_size(lanes * sizeof(int))]] = int;

}  // namespace

MovePicker::MovePicker(const Position& position, Move hash_move, const Refutations& refutations,
                       const QuietHistory& history)
    : position_(position), history_(history), hash_move_(hash_move), refutations_(refutations), noisy_only_(false) {}

MovePicker::MovePicker(const Position& position, Move hash_move, MoveHistory& history)
    : position_(position),
      history_{&history, {}, 0},
      hash_move_(position.is_noisy(hash_move) ? hash_move : Move::none()),
      refutations_{},
      noisy_only_(true) {}

/// A move's place is the number of moves that beat it. Counting that has no branch to mispredict, and vectorises.
template <typename Scorer>
std::size_t MovePicker::sort(std::span<const Move> moves, Moves& sorted, Scorer score) const {
    constexpr int tie_breaks = 512;

    std::array<int, MoveList::capacity + lanes> keys;
    Moves kept;
    std::size_t size = 0;
    for (const Move move : moves) {
        const int value = move == hash_move_ ? skipped_move : score(move);
        if (value == skipped_move) continue;
        keys[size] = value * tie_breaks - static_cast<int>(size);
        kept[size++] = move;
    }
    if (size == 1) sorted[0] = kept[0];
    if (size <= 1) return size;

    std::fill_n(&keys[size], lanes, 0);
    std::array<int, MoveList::capacity + lanes> places;
    for (std::size_t first = 0; first < size; first += lanes) {
        Lanes block;
        std::memcpy(&block, &keys[first], sizeof block);
        Lanes beaten{};
        for (std::size_t other = 0; other < size; ++other) beaten -= block < keys[other];
        std::memcpy(&places[first], &beaten, sizeof beaten);
    }
    for (std::size_t index = 0; index < size; ++index) sorted[places[index]] = kept[index];
    return size;
}

void MovePicker::sort_noisy() {
    constexpr int material_weight = 16;
    MoveList moves;
    add_noisy_moves(position_, moves);
    noisy_count_ = sort(moves, noisy_, [this](Move move) {
        return material_weight * material_gain(position_, move) + history_.history->noisy(position_, move).value() / 3;
    });
}

void MovePicker::score_quiet() {
    constexpr int max_score = 32000;
    for (const PieceType type : all_piece_types) {
        const auto& by_square = (*history_.continuations[0])[make_piece(position_.side_to_move(), type)];
        __builtin_prefetch(&by_square[Square::a1]);
        __builtin_prefetch(&by_square[Square::h8]);
    }
    MoveList moves;
    add_quiet_moves(position_, moves);
    if (is_sifting_) {
        MoveList spared;
        for (const Move move : moves) {
            if (policy_->checks.gives_check(move)) spared.push_back(move);
        }
        has_left_out_moves_ = spared.size() < moves.size();
        if (spared.empty()) return;
        moves = spared;
    }
    if (policy_) {
        policy_->score(moves, quiet_keys_);
        // A few checks are not worth the net's time.
        if (!is_sifting_) policy_->add_net_scores(moves, quiet_keys_);
    } else {
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Move move = moves[index];
            quiet_keys_[index] = history_.score(position_.piece_on(move.from()), move) / 2;
            if (std::ranges::find(refutations_, move) != refutations_.end()) quiet_keys_[index] = skipped_move;
        }
    }
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const int score = quiet_keys_[index];
        const int key = std::clamp(score, -max_score, max_score) << 16 | moves[index].bits();
        quiet_keys_[index] = score == skipped_move || moves[index] == hash_move_ ? skipped_move : key;
    }
    close_quiet_moves(moves.size());
}

void MovePicker::sift_quiet_moves() {
    if (std::exchange(is_sifting_, true) || stage_ != Stage::quiet) return;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < quiet_count_; ++index) {
        const int key = quiet_keys_[index];
        quiet_keys_[kept] = key;
        kept += key < last_key_ && key != skipped_move && policy_->checks.gives_check(move_of(key));
    }
    close_quiet_moves(kept);
}

std::vector<ScoredMove> MovePicker::scored_quiet_moves() const {
    if (!policy_ || is_sifting_) return {};
    std::vector<int> keys(quiet_keys_.begin(), quiet_keys_.begin() + static_cast<std::ptrdiff_t>(quiet_count_));
    std::erase(keys, skipped_move);
    std::ranges::sort(keys, std::greater());
    std::vector<ScoredMove> moves;
    moves.reserve(keys.size());
    for (const int key : keys) moves.push_back({move_of(key), key >> 16});
    return moves;
}

/// Most nodes try two or three quiet moves, so finding each in turn costs less than sorting them.
Move MovePicker::next_quiet() {
    static_assert(lanes <= most_lanes, "the last block must end in padding");
    const Lanes none = Lanes{} + skipped_move;
    Lanes best = none;
    for (std::size_t first = 0; first < quiet_count_; first += lanes) {
        Lanes keys;
        std::memcpy(&keys, &quiet_keys_[first], sizeof keys);
        keys = keys < last_key_ ? keys : none;
        best = keys > best ? keys : best;
    }
    last_key_ = skipped_move;
    for (std::size_t lane = 0; lane < lanes; ++lane) last_key_ = std::max(last_key_, int{best[lane]});
    return move_of(last_key_);
}

Move MovePicker::next_good_noisy() {
    // A capture that has done well may lose a little and still count as good.
    constexpr int history_a_centipawn = 64;
    while (cursor_ < noisy_count_) {
        const Move move = noisy_[cursor_++];
        if (noisy_only_) return move;
        const bool underpromotes = move.is_promotion() && move.promoted_to() != PieceType::queen;
        const int allowance = history_.history->noisy(position_, move).value() / history_a_centipawn;
        if (!underpromotes && see_at_least(position_, move, -std::max(allowance, 0))) return move;
        bad_noisy_.push_back(move);
    }
    return Move::none();
}

Move MovePicker::next_refutation() {
    while (cursor_ < refutations_.size()) {
        const auto* const candidate = refutations_.data() + cursor_++;
        const Move move = *candidate;
        const bool is_new =
            move != hash_move_ && std::find(std::as_const(refutations_).data(), candidate, move) == candidate;
        if (move && is_new && !position_.is_noisy(move) && is_legal(position_, move)) return move;
        // A move that is noisy or illegal here equals no quiet move, so leaving it in the list hides none.
    }
    return Move::none();
}

Move MovePicker::next() {
    switch (stage_) {
        case Stage::hash_move:
            stage_ = Stage::sort_noisy;
            if (hash_move_ && is_legal(position_, hash_move_)) return hash_move_;
            [[fallthrough]];
        case Stage::sort_noisy:
            sort_noisy();
            stage_ = Stage::good_noisy;
            [[fallthrough]];
        case Stage::good_noisy:
            if (const Move move = next_good_noisy(); move || noisy_only_) return move;
            cursor_ = 0;
            stage_ = Stage::refutations;
            [[fallthrough]];
        case Stage::refutations:
            if (const Move move = policy_ ? Move::none() : next_refutation()) return move;
            score_quiet();
            stage_ = Stage::quiet;
            [[fallthrough]];
        case Stage::quiet:
            if (const Move move = next_quiet()) return move;
            cursor_ = 0;
            stage_ = Stage::bad_noisy;
            [[fallthrough]];
        case Stage::bad_noisy: break;
    }
    return cursor_ < bad_noisy_.size() ? bad_noisy_[cursor_++] : Move::none();
}

}  // namespace assay
