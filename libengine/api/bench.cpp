#include "api/bench.hpp"

#include "notation/fen.hpp"

namespace assay {
namespace {

/// From the engine's own games: openings, middlegames and endings.
constexpr std::array bench_positions{
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r1b1kb1r/1pp1qpp1/p1np1n1p/4p3/4P3/2NP1N2/PPPBBPPP/R2QK2R w KQkq - 0 8",
    "r2qkb1r/pp1b1ppp/2nppn2/8/4P3/2NB1N1P/PPPQ1PP1/R1B1K2R b KQkq - 2 8",
    "r1bqkb1r/1pp2pp1/p1n1p2p/8/2PPp3/P3PN2/1P1B1PPP/R2QKB1R w KQkq - 0 9",
    "r1bqkb1r/1p1n1p2/2pp1npp/pP2p3/2PPP3/2N2N1P/P2B1PP1/R2QKB1R b KQkq - 0 9",
    "r1b1kb1r/2pqn1p1/p1n1pp1p/1p1pP3/3P3P/PPN2NP1/2P2P2/R1BQKB1R w KQkq - 0 10",
    "r1b1k2r/1ppqbpp1/p1n2n1p/4p3/8/P1NPPNPP/1P1B1P2/R2QKB1R b KQkq - 2 10",
    "r2q1rk1/1p1bbppp/p1n1p3/3n4/3P2P1/2PB1N1P/PP3P2/RNBQ1RK1 w - - 0 11",
    "rnb2rk1/p1q3pp/2pb1n2/1p2pPN1/8/P1N5/1PP1BPPP/R1BQ1RK1 b - - 0 11",
    "r1b1k1nr/ppp2p1p/3p4/3P2pq/4Pp2/P1P2P2/2PK3P/R1BQ1B1R w kq - 0 12",
    "2k4r/1pp1qpB1/p3b2p/6p1/P1P5/7P/1P2BPP1/R2R2K1 b - - 0 19",
    "2r1r1k1/3b1pp1/pq2pn1B/1p2p3/4P3/P1PB3P/1P2NQP1/2RR2K1 b - - 0 20",
    "r4rk1/2p1qpp1/p3p2p/4P1b1/2P2P2/P1B1P3/1P2K1QP/R5R1 b - - 0 21",
    "5rk1/r2q1p2/6pp/2pNb2n/p3N3/7P/P4PP1/2RQK2R b K - 1 22",
    "r5k1/2pbnqb1/2n1p1pp/3pP3/1p3N1P/1P1Q1NPB/1BP2P2/R5K1 b - - 1 23",
    "5rk1/1bp1b1p1/pp3r1p/8/1P1pP3/PR1P1N1P/4BPK1/2R5 b - - 1 24",
    "2r5/2qbb1k1/4pn1p/p1P3p1/Pp4P1/1N2R2P/1PQB1P2/R5K1 b - - 1 25",
    "3r1rk1/p5p1/1np4p/3bpN2/5qP1/P4P2/1PQ1BR1P/3R2K1 b - - 6 26",
    "6r1/3bkp1p/8/2QPp2q/4P3/P4p2/2PKp2P/1R5R b - - 2 27",
    "8/1pp1k3/p6p/8/q7/2B2R2/5KP1/8 w - - 0 38",
    "8/8/4p1kp/PPR1p3/4Np2/4n2P/6PK/2r5 b - - 10 40",
    "8/8/2p3k1/5p2/R7/P1P1P3/4K3/8 w - - 0 43",
    "8/5k2/6pp/8/1K4nP/8/8/8 b - - 2 45",
    "5b2/2p2k2/4p1p1/4P2p/3PpP1P/2B3K1/5P2/8 w - - 0 48",
    "8/8/1RP1b2p/1p2k1pB/4P3/2r5/5P2/6K1 b - - 0 50",
    "2k5/7R/4p2B/4n1p1/6P1/1b5P/5P1K/8 w - - 0 53",
    "8/8/5p2/pK2pP2/P4k1P/5P2/8/8 b - - 0 55",
    "8/8/8/4p3/3KR3/6k1/8/8 w - - 0 58",
};

}  // namespace

BenchResult run_bench(Engine& engine, int depth,
                      const std::function<void(std::string_view fen, const SearchReport&)>& on_position) {
    BenchResult result;
    for (const std::string_view fen : bench_positions) {
        engine.new_game();
        const SearchReport report = engine.search(Game(parse_fen(fen)), {.depth = depth});
        result.nodes += report.counters.nodes;
        result.elapsed += report.elapsed;
        if (on_position) on_position(fen, report);
    }
    engine.new_game();
    return result;
}

}  // namespace assay
