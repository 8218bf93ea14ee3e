#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace assay::runner {

/// What an engine reported of the search for one move.
struct SearchSample {
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<double> seconds;
    /// See `growth_per_ply`.
    std::optional<double> growth;
    /// In percent.
    std::optional<double> first_move_beta;
};

/// The geometric mean growth in nodes a ply, from a search's first completed iteration to its last.
[[nodiscard]] std::optional<double> growth_per_ply(int first_depth, std::uint64_t first_nodes, int last_depth,
                                                   std::uint64_t last_nodes);

/// The effective branching factor of a search.
[[nodiscard]] double branching_factor(int depth, std::uint64_t nodes);

/// One engine's searches, summed. A figure that the engine never reported is absent.
class SearchStatistics {
public:
    /// The engine's own moves of one game, in order.
    void add_game(std::span<const SearchSample> moves);
    /// Counts towards everything but `first_move_beta`, which is a figure of whole games.
    void add_move(const SearchSample& move);
    /// For moves that were added without their nodes.
    void add_sums(std::uint64_t nodes, double seconds, double ebf_sum, double ebf_moves);

    [[nodiscard]] std::optional<double> nps() const { return nps_.value(); }
    [[nodiscard]] std::optional<double> ebf() const { return ebf_.value(); }
    [[nodiscard]] std::optional<double> local_ebf() const { return local_ebf_.value(); }
    [[nodiscard]] std::optional<double> depth() const { return depth_.value(); }
    [[nodiscard]] std::optional<double> first_move_beta() const { return first_move_beta_.value(); }
    [[nodiscard]] std::optional<std::uint64_t> nodes() const { return nodes_; }
    [[nodiscard]] std::int64_t plies() const { return plies_; }

private:
    struct Ratio {
        double sum = 0;
        double weight = 0;

        void add(double amount, double its_weight = 1) {
            sum += amount;
            weight += its_weight;
        }
        [[nodiscard]] std::optional<double> value() const {
            return weight > 0 ? std::optional(sum / weight) : std::nullopt;
        }
    };

    Ratio nps_;
    Ratio ebf_;
    Ratio local_ebf_;
    Ratio depth_;
    Ratio first_move_beta_;
    std::optional<std::uint64_t> nodes_;
    std::int64_t plies_ = 0;
};

}  // namespace assay::runner
