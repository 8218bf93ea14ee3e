#include "board/attack_maps.hpp"

#include <gtest/gtest.h>

#include "support/random_games.hpp"

namespace assay {
namespace {

TEST(AttackMaps, AgreeWithTheAttackersOfEachSquare) {
    testing::for_random_positions(20, [](const Position& position) {
        const AttackMaps maps(position);
        const ByPieceType<BitboardPair> by_kind{maps.by_pawns, maps.by_knights, maps.by_bishops,
                                                maps.by_rooks, maps.by_queens,  maps.by_king};
        for (const int lane : {AttackMaps::mover, AttackMaps::opponent}) {
            const Colour side = lane == AttackMaps::mover ? position.side_to_move() : ~position.side_to_move();
            for (const Square square : Squares(all_squares)) {
                const Bitboard attackers = position.attackers_to(square, position.occupied()) & position.pieces(side);
                ASSERT_EQ(contains(maps.by_any[lane], square), attackers != 0) << to_fen(position);
                ASSERT_EQ(contains(maps.by_two[lane], square), has_several(attackers)) << to_fen(position);
                for (const PieceType type : all_piece_types) {
                    ASSERT_EQ(contains(by_kind[type][lane], square), (attackers & position.pieces(type)) != 0)
                        << to_fen(position);
                }
            }
        }
    });
}

}  // namespace
}  // namespace assay
