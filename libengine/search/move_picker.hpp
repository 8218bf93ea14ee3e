#pragma once

#include <span>

#include "board/movegen.hpp"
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
        if (stage_ == Stage::quiet && cursor_ < quiet_count_) return quiet_[cursor_++];
        return next_from_stages();
    }

    /// Leaves out each quiet move still to come that `keeps` refuses. Those not yet sorted never are.
    template <typename Predicate>
    void sift_quiet_moves(Predicate keeps) {
        if (stage_ == Stage::bad_noisy) return;
        if (stage_ != Stage::quiet) generate_quiet();
        const std::size_t first = stage_ == Stage::quiet ? cursor_ : 0;
        std::size_t kept = first;
        for (std::size_t index = first; index < quiet_count_; ++index) {
            const Move move = quiet_[index];
            quiet_[kept] = move;
            kept += keeps(move);
        }
        quiet_count_ = kept;
    }

    /// Whether the last move was a killer or the counter move.
    [[nodiscard]] bool gave_refutation() const { return stage_ == Stage::refutations; }

private:
    enum class Stage : std::uint8_t { hash_move, sort_noisy, good_noisy, refutations, quiet, bad_noisy };
    using Moves = std::array<Move, MoveList::capacity>;

    Move next_from_stages();
    Move next_good_noisy();
    Move next_refutation();
    void sort_noisy();
    void generate_quiet();
    void sort_quiet();
    /// Returns how many of the moves it has put in `sorted`, which may be where they came from.
    template <typename Scorer>
    std::size_t sort(std::span<const Move> moves, Moves& sorted, Scorer score) const;

    const Position& position_;
    QuietHistory history_;
    Move hash_move_;
    Refutations refutations_;
    bool noisy_only_;
    const Threats* threats_ = nullptr;
    const ParameterValues* values_ = nullptr;
    Stage stage_ = Stage::hash_move;
    std::size_t cursor_ = 0;
    bool has_generated_quiet_ = false;
    std::size_t noisy_count_ = 0;
    std::size_t quiet_count_ = 0;
    Moves noisy_;
    Moves quiet_;
    MoveList bad_noisy_;
};

}  // namespace assay
