#include "lab/policy/collector.hpp"

#include "board/random.hpp"
#include "lab/corpus/replay.hpp"
#include "lab/parallel/parallel_for.hpp"

namespace assay::lab {
namespace {

struct ChoiceObserver : NoObserver {
    std::vector<Choice>* choices;

    void on_best_move(const Node& node, const MovePicker& picker) const {
        const Position& position = node.position();
        // Shallow nodes are many and alike: a ply less halves the share that is kept.
        const unsigned keep_one_in = 8U >> std::min(node.depth - 1, 3);
        if (Random(position.key() + node.depth).below(keep_one_in) != 0 || node.frame.excluded ||
            is_decisive(node.alpha))
            return;

        std::vector<ScoredMove> moves = picker.scored_quiet_moves();
        const CheckDetector checks(position);
        std::erase_if(moves, [&](const ScoredMove& each) { return checks.gives_check(each.move); });
        const auto best = std::ranges::find(moves, node.best_move, &ScoredMove::move);
        if (best == moves.end() || moves.size() == 1) return;

        const nnue::Perspective perspective = PolicyNet::movers_perspective(position);
        Choice& choice = choices->emplace_back();
        choice.best = best - moves.begin();
        choice.depth = node.depth;
        choice.features.reserve(count(position.occupied()));
        for (const Square square : Squares(position.occupied())) {
            choice.features.push_back(
                static_cast<std::int16_t>(perspective.feature(position.piece_on(square), square)));
        }
        choice.options.reserve(moves.size());
        for (const auto& [move, score] : moves) {
            const Piece piece = position.piece_on(move.from());
            choice.options.push_back({static_cast<std::int16_t>(PolicyNet::output(perspective, piece, move.from())),
                                      static_cast<std::int16_t>(PolicyNet::output(perspective, piece, move.to())),
                                      static_cast<std::int16_t>(score)});
        }
    }
};

}  // namespace

std::vector<Choice> collect_choices(std::span<const ScoredGame> games, const Evaluator& evaluator,
                                    std::uint64_t soft_nodes, std::size_t threads) {
    constexpr std::size_t hash_megabytes = 2;
    SearchSettings settings;
    settings.uses_policy_net = false;
    std::vector<std::vector<Choice>> shares(threads);
    parallel_for(threads, games.size(), [&](Chunk chunk) {
        TranspositionTable table(hash_megabytes);
        const auto tree =
            std::make_unique<TreeSearch<ChoiceObserver>>(table, evaluator, ChoiceObserver{{}, &shares[chunk.index]});
        for (const Game& game : chunk.of(games)) replay(game, 1, {.soft_nodes = soft_nodes}, settings, table, *tree);
    });
    std::vector<Choice> choices;
    for (std::vector<Choice>& share : shares) std::ranges::move(share, std::back_inserter(choices));
    return choices;
}

}  // namespace assay::lab
