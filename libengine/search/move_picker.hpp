#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "board/movegen.hpp"
#include "search/policy.hpp"

namespace assay {

struct ScoredMove {
    Move move;
    int score;
};

/// Hands out each legal move once, the likeliest to fail high first, and generates a kind only when it is reached.
class MovePicker {
public:
    /// All moves: the hash move, good captures, refutations, quiet moves by history, bad captures.
    MovePicker(const Position& position, Move hash_move, const Refutations& refutations, const QuietHistory& history);

    /// Captures and promotions only, best first whether or not they lose material.
    MovePicker(const Position& position, Move hash_move, MoveHistory& history);

    /// Quiet moves then come in the policy's order, the refutations among them. It must outlive the picker.
    void follow(const Policy& policy) { policy_ = &policy; }

    /// Move::none() after the last.
    Move next();

    /// From now on, the only quiet moves are checks and the hash move. Needs a policy.
    void sift_quiet_moves();
    /// Whether that left out a move before any was scored, so that the side may have moves though none came up.
    [[nodiscard]] bool has_left_out_moves() const { return has_left_out_moves_; }

    /// Of the last move, if the policy ordered it.
    [[nodiscard]] std::optional<int> policy_score() const {
        return policy_ && stage_ == Stage::quiet ? std::optional(last_key_ >> 16) : std::nullopt;
    }

    /// For instruments: all that the policy has ordered, the best first. None before their stage, or after a sifting.
    [[nodiscard]] std::vector<ScoredMove> scored_quiet_moves() const;

    /// Whether the last move was a killer or the counter move, in a picker without a policy.
    [[nodiscard]] bool gave_refutation() const { return stage_ == Stage::refutations; }

private:
    enum class Stage : std::uint8_t { hash_move, sort_noisy, good_noisy, refutations, quiet, bad_noisy };
    using Moves = std::array<Move, MoveList::capacity>;

    static constexpr std::size_t most_lanes = 8;

    /// A key is a score above the bits of its move, so no two are equal.
    static Move move_of(int key) { return Move::from_bits(static_cast<std::uint16_t>(key)); }

    Move next_good_noisy();
    Move next_refutation();
    Move next_quiet();
    void sort_noisy();
    void score_quiet();
    void close_quiet_moves(std::size_t count) {
        quiet_count_ = count;
        std::fill_n(&quiet_keys_[count], most_lanes, std::numeric_limits<int>::min());
    }
    /// Returns how many of the moves it has put in `sorted`.
    template <typename Scorer>
    std::size_t sort(std::span<const Move> moves, Moves& sorted, Scorer score) const;

    const Position& position_;
    QuietHistory history_;
    Move hash_move_;
    Refutations refutations_;
    bool noisy_only_;
    const Policy* policy_ = nullptr;
    bool is_sifting_ = false;
    bool has_left_out_moves_ = false;
    Stage stage_ = Stage::hash_move;
    std::size_t cursor_ = 0;
    std::size_t noisy_count_ = 0;
    std::size_t quiet_count_ = 0;
    int last_key_ = std::numeric_limits<int>::max();
    Moves noisy_;
    std::array<int, MoveList::capacity + most_lanes> quiet_keys_;
    MoveList bad_noisy_;
};

}  // namespace assay
