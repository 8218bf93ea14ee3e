#include <gmock/gmock.h>

#include "book/polyglot.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "support/book_entry.hpp"
#include "support/scratch_folder.hpp"

namespace assay {
namespace {

using testing::book_entry;
using ::testing::ElementsAre;

Game played(const std::string& moves, std::string_view fen = start_fen) {
    Game game(parse_fen(fen));
    std::istringstream words(moves);
    for (std::string word; words >> word;) game.play(parse_coordinates(game.position(), word));
    return game;
}

std::vector<std::string> listed(const PolyglotBook& book, const Game& game) {
    std::vector<std::string> names;
    for (const auto& [move, weight] : book.moves(game)) names.push_back(to_coordinates(move));
    return names;
}

TEST(PolyglotKey, MatchesTheSpecification) {
    EXPECT_EQ(polyglot_key(played("")), 0x463b96181691fc9c);
    EXPECT_EQ(polyglot_key(played("e2e4")), 0x823c9b50fd114196);
    EXPECT_EQ(polyglot_key(played("e2e4 d7d5")), 0x0756b94461c50fb0);
    EXPECT_EQ(polyglot_key(played("e2e4 d7d5 e4e5")), 0x662fafb965db29d4);
    EXPECT_EQ(polyglot_key(played("e2e4 d7d5 e4e5 f7f5")), 0x22a48b5a8e47ff78);
    EXPECT_EQ(polyglot_key(played("e2e4 d7d5 e4e5 f7f5 e1e2")), 0x652a607ca3f242c1);
    EXPECT_EQ(polyglot_key(played("e2e4 d7d5 e4e5 f7f5 e1e2 e8f7")), 0x00fdd303c946bdd9);
    EXPECT_EQ(polyglot_key(played("a2a4 b7b5 h2h4 b5b4 c2c4")), 0x3c8123ea7b067637);
    EXPECT_EQ(polyglot_key(played("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3")), 0x5c3f9b829b279560);
}

TEST(PolyglotKey, CountsAnEnPassantCaptureThatIsPinned) {
    const Game pushed = played("d7d5", "k3r3/3p4/8/4P3/8/8/8/4K3 b");
    EXPECT_NE(polyglot_key(pushed), polyglot_key(Game(pushed.position())));
}

TEST(PolyglotBook, OffersLegalWeightedMoves) {
    const testing::ScratchFolder folder;
    const Game game = played("", "4k3/P7/8/8/8/8/8/4K2R w K");
    const PolyglotBook book(folder.write("book.bin", book_entry(game, "a7a8n", 1) + book_entry(game, "e1h1", 3) +
                                                         book_entry(game, "h1h2", 0) + book_entry(game, "e2e4", 9)));
    EXPECT_THAT(listed(book, game), ElementsAre("e1g1", "a7a8n"));
    EXPECT_THAT(listed(book, Game()), ElementsAre());

    Random random(1);
    int castled = 0;
    for (int draw = 0; draw < 4000; ++draw) castled += draw_book_move(book.moves(game), random).is_castling();
    EXPECT_NEAR(castled, 3000, 100);
}

TEST(PolyglotBook, RefusesDamagedFiles) {
    const testing::ScratchFolder folder;
    const auto refuses = [](const std::filesystem::path& file, const char* cause) {
        EXPECT_THAT([&] { return PolyglotBook(file); },
                    ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr(cause)));
    };
    const std::string start = book_entry(Game(), "e2e4", 1);
    refuses(folder / "missing", "cannot read");
    refuses(folder.path(), "cannot read");
    refuses(folder.write("zeros", std::string(64, '\0')), "no position");
    refuses(folder.write("cut", start.substr(0, 10)), "multiple of 16");
    refuses(folder.write("unsorted", book_entry(played("e2e4"), "e7e5", 1) + start), "out of order");
}

TEST(PolyglotBook, ReadsWhatPolyglotWrites) {
    if (!std::filesystem::exists("/usr/games/polyglot")) GTEST_SKIP() << "polyglot is not installed";
    const testing::ScratchFolder folder;
    folder.write("games.pgn",
                 "[Result \"1/2-1/2\"]\n\n1. e4 Nf6 2. e5 d5 3. exd6 e6 4. dxc7 Be7 5. cxb8=N O-O 1/2-1/2\n");
    const std::string command =
        "cd '" + folder.path().string() +
        "' && /usr/games/polyglot make-book -pgn games.pgn -bin book.bin -min-game 1 >/dev/null";
    ASSERT_EQ(std::system(command.c_str()), 0);
    const PolyglotBook book(folder / "book.bin");
    Game game;
    for (const char* move : {"e2e4", "g8f6", "e4e5", "d7d5", "e5d6", "e7e6", "d6c7", "f8e7", "c7b8n", "e8g8"}) {
        ASSERT_THAT(listed(book, game), ElementsAre(move));
        game.play(parse_coordinates(game.position(), move));
    }
}

}  // namespace
}  // namespace assay
