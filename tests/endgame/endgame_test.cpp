#include <gmock/gmock.h>

#include <thread>

#include "board/game.hpp"
#include "board/movegen.hpp"
#include "board/random.hpp"
#include "endgame/kpk.hpp"
#include "endgame/recognisers.hpp"
#include "endgame/syzygy.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_data.hpp"

namespace assay {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// The position that `index` numbers among all ways to place the men (letters as in FEN), if it is legal.
std::optional<Position> placement(std::string_view men, std::uint64_t index) {
    Setup setup;
    setup.side_to_move = both_colours[index & 1];
    index >>= 1;
    Bitboard occupied = 0;
    Square waiting_king = Square::none;
    for (const char letter : men) {
        const auto square = static_cast<Square>(index % 64);
        index /= 64;
        const PieceType type = piece_type_from_letter(letter);
        const bool on_end_rank = rank_of(square) == 0 || rank_of(square) == 7;
        if (setup.board[square] != Piece::none || (type == PieceType::pawn && on_end_rank)) return std::nullopt;
        setup.board[square] = make_piece(letter < 'a' ? Colour::white : Colour::black, type);
        occupied |= bit(square);
        if (setup.board[square] == make_piece(~setup.side_to_move, PieceType::king)) waiting_king = square;
    }
    // Checks are found here, because an exception for each would take most of the time.
    for (const Square square : Squares(occupied)) {
        const Piece piece = setup.board[square];
        const Bitboard attacks = type_of(piece) == PieceType::pawn ? pawn_attacks(colour_of(piece), square)
                                                                   : piece_attacks(type_of(piece), square, occupied);
        if (colour_of(piece) == setup.side_to_move && contains(attacks, waiting_king)) return std::nullopt;
    }
    return Position(setup);
}

template <typename Visit>
void for_each_placement(std::string_view men, std::uint64_t stride, Visit visit) {
    for (std::uint64_t index = 0; index < std::uint64_t{2} << 6 * men.size(); index += stride) {
        if (const std::optional<Position> position = placement(men, index)) visit(*position);
    }
}

TEST(Kpk, KnowsTheTextbook) {
    const auto wins = [](const char* fen) { return kpk_is_win(parse_fen(fen)); };
    EXPECT_FALSE(wins("8/4k3/8/4K3/4P3/8/8/8 w")) << "Black has the opposition";
    EXPECT_TRUE(wins("8/4k3/8/4K3/4P3/8/8/8 b"));
    EXPECT_TRUE(wins("8/8/8/3p4/3k4/8/3K4/8 w"));
    EXPECT_FALSE(wins("7k/8/6K1/7P/8/8/8/8 w")) << "a rook's pawn";
    EXPECT_TRUE(wins("8/8/8/8/8/6k1/P7/K7 w")) << "the double step outruns the king";
    EXPECT_FALSE(wins("4k3/4P3/4K3/8/8/8/8/8 b")) << "stalemate";
}

TEST(Kpk, HasThePublishedNumberOfWins) {
    ByColour<int> wins{};
    for_each_placement("KPk", 1,
                       [&](const Position& position) { wins[position.side_to_move()] += kpk_is_win(position); });
    EXPECT_EQ(wins[Colour::white], 124'960);
    EXPECT_EQ(wins[Colour::black], 97'604);
}

TEST(Recognisers, KnowDeadDraws) {
    for (const char* fen : {"8/8/3k4/8/8/3KB3/8/8 w", "8/2n5/3k4/8/8/3KB3/8/8 w", "k7/8/8/8/8/2NKN3/8/8 w",
                            "k7/8/8/P7/P7/3KB3/8/8 w", "8/8/3k1b2/8/7p/8/6K1/8 b", "8/4k3/8/4K3/4P3/8/8/8 w"}) {
        EXPECT_TRUE(is_dead_draw(parse_fen(fen))) << fen;
    }
}

TEST(Recognisers, DeclineWhatCanBeWon) {
    for (const char* fen : {"kn6/8/1K6/3N4/8/8/8/8 w", "k7/3N4/1K6/3N4/8/8/8/8 w", "8/8/3k4/8/8/2NKB3/8/8 w",
                            "k7/8/8/P7/8/2BK1B2/8/8 b", "k7/8/8/PP6/8/3KB3/8/8 w", "k7/8/8/P7/8/3KN3/8/8 w",
                            "8/8/8/P7/7k/3KB3/8/8 w", "k7/1p6/8/P7/8/3KB3/8/8 w", "8/8/3k4/8/8/3KR3/8/8 w"}) {
        EXPECT_FALSE(is_dead_draw(parse_fen(fen))) << fen;
    }
}

TEST(Tablebases, RefuseBadFolders) {
    const testing::ScratchFolder folder;
    const auto refuses = [](const std::filesystem::path& path, const char* cause) {
        EXPECT_THAT([&] { return Tablebases::open(path.string()); },
                    ThrowsMessage<std::runtime_error>(HasSubstr(Tablebases::supported() ? cause : "without Fathom")));
    };
    refuses(folder / "missing", "cannot read the Syzygy folder");
    refuses(folder.path(), "no Syzygy tables");
    folder.write("KQvK.rtbw", std::string(80, 'x'));
    refuses(folder.path(), "KQvK.rtbw is damaged");
}

class WithTablebases : public ::testing::Test {
protected:
    void SetUp() override {
        SKIP_WITHOUT_TEST_DATA();
        if (!Tablebases::supported()) GTEST_SKIP() << "built without Fathom";
        tables = Tablebases::open(folder);
    }

    void expect_no_won_dead_draw(std::uint64_t stride) const {
        for (const char* men : {"KNkn", "KBkn", "KBkb", "KNNk", "KBBk", "KBPk", "kbpK", "KPPk"}) {
            int recognised = 0;
            for_each_placement(men, stride, [&](const Position& position) {
                if (!is_dead_draw(position)) return;
                ++recognised;
                ASSERT_EQ(tables->probe(position), Wdl::draw) << to_fen(position);
            });
            EXPECT_GT(recognised, 0) << men;
        }
    }

    const std::string folder = (testing::test_data() / "syzygy").string();
    std::shared_ptr<const Tablebases> tables;
};

TEST_F(WithTablebases, KpkAgreesEverywhere) {
    for (const char* men : {"KPk", "Kpk"}) {
        for_each_placement(men, 1, [&](const Position& position) {
            ASSERT_EQ(kpk_is_win(position), tables->probe(position).value() != Wdl::draw) << to_fen(position);
        });
    }
}

TEST_F(WithTablebases, NoSampledDeadDrawIsWon) {
    expect_no_won_dead_draw(1009);
}

// Every position of each ending: run it with --gtest_also_run_disabled_tests after changing a recogniser.
TEST_F(WithTablebases, DISABLED_NoDeadDrawIsWon) {
    expect_no_won_dead_draw(1);
}

TEST_F(WithTablebases, ProbeOnlyWhatTheyCover) {
    EXPECT_EQ(tables->largest(), 4);
    EXPECT_EQ(tables->probe(parse_fen("4k3/8/8/8/8/8/8/R3K3 b - - 30 1")), Wdl::loss);
    EXPECT_EQ(tables->probe(parse_fen("4k3/8/8/8/8/8/8/R3K3 w Q")), std::nullopt);
    EXPECT_EQ(tables->probe(Position()), std::nullopt);
    EXPECT_FALSE(tables->probe_root(parse_fen("R3k3/8/4K3/8/8/8/8/8 b"), false));
}

TEST_F(WithTablebases, RootMovesRespectTheFiftyMoveRule) {
    EXPECT_EQ(tables->probe_root(parse_fen("8/8/3k4/8/8/2NKB3/8/8 w - - 90 1"), false)->wdl, Wdl::cursed_win);
    const Position last_chance = parse_fen("7k/8/6K1/8/8/8/8/R7 w - - 99 80");
    EXPECT_THAT(tables->probe_root(last_chance, false)->best, ::testing::ElementsAre(Move(Square::a1, Square::a8)));
}

TEST_F(WithTablebases, AnyChoiceAmongRootMovesWins) {
    Random random(1);
    for (const char* fen : {"8/8/3k4/8/8/2NKB3/8/8 w", "8/8/3k4/8/8/3KR3/8/8 w", "8/8/3k4/8/3K4/8/3P4/8 w"}) {
        Game game(parse_fen(fen));
        bool has_repeated = false;
        while (!game.end()) {
            const std::vector<Move> best = tables->probe_root(game.position(), has_repeated).value().best;
            game.play(best[random.below(best.size())]);
            has_repeated = game.position().halfmove_clock() > 0 && (has_repeated || game.occurrences() > 1);
        }
        EXPECT_EQ(game.end(), GameEnd::checkmate) << fen;
    }
}

TEST_F(WithTablebases, FirstProbesMayComeFromManyThreads) {
    const auto probe_all = [&] {
        for (const char* men : {"KQkr", "KRkp", "KBNk", "KPkp"}) {
            for_each_placement(men, 100'003, [&](const Position& position) { EXPECT_TRUE(tables->probe(position)); });
        }
    };
    const std::array threads{std::jthread(probe_all), std::jthread(probe_all), std::jthread(probe_all)};
}

TEST_F(WithTablebases, AreSharedAndReplacedInSilence) {
    EXPECT_EQ(Tablebases::open(folder), tables);
    EXPECT_THAT([&] { return Tablebases::open(folder + "/"); },
                ThrowsMessage<std::runtime_error>(HasSubstr("already uses")));
    tables.reset();
    ::testing::internal::CaptureStderr();
    EXPECT_EQ(Tablebases::open(folder + "/")->largest(), 4);
    EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
}

}  // namespace
}  // namespace assay
