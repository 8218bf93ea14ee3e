#include <gtest/gtest.h>

#include "board/movegen.hpp"
#include "board/random.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "search/searcher.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_data.hpp"

namespace assay {
namespace {

class RootInTablebases : public ::testing::Test {
protected:
    void SetUp() override {
        SKIP_WITHOUT_TEST_DATA();
        if (!Tablebases::supported()) GTEST_SKIP() << "built without Fathom";
        searcher.resize_hash(1);
        settings.tablebases = Tablebases::open((testing::test_data() / "syzygy").string());
    }

    void use_wdl_alone() {
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(testing::test_data() / "syzygy")) {
            if (file.extension() != ".rtbw") continue;
            std::filesystem::create_symlink(std::filesystem::absolute(file), folder.path() / file.filename());
        }
        settings.tablebases.reset();
        settings.tablebases = Tablebases::open(folder.path().string());
    }

    /// The lines of the last iteration.
    std::vector<SearchReport> lines_of(const Game& game, const std::vector<Move>& search_moves = {}) {
        std::vector<SearchReport> lines;
        searcher.search(game, {.depth = 4, .search_moves = search_moves}, settings, {}, [&](const SearchReport& line) {
            if (line.line == 1) lines.clear();
            lines.push_back(line);
        });
        return lines;
    }
    Score score_of(const std::string& fen) { return lines_of(Game(parse_fen(fen))).at(0).score; }

    [[nodiscard]] bool wins(const Position& position, Move move) const {
        return settings.tablebases->probe(position.after(move)) == Wdl::loss;
    }

    /// Rook against knight, won, with nothing to take at once.
    [[nodiscard]] std::vector<Position> hard_wins() const {
        Random random(1);
        std::vector<Position> found;
        while (found.size() < 40) {
            assay::Setup setup;
            for (const Piece piece : {Piece::white_king, Piece::white_rook, Piece::black_king, Piece::black_knight}) {
                setup.board[static_cast<Square>(random.below(64))] = piece;
            }
            try {
                const Position position(setup);
                const bool is_hard = count(position.occupied()) == 4 &&
                                     !(position.attacked_by(Colour::white) & position.pieces(Colour::black));
                if (is_hard && settings.tablebases->probe(position) == Wdl::win) found.push_back(position);
            } catch (const InvalidPosition&) {
                continue;
            }
        }
        return found;
    }

    /// The winning moves come first, and only they are scored as wins.
    void expect_every_win_kept() {
        for (const Position& position : hard_wins()) {
            const auto winners =
                std::ranges::count_if(legal_moves(position), [&](Move move) { return wins(position, move); });
            for (const SearchReport& line : lines_of(Game(position))) {
                EXPECT_EQ(wins(position, line.best_move()), line.line <= winners) << to_fen(position);
                EXPECT_EQ(is_win(line.score), line.line <= winners) << to_fen(position);
            }
        }
    }

    const testing::ScratchFolder folder;
    Searcher searcher;
    SearchSettings settings;
};

TEST_F(RootInTablebases, KeepsAWinWithSeveralLines) {
    settings.multi_pv = 3;
    expect_every_win_kept();
}

TEST_F(RootInTablebases, KeepsAWinWithoutDtz) {
    use_wdl_alone();
    expect_every_win_kept();
    settings.multi_pv = 3;
    expect_every_win_kept();
}

TEST_F(RootInTablebases, ClaimsNoWinThatRoundingCouldSpoil) {
    const std::string position = "4k3/8/7N/8/6K1/B7/8/8 w - - ";
    EXPECT_EQ(score_of(position + "45 90"), tablebase_win_score);
    EXPECT_EQ(score_of(position + "46 90"), 100);
    EXPECT_EQ(score_of(position + "47 90"), draw_score);
    EXPECT_EQ(score_of("7k/8/8/8/8/8/P7/K7 w - - 99 90"), tablebase_win_score) << "a pawn move is just in time";
}

TEST_F(RootInTablebases, ClaimsNoWinWithoutDtzOnceTheClockRuns) {
    use_wdl_alone();
    const Score score = score_of("4k3/8/7N/8/6K1/B7/8/8 w - - 60 90");
    EXPECT_GT(score, draw_score);
    EXPECT_FALSE(is_win(score));
}

TEST_F(RootInTablebases, ScoresAMoveThatWasAskedForByTheTables) {
    const Game game(parse_fen("8/8/8/4k3/8/2N5/8/K1B5 w"));
    EXPECT_EQ(lines_of(game, {Move(Square::c1, Square::f4)}).at(0).score, draw_score);
    const Game hard(hard_wins().front());
    for (const Move move : legal_moves(hard.position())) {
        if (!wins(hard.position(), move)) {
            EXPECT_EQ(lines_of(hard, {move}).at(0).score, draw_score) << to_coordinates(move);
        }
    }
}

TEST_F(RootInTablebases, TheLoserTakesAThirdRepetition) {
    Game game(parse_fen("8/8/8/4k3/8/8/8/KR6 w"));
    for (const char* move : {"b1c1", "e5e6", "c1b1", "e6e5", "b1c1", "e5e6", "c1b1"}) {
        game.play(parse_coordinates(game.position(), move));
    }
    const SearchReport best = lines_of(game).at(0);
    EXPECT_EQ(to_coordinates(best.best_move()), "e6e5");
    EXPECT_EQ(best.score, draw_score);
}

}  // namespace
}  // namespace assay
