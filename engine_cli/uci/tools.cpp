#include "uci/tools.hpp"

#include <unordered_set>

#include "api/bench.hpp"
#include "api/text.hpp"
#include "board/movegen.hpp"
#include "notation/fen.hpp"
#include "uci/start_book.hpp"

namespace assay::uci {
namespace {

struct FenOrder {
    std::int64_t count = 0;
    std::uint64_t seed = 0;
    StartBook book;
    int plies = 8;
};

FenOrder parse_fen_order(Words words) {
    FenOrder order;
    order.count = to_integer("the number of positions", words.next(), 0, INT64_MAX);
    while (!words.empty()) {
        const std::string_view name = words.next();
        const std::string_view value = words.next();
        if (name == "seed") {
            const auto seed = to_number<std::uint64_t>(value);
            order.seed = seed ? *seed : to_integer(name, value, INT64_MIN, INT64_MAX);
        } else if (name == "book") {
            if (!equal_ignoring_case(value, "None")) order.book = StartBook(std::string(value));
        } else if (name == "plies") {
            order.plies = static_cast<int>(to_integer(name, value, 0, 100));
        } else {
            throw std::invalid_argument("genfens takes seed, book and plies, not " + in_quotes(name));
        }
    }
    return order;
}

Game random_opening(const Engine& engine, const FenOrder& order, Random& random) {
    Game game(order.book.draw(random, engine.plays_chess960()));
    // Half the time one ply more, so that either side may be on move.
    for (std::uint64_t plies = order.plies + random.below(2); plies > 0 && !game.end(); --plies) {
        const MoveList moves = legal_moves(game.position());
        game.play(moves[random.below(moves.size())]);
    }
    return game;
}

std::uint64_t stoppable_perft(const Position& position, int depth, const SearchSignals& signals) {
    constexpr int depth_between_polls = 4;
    if (signals.stop) return 0;
    if (depth <= depth_between_polls) return perft(position, depth);
    std::uint64_t leaves = 0;
    for (const Move move : legal_moves(position)) leaves += stoppable_perft(position.after(move), depth - 1, signals);
    return leaves;
}

}  // namespace

void bench(Engine& engine, Words words, console::Output& output) {
    const int depth =
        words.empty() ? default_bench_depth : static_cast<int>(to_integer("the depth", words.rest(), 1, max_ply));
    const BenchResult result = run_bench(engine, depth, [&](std::string_view fen, const SearchReport& report) {
        output.send(
            console::right_aligned(static_cast<std::int64_t>(report.counters.nodes), 10).append("  ").append(fen));
    });
    output.add(std::to_string(result.nodes) + " nodes " + std::to_string(speed_of(result.nodes, result.elapsed)) +
               " nps");
}

void generate_fens(Engine& engine, Words words, console::Output& output) {
    constexpr Score most_lopsided = 300;
    constexpr std::uint64_t judging_nodes = 2000;
    constexpr int most_misses = 2000;

    const FenOrder order = parse_fen_order(words);
    Random random(order.seed);
    std::unordered_set<Key> made;
    engine.new_game();
    for (int misses = 0; std::ssize(made) < order.count;) {
        if (++misses > most_misses) throw std::runtime_error("genfens finds no more level positions: try more plies");
        const Game game = random_opening(engine, order, random);
        if (game.end() || made.contains(game.position().key())) continue;
        if (std::abs(engine.search(game, {.nodes = judging_nodes}).score) > most_lopsided) continue;
        made.insert(game.position().key());
        output.send("info string genfens " + to_fen(game.position()));
        misses = 0;
    }
    engine.new_game();
}

void perft_by_move(const Position& position, int depth, CastlingStyle style, const SearchSignals& signals,
                   console::Output& output) {
    std::uint64_t total = depth == 0;
    for (const Move move : depth > 0 ? legal_moves(position) : MoveList()) {
        const std::uint64_t leaves = stoppable_perft(position.after(move), depth - 1, signals);
        if (signals.stop) throw std::runtime_error("perft was stopped");
        output.send(to_coordinates(move, style) + ": " + std::to_string(leaves));
        total += leaves;
    }
    output.add("Nodes searched: " + std::to_string(total));
}

}  // namespace assay::uci
