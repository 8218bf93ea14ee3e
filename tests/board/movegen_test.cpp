#include "board/movegen.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "board/checks.hpp"
#include "board/magics.hpp"
#include "notation/coordinates.hpp"
#include "support/random_games.hpp"
#include "support/test_data.hpp"

namespace assay {
namespace {

TEST(Attacks, TablesAndMagicsAgreeWithWalkingTheRays) {
    for (const PieceType slider : {PieceType::bishop, PieceType::rook}) {
        for (const Square from : Squares(all_squares)) {
            const auto& lookup =
                (slider == PieceType::rook ? detail::attack_tables.rook : detail::attack_tables.bishop)[from];
            // Checked here because a build that uses PEXT never multiplies.
            std::vector<Bitboard> by_magic(std::size_t{1} << (64 - lookup.shift));
            Bitboard subset = 0;
            do {
                const Bitboard expected = detail::walk_rays(slider, from, subset);
                ASSERT_EQ(piece_attacks(slider, from, subset), expected);
                Bitboard& slot = by_magic[(subset * lookup.magic) >> lookup.shift];
                ASSERT_TRUE(slot == 0 || slot == expected);
                slot = expected;
                subset = (subset - lookup.blockers) & lookup.blockers;
            } while (subset);
        }
    }
}

TEST(Perft, CountsTheStandardStart) {
    EXPECT_EQ(perft(Position(), 0), 1U);
    EXPECT_EQ(perft(Position(), 3), 8902U);
    EXPECT_EQ(perft(Position(), 5), 4865609U);
}

TEST(Perft, MatchesTheWellKnownCounts) {
    struct Count {
        std::string_view fen;
        int depth;
        std::uint64_t leaves;
    };
    for (const auto& [fen, depth, leaves] : std::initializer_list<Count>{
             {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4'085'603},
             {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11'030'083},
             {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422'333},
             {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2'103'487},
             {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 4, 3'894'594},
             {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326'672},
             {"2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe -", 4, 667'366}}) {
        EXPECT_EQ(perft(parse_fen(fen), depth), leaves) << fen;
    }
}

/// To depth 3, or as deep as ASSAY_PERFT_DEPTH says.
TEST(Perft, MatchesThePublishedCounts) {
    SKIP_WITHOUT_TEST_DATA();
    const char* asked = std::getenv("ASSAY_PERFT_DEPTH");
    const int max_depth = asked ? std::stoi(asked) : 3;
    int checked = 0;
    for (const auto& file : std::filesystem::directory_iterator(testing::test_data() / "perft")) {
        std::ifstream lines(file.path());
        for (std::string line; std::getline(lines, line);) {
            const Position position = parse_fen(line.substr(0, line.find(';')));
            std::istringstream counts(line.substr(line.find(';')));
            std::string label;
            for (std::uint64_t leaves = 0; counts >> label >> leaves;) {
                const int depth = std::stoi(label.substr(2));
                if (depth > max_depth) continue;
                ASSERT_EQ(perft(position, depth), leaves) << line;
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 960);
}

bool has_move(std::string_view fen, std::string_view move) {
    return static_cast<bool>(parse_coordinates(parse_fen(fen), move));
}

TEST(Movegen, EnPassantMayNotUncoverTheKing) {
    EXPECT_FALSE(has_move("8/8/8/K2pP2r/8/8/8/7k w - d6", "e5d6"));
    EXPECT_TRUE(has_move("8/8/8/K2pP3/8/8/8/6rk w - d6", "e5d6"));
    EXPECT_TRUE(has_move("8/8/8/3pP3/4K3/8/8/7k w - d6", "e5d6"));
}

TEST(Movegen, CastlingNeedsASafeAndEmptyPath) {
    EXPECT_TRUE(has_move("1r2k3/8/8/8/8/8/8/R3K3 w Q -", "e1c1"));
    EXPECT_FALSE(has_move("3rk3/8/8/8/8/8/8/R3K3 w Q -", "e1c1"));
    EXPECT_FALSE(has_move("4k3/8/8/8/8/8/8/RN2K3 w Q -", "e1c1"));
    EXPECT_FALSE(has_move("4k3/4r3/8/8/8/8/8/R3K3 w Q -", "e1c1"));
    // The castling rook was all that shielded the king's destination.
    EXPECT_FALSE(has_move("4k3/8/8/8/8/8/8/rR2K3 w B -", "e1b1"));
    EXPECT_TRUE(has_move("4k3/8/8/8/8/8/8/6KR w H -", "g1h1"));
}

TEST(Movegen, StagesPartitionTheLegalMoves) {
    testing::for_random_positions(60, [](const Position& position) {
        MoveList staged;
        add_noisy_moves(position, staged);
        const std::size_t noisy = staged.size();
        add_quiet_moves(position, staged);
        const MoveList all = legal_moves(position);
        ASSERT_EQ(staged.size(), all.size());
        ASSERT_EQ(count_legal_moves(position), static_cast<int>(all.size()));
        for (std::size_t i = 0; i < staged.size(); ++i) {
            ASSERT_TRUE(all.contains(staged[i]));
            ASSERT_EQ(position.is_noisy(staged[i]), i < noisy);
        }
    });
}

TEST(Movegen, IsLegalAcceptsExactlyTheGeneratedMoves) {
    int visited = 0;
    testing::for_random_positions(25, [&](const Position& position) {
        if (++visited % 20 != 1 && position.en_passant() == Square::none) return;
        const MoveList moves = legal_moves(position);
        for (const Move move : moves) ASSERT_TRUE(is_legal(position, move));
        std::size_t accepted = 0;
        for (int bits = 0; bits < 0x10000; ++bits) accepted += is_legal(position, Move::from_bits(bits));
        ASSERT_EQ(accepted, moves.size()) << to_fen(position);
    });
}

TEST(Movegen, ChecksAreKnownBeforeTheMove) {
    testing::for_random_positions(60, [](const Position& position) {
        const CheckDetector detector(position);
        for (const Move move : legal_moves(position)) {
            ASSERT_EQ(detector.gives_check(move), position.after(move).in_check()) << to_fen(position);
        }
    });
}

}  // namespace
}  // namespace assay
