#include <gtest/gtest.h>

#include "notation/coordinates.hpp"
#include "search/move_picker.hpp"
#include "support/random_games.hpp"

namespace assay {
namespace {

/// A policy with all that it refers to, in a search that has learnt nothing.
struct FreshPolicy {
    explicit FreshPolicy(const Position& start) : position(start) {}

    [[nodiscard]] MovePicker picker(Move hash_move = Move::none()) const {
        MovePicker picker(position, hash_move, policy.refutations, quiet);
        picker.follow(policy);
        return picker;
    }

    [[nodiscard]] int score(Move move) const {
        int score = 0;
        policy.score({&move, 1}, {&score, 1});
        policy.add_net_scores({&move, 1}, {&score, 1});
        return score;
    }

    [[nodiscard]] int score(std::string_view text) const {
        for (const Move move : legal_moves(position)) {
            if (to_coordinates(move) == text) return score(move);
        }
        throw std::invalid_argument(std::string(text));
    }

    static inline MoveHistory history;
    Position position;
    Threats threats{AttackMaps(position)};
    CheckDetector checks{position};
    QuietHistory quiet{&history, {&history.no_continuation, &history.no_continuation, &history.no_continuation}, 0};
    FailHighRecords records{};
    ParameterValues values;
    Policy policy{position, threats, checks, quiet, records, 10'000, {}, Move::none(), values};
};

TEST(Policy, PrefersWhatAPlayerWouldLookAtFirst) {
    struct Case {
        std::string_view reason, fen, better, worse;
    };
    for (const auto& [reason, fen, better, worse] : std::initializer_list<Case>{
             {"an escape", "7k/8/8/8/p7/1N6/8/K4B2 w", "b3d2", "f1e2"},
             {"a safe square", "7k/8/8/4p3/8/1N6/8/K7 w", "b3d2", "b3d4"},
             {"an attack on a loose pawn", "7k/8/8/1p6/8/8/7K/3R4 w", "d1b1", "d1c1"},
             {"a pawn's attack on a piece", "7k/8/5p2/4n3/8/8/P2P4/K2R4 w", "d2d4", "a2a4"},
             {"the defence of a hanging piece", "1r5k/8/8/8/1N6/8/7K/3R4 w", "d1d4", "d1d3"},
             {"keeping a piece defended", "1r5k/8/8/8/1N1R4/8/7K/8 w", "d4e4", "d4d3"},
             {"a passed pawn", "7k/7p/8/8/1P5P/8/8/4K3 w", "b4b5", "h4h5"},
         }) {
        const FreshPolicy fresh(parse_fen(fen));
        EXPECT_GT(fresh.score(better), fresh.score(worse)) << reason;
    }
}

TEST(Policy, HeedsWhatTheSearchHasSeen) {
    FreshPolicy fresh(parse_fen("7k/8/8/8/8/8/8/K2R4 w"));
    const Move move(Square::d1, Square::d2);
    const int plain = fresh.score(move);
    fresh.policy.previous = Move(Square::d2, Square::d1);
    EXPECT_EQ(fresh.score(move), plain - fresh.values.policy_return);
    fresh.policy.previous = Move::none();
    fresh.policy.refutations[0] = move;
    EXPECT_EQ(fresh.score(move), plain + fresh.values.policy_killer);
    fresh.policy.refutations = {};
    fresh.records[Piece::white_rook][Square::d2] = {1000, 100};
    EXPECT_EQ(fresh.score(move), plain);
    fresh.records[Piece::white_rook][Square::d2] = {1000, 101};
    EXPECT_EQ(fresh.score(move), plain + fresh.values.policy_record);
}

TEST(MovePicker, FollowsThePolicyThroughEachLegalMove) {
    PolicyAccumulators net;
    Random random(1);
    testing::for_random_positions(40, [&](const Position& position) {
        const MoveList legal = legal_moves(position);
        if (legal.empty() || position.in_check()) return;
        FreshPolicy fresh(position);
        fresh.policy.net = &net;
        fresh.policy.refutations[0] = legal[random.below(legal.size())];
        MovePicker picker = fresh.picker(legal[random.below(legal.size())]);
        MoveList picked;
        std::size_t place = 0;
        int last_score = std::numeric_limits<int>::max();
        while (const Move move = picker.next()) {
            ASSERT_EQ(picker.policy_score().has_value(), !picked.empty() && !position.is_noisy(move));
            picked.push_back(move);
            if (const std::optional<int> score = picker.policy_score()) {
                ASSERT_EQ(*score, fresh.score(move)) << to_fen(position);
                ASSERT_EQ(picker.scored_quiet_moves().at(place++).move, move);
                ASSERT_LE(*score, std::exchange(last_score, *score));
            }
        }
        ASSERT_TRUE(std::ranges::is_permutation(picked, legal)) << to_fen(position);
    });
}

TEST(MovePicker, SiftsOutOnlyQuietMovesThatGiveNoCheckAndKeepsTheOrderOfTheRest) {
    Random random(1);
    testing::for_random_positions(40, [&](const Position& position) {
        const MoveList legal = legal_moves(position);
        if (legal.empty() || position.in_check()) return;
        const FreshPolicy fresh(position);
        const Move hash_move = legal[random.below(legal.size())];
        MovePicker whole = fresh.picker(hash_move);
        MovePicker sifted = fresh.picker(hash_move);
        for (std::size_t before = random.below(2) * random.below(legal.size()); before > 0; --before) {
            ASSERT_EQ(sifted.next(), whole.next());
        }
        sifted.sift_quiet_moves();
        while (const Move move = whole.next()) {
            if (move == hash_move || position.is_noisy(move) || position.after(move).in_check()) {
                ASSERT_EQ(sifted.next(), move) << to_fen(position);
            }
        }
        ASSERT_FALSE(sifted.next());
    });
}

TEST(MovePicker, TellsASiftedNodeFromStalemate) {
    for (const auto& [fen, has_moves] :
         {std::pair("k7/8/8/1K6/8/8/8/1R6 b", true), {"kb5R/8/1K6/8/8/8/8/8 b", false}}) {
        const FreshPolicy fresh(parse_fen(fen));
        MovePicker picker = fresh.picker();
        picker.sift_quiet_moves();
        EXPECT_FALSE(picker.next());
        EXPECT_EQ(picker.has_left_out_moves(), has_moves) << fen;
    }
}

}  // namespace
}  // namespace assay
