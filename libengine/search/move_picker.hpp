#pragma once

#include "board/position.hpp"
#include "search/history.hpp"
#include "search/threats.hpp"

namespace assay {

/// Two killers, then the counter move.
using Refutations = std::array<Move, 3>;

/// Hands out each legal move once, the likeliest to fail high first, and generates a kind only when it is reached.
class MovePicker {
public:
    /// All moves: the hash move, good captures, refutations, quiet moves by history, bad captures.
    MovePicker(const Position& position, Move hash_move, const Refutations& refutations, const QuietHistory& history);

    /// Captures and promotions only, best first whether or not they lose material.
    MovePicker(const Position& position, Move hash_move, MoveHistory& history);

    /// Quiet moves then come sooner if they escape a cheaper piece or attack a dearer one. Both must outlive the
    /// picker.
    void heed(const Threats& threats, const ParameterValues& values) {
        threats_ = &threats;
        values_ = &values;
    }

    /// Move::none() after the last.
    Move next() {
        if (stage_ == Stage::quiet && cursor_ < sorted_count_) return sorted_[cursor_++];
        return next_from_stages();
    }

    /// Whether the last move was a killer or the counter move.
    [[nodiscard]] bool gave_refutation() const { return stage_ == Stage::refutations; }

private:
    enum class Stage : std::uint8_t { hash_move, sort_noisy, good_noisy, refutations, quiet, bad_noisy };

    Move next_from_stages();
    Move next_good_noisy();
    Move next_refutation();
    void sort_noisy();
    void sort_quiet();
    template <typename Scorer>
    void sort(const MoveList& moves, Scorer score);

    const Position& position_;
    QuietHistory history_;
    Move hash_move_;
    Refutations refutations_;
    bool noisy_only_;
    const Threats* threats_ = nullptr;
    const ParameterValues* values_ = nullptr;
    Stage stage_ = Stage::hash_move;
    std::size_t cursor_ = 0;
    std::size_t sorted_count_ = 0;
    std::array<Move, MoveList::capacity> sorted_;
    MoveList bad_noisy_;
};

}  // namespace assay
