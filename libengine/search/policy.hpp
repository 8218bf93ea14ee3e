#pragma once

#include <span>

#include "board/checks.hpp"
#include "search/fail_high.hpp"
#include "search/history.hpp"
#include "search/policy_net.hpp"
#include "search/threats.hpp"

namespace assay {

/// Two killers, then the counter move.
using Refutations = std::array<Move, 3>;

using FailHighRecords = ByPiece<BySquare<FailHighRecord>>;

/// What is known at a node, for a side that is not in check, of how likely each quiet move is to fail high.
struct Policy {
    const Position& position;
    const Threats& threats;
    /// A check earns nothing in the order, but is spared when quiet moves are sifted.
    const CheckDetector& checks;
    const QuietHistory& history;
    const FailHighRecords& records;
    /// A move's own fail-high rate counts for it above this.
    Rate good_rate;
    Refutations refutations;
    /// The side's own last move.
    Move previous;
    const ParameterValues& values;
    /// Null to go without a policy net.
    PolicyAccumulators* net = nullptr;

    [[nodiscard]] bool is_refutation(Move move) const {
        return move == refutations[0] || move == refutations[1] || move == refutations[2];
    }

    /// Gives each legal quiet move the logarithm of its odds against an ordinary one, in about 1/1024. It is quickest
    /// if the moves of one man lie together.
    void score(std::span<const Move> moves, std::span<int> scores) const;
    /// Adds the policy net's part to those scores.
    void add_net_scores(std::span<const Move> moves, std::span<int> scores) const;
};

}  // namespace assay
