#include "endgame/syzygy.hpp"

#include <filesystem>
#include <fstream>
#include <mutex>
#include <sstream>
#include <stdexcept>

#include "board/game.hpp"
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

/// Of moves with one value, those that keep it however the game goes on.
std::vector<Move> moves_that_keep_value(const std::vector<fathom::MoveValue>& values, int clock, bool has_repeated) {
    const auto [fastest, slowest] = std::ranges::minmax(values, {}, &fathom::MoveValue::plies_to_zero);
    const Wdl wdl = fastest.wdl;
    int least = 0;
    int most = slowest.plies_to_zero;
    if (wdl == Wdl::win && !has_repeated) {
        // A ply to spare, because the tables may round a distance down by one.
        most = std::max(fastest.plies_to_zero, fifty_move_plies - 1 - clock);
    } else if (wdl > Wdl::draw) {
        most = fastest.plies_to_zero;
    } else if (wdl < Wdl::draw && clock + 2 * slowest.plies_to_zero >= fifty_move_plies) {
        least = slowest.plies_to_zero;
    }
    std::vector<Move> moves;
    for (const fathom::MoveValue& value : values) {
        if (value.plies_to_zero >= least && value.plies_to_zero <= most) moves.push_back(value.move);
    }
    return moves;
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

std::optional<TablebaseMoves> Tablebases::probe_root(const Position& position, bool has_repeated) const {
    if (!covers(position)) return std::nullopt;
    const std::lock_guard lock(loaded_tables().mutex);
    std::vector<fathom::MoveValue> values = fathom::probe_moves(position);
    if (values.empty()) return std::nullopt;
    const Wdl best = std::ranges::max(values, {}, &fathom::MoveValue::wdl).wdl;
    std::erase_if(values, [&](const fathom::MoveValue& value) { return value.wdl != best; });
    return TablebaseMoves{best, moves_that_keep_value(values, position.halfmove_clock(), has_repeated)};
}

}  // namespace assay
