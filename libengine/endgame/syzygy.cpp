#include "endgame/syzygy.hpp"

#include <filesystem>
#include <fstream>
#include <mutex>
#include <sstream>
#include <stdexcept>

#include "board/movegen.hpp"
#include "board/random.hpp"
#include "endgame/fathom.hpp"

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr char folder_separator = fs::path::preferred_separator == '/' ? ':' : ';';
constexpr std::string_view table_letters = "PNBRQK";

/// What Fathom, whose state belongs to the process, has loaded.
struct LoadedTables {
    std::mutex mutex;
    std::string folders;
    std::weak_ptr<const Tablebases> handle;
};

LoadedTables& loaded_tables() {
    static LoadedTables loaded;
    return loaded;
}

/// Such as KRPvKR.
bool names_material(const std::string& name) {
    constexpr std::size_t longest = 8;
    const std::size_t divide = name.find("vK");
    const auto only_men = [](const std::string& men) { return men.find_first_not_of("PNBRQ") == std::string::npos; };
    return name.size() <= longest && name.starts_with('K') && divide != std::string::npos &&
           only_men(name.substr(1, divide - 1)) && only_men(name.substr(divide + 2));
}

/// Fathom prints or exits when it meets a table that was cut short or is no table.
void check_table(const fs::path& file, std::string_view magic) {
    std::string start(magic.size(), '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw std::runtime_error("cannot read the Syzygy table " + file.string());
    stream.read(start.data(), static_cast<std::streamsize>(start.size()));
    if (start != magic || fs::file_size(file) % 64 != 16) {
        throw std::runtime_error("the Syzygy table " + file.string() + " is damaged");
    }
}

/// The material of every WDL table.
std::vector<std::string> checked_tables(const std::string& folders) {
    if (!fathom::is_linked()) throw std::runtime_error("this build has no Syzygy support: it was made without Fathom");
    std::vector<std::string> tables;
    std::istringstream list(folders);
    for (std::string folder; std::getline(list, folder, folder_separator);) {
        if (folder.empty()) continue;
        std::error_code error;
        const fs::directory_iterator files(folder, error);
        if (error) throw std::runtime_error("cannot read the Syzygy folder " + folder + ": " + error.message());
        for (const fs::path& file : files) {
            if (!names_material(file.stem().string())) continue;
            if (file.extension() == ".rtbz") check_table(file, "\xD7\x66\x0C\xA5");
            if (file.extension() != ".rtbw") continue;
            check_table(file, "\x71\xE8\x23\x5D");
            tables.push_back(file.stem().string());
        }
    }
    if (tables.empty()) throw std::runtime_error("there are no Syzygy tables (*.rtbw) in \"" + folders + "\"");
    return tables;
}

/// A position with that material in which nothing can be taken, so that a probe has to read this very table.
Position position_without_captures(const std::string& material, Random& random) {
    while (true) {
        Setup setup;
        ByColour<Bitboard> men{};
        ByColour<Bitboard> reach{};
        Colour colour = Colour::white;
        for (const char letter : material) {
            if (letter == 'v') {
                colour = Colour::black;
                continue;
            }
            const auto type = static_cast<PieceType>(table_letters.find(letter));
            Square square = Square::none;
            while (square == Square::none || setup.board[square] != Piece::none) {
                square = Square::a2 + static_cast<int>(random.below(48));
            }
            setup.board[square] = make_piece(colour, type);
            men[colour] |= bit(square);
            reach[colour] |= type == PieceType::pawn ? pawn_attacks(colour, square) : piece_attacks(type, square, 0);
        }
        const auto attacks_a_man = [&](Colour side) { return (reach[side] & men[~side]) != 0; };
        if (std::ranges::none_of(both_colours, attacks_a_man)) return Position(setup);
    }
}

/// Debian's Fathom sets a table up at its first probe, and takes no lock for that.
void probe_each_once(const std::vector<std::string>& tables) {
    Random random(0);
    for (const std::string& material : tables) {
        static_cast<void>(fathom::probe_wdl(position_without_captures(material, random)));
    }
}

/// More than any distance, so that a distance only orders moves of one value.
constexpr int rank_per_wdl = 10'000;

/// Whether any position since the last capture or pawn move has stood twice.
bool has_repetition(const Game& game) {
    const auto recent = game.positions().last(std::min<std::size_t>(
        game.positions().size(), std::min(game.position().halfmove_clock(), fifty_move_plies) + 1));
    for (std::size_t later = 0; later < recent.size(); ++later) {
        for (std::size_t earlier = later % 2; earlier < later; earlier += 2) {
            if (recent[earlier].key() == recent[later].key()) return true;
        }
    }
    return false;
}

/// A win is scored from `least` to `most`, a loss is their negative, and the rest are draws.
RankedMove ranked_move(Move move, Wdl wdl, int preference, Score least, Score most) {
    const int rank = static_cast<int>(wdl) * rank_per_wdl + preference;
    if (wdl == Wdl::win) return {move, wdl, rank, least, most};
    if (wdl == Wdl::loss) return {move, wdl, rank, -most, -least};
    return {move, wdl, rank};
}

RankedMove ranked_by_distance(const fathom::MoveValue& value, int clock, bool has_repeated) {
    constexpr Score doubtful_win_score = 100;
    const int distance = value.plies_to_zero;
    // A table may round a distance down by a ply. It never rounds 1, nor one that decides the value at a clock of 0.
    const bool has_ply_to_spare = clock + distance < fifty_move_plies;
    const bool is_sure = has_ply_to_spare || distance == 1 || clock == 0;

    // A winner hurries unless there is time to spare. A loser delays once the fifty-move rule is in sight.
    int preference = 0;
    if (value.wdl > Wdl::draw && (value.wdl != Wdl::win || has_repeated || !has_ply_to_spare)) preference = -distance;
    if (value.wdl < Wdl::draw && clock + 2 * distance >= fifty_move_plies) preference = distance;
    const Score score = is_sure ? tablebase_win_score : doubtful_win_score;
    return ranked_move(value.move, value.wdl, preference, score, score);
}

}  // namespace

bool Tablebases::supported() {
    return fathom::is_linked();
}

void Tablebases::check(const std::string& folders) {
    checked_tables(folders);
}

std::shared_ptr<const Tablebases> Tablebases::open(const std::string& folders) {
    LoadedTables& loaded = loaded_tables();
    const std::lock_guard lock(loaded.mutex);
    std::shared_ptr<const Tablebases> handle = loaded.handle.lock();
    if (handle && folders == loaded.folders) return handle;

    const std::vector<std::string> tables = checked_tables(folders);
    if (handle) throw std::runtime_error("this process already uses the Syzygy tables in " + loaded.folders);
    const int largest = fathom::load(folders);
    if (largest == 0) throw std::runtime_error("cannot load the Syzygy tables in " + folders);
    probe_each_once(tables);
    handle.reset(new Tablebases(largest));
    loaded.folders = folders;
    loaded.handle = handle;
    return handle;
}

bool Tablebases::covers(const Position& position) const {
    return count(position.occupied()) <= largest_ && !position.castling_rooks();
}

std::optional<Wdl> Tablebases::probe(const Position& position) const {
    return covers(position) ? fathom::probe_wdl(position) : std::nullopt;
}

std::vector<RankedMove> Tablebases::rank_by_dtz(const Position& position, bool has_repeated) const {
    if (!covers(position)) return {};
    const std::lock_guard lock(loaded_tables().mutex);
    std::vector<RankedMove> moves;
    for (const fathom::MoveValue& value : fathom::probe_moves(position)) {
        moves.push_back(ranked_by_distance(value, position.halfmove_clock(), has_repeated));
    }
    return moves;
}

std::vector<RankedMove> Tablebases::rank_by_wdl(const Position& position) const {
    if (!covers(position)) return {};
    std::vector<RankedMove> moves;
    for (const Move move : legal_moves(position)) {
        const Position next = position.after(move);
        const bool is_over = !has_legal_move(next);
        const std::optional<Wdl> theirs = !is_over ? probe(next) : next.in_check() ? Wdl::loss : Wdl::draw;
        if (!theirs) return {};
        // The tables assume a clock of 0. Once it runs, nothing says whether the win comes in time.
        const bool is_sure = is_over || position.halfmove_clock() == 0 || next.halfmove_clock() == 0;
        moves.push_back(ranked_move(move, static_cast<Wdl>(-static_cast<int>(*theirs)), 0,
                                    is_sure ? tablebase_win_score : 1, tablebase_win_score));
    }
    return moves;
}

std::optional<TablebaseMoves> Tablebases::probe_root(const Position& position, bool has_repeated) const {
    const std::vector<RankedMove> moves = rank_by_dtz(position, has_repeated);
    if (moves.empty()) return std::nullopt;
    const RankedMove top = std::ranges::max(moves, {}, &RankedMove::rank);
    TablebaseMoves result{top.wdl, {}};
    for (const RankedMove& each : moves) {
        if (each.rank == top.rank) result.best.push_back(each.move);
    }
    return result;
}

std::optional<RootRanking> Tablebases::rank_root_moves(const Game& game) const {
    if (!covers(game.position())) return std::nullopt;
    RootRanking ranking{rank_by_dtz(game.position(), has_repetition(game))};
    ranking.has_dtz = !ranking.moves.empty();
    if (!ranking.has_dtz) ranking.moves = rank_by_wdl(game.position());
    if (ranking.moves.empty()) return std::nullopt;

    // The tables know nothing of the game so far. A draw that is already due has not been claimed, so play goes on.
    Game line = game;
    const bool is_draw_due = game.position().halfmove_clock() >= fifty_move_plies;
    for (RankedMove& each : ranking.moves) {
        line.play(each.move);
        const std::optional<GameEnd> end = line.end();
        if (end == GameEnd::repetition || (end == GameEnd::fifty_moves && !is_draw_due)) each = {each.move};
        line.undo();
    }
    std::ranges::stable_sort(ranking.moves, std::greater(), &RankedMove::rank);
    return ranking;
}

}  // namespace assay
