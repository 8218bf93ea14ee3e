#include "endgame/fathom.hpp"

#ifdef ASSAY_FATHOM

#include <fcntl.h>
#include <tbprobe.h>
#include <unistd.h>

#include "board/game.hpp"
#include "board/movegen.hpp"

namespace assay::fathom {
namespace {

#ifdef _WIN32
struct SilencedStderr {};
#else
/// Debian's Fathom reports every table that it unmaps successfully as an error.
class SilencedStderr {
public:
    SilencedStderr() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (saved_ >= 0 && nowhere >= 0) dup2(nowhere, STDERR_FILENO);
        if (nowhere >= 0) close(nowhere);
    }
    SilencedStderr(const SilencedStderr&) = delete;
    SilencedStderr& operator=(const SilencedStderr&) = delete;
    ~SilencedStderr() {
        if (saved_ < 0) return;
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }

private:
    int saved_;
};
#endif

template <typename Probe, typename... Extra>
unsigned call(Probe probe, const Position& position, int halfmove_clock, Extra... extra) {
    using enum PieceType;
    const int en_passant = position.en_passant() == Square::none ? 0 : index_of(position.en_passant());
    return probe(position.pieces(Colour::white), position.pieces(Colour::black), position.pieces(king),
                 position.pieces(queen), position.pieces(rook), position.pieces(bishop), position.pieces(knight),
                 position.pieces(pawn), halfmove_clock, 0, en_passant, position.side_to_move() == Colour::white,
                 extra...);
}

Wdl wdl_of(unsigned result) {
    return static_cast<Wdl>(static_cast<int>(TB_GET_WDL(result)) - TB_DRAW);
}

Move move_of(unsigned result) {
    using enum PieceType;
    constexpr std::array promotions{none, queen, rook, bishop, knight};
    const auto from = static_cast<Square>(TB_GET_FROM(result));
    const auto to = static_cast<Square>(TB_GET_TO(result));
    if (TB_GET_PROMOTES(result)) return Move::promotion(from, to, promotions[TB_GET_PROMOTES(result)]);
    return {from, to, TB_GET_EP(result) ? Move::Kind::en_passant : Move::Kind::normal};
}

}  // namespace

bool is_linked() {
    return true;
}

int load(const std::string& folders) {
    std::optional<SilencedStderr> silence;
    if (TB_LARGEST > 0) silence.emplace();
    return tb_init(folders.c_str()) ? static_cast<int>(TB_LARGEST) : 0;
}

std::optional<Wdl> probe_wdl(const Position& position) {
    const unsigned result = call(tb_probe_wdl, position, 0);
    return result == TB_RESULT_FAILED ? std::nullopt : std::optional(wdl_of(result));
}

std::vector<MoveValue> probe_moves(const Position& position) {
    std::array<unsigned, TB_MAX_MOVES> results{TB_RESULT_FAILED};
    const int clock = std::min(position.halfmove_clock(), fifty_move_plies);
    if (call(tb_probe_root, position, clock, results.data()) == TB_RESULT_FAILED) return {};
    std::vector<MoveValue> values;
    for (const unsigned result : results) {
        if (result == TB_RESULT_FAILED) break;
        if (!is_legal(position, move_of(result))) return {};
        values.push_back({move_of(result), wdl_of(result), static_cast<int>(TB_GET_DTZ(result))});
    }
    return values;
}

}  // namespace assay::fathom

#else

namespace assay::fathom {

bool is_linked() {
    return false;
}

int load(const std::string& /*folders*/) {
    return 0;
}

std::optional<Wdl> probe_wdl(const Position& /*position*/) {
    return std::nullopt;
}

std::vector<MoveValue> probe_moves(const Position& /*position*/) {
    return {};
}

}  // namespace assay::fathom

#endif
