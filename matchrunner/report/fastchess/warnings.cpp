#include "report/fastchess/warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "journal/positions.hpp"
#include "report/fastchess/phrases.hpp"

namespace assay::runner::fastchess {
namespace {

std::string_view flaw_phrase(PvFlaw::Kind kind) {
    switch (kind) {
        case PvFlaw::Kind::illegal_move: return "Illegal PV move";
        case PvFlaw::Kind::past_checkmate: return "PV continues after checkmate";
        case PvFlaw::Kind::past_stalemate: return "PV continues after stalemate";
        case PvFlaw::Kind::past_repetition: return "PV continues after threefold repetition";
        case PvFlaw::Kind::past_fifty_moves: return "PV continues after fifty-move rule";
        case PvFlaw::Kind::short_mate: return "Incomplete mating PV";
        case PvFlaw::Kind::long_mate: return "Too long mating PV";
        case PvFlaw::Kind::no_mate: return "Mating PV does not end with checkmate";
        case PvFlaw::Kind::other_best_move: break;
    }
    return "Bestmove does not match beginning of last PV";
}

class GameWarnings {
public:
    GameWarnings(const GameRecord& record, const RunConfig& config) : record_(record), config_(config) {}

    Lines all() && {
        for (const PvFlaw& flaw : record_.pv_flaws) add_flaw(flaw);
        add_first_mate_dispute();
        if (const auto* fault = std::get_if<Fault>(&record_.ending)) add_fault(*fault);
        return std::move(lines_);
    }

private:
    [[nodiscard]] const std::string& player(Colour side) const {
        return config_.engines[record_.engines[index_of(side)]].spec.name;
    }

    void add_with_place(Lines lines, std::size_t plies) {
        lines.push_back(record_.start.fen.empty() ? "Position; startpos" : "Position; fen " + record_.start.fen);
        Lines moves;
        for (const Move move : record_.start.moves) moves.push_back(coordinates_of(move, config_.rules));
        for (std::size_t ply = 0; ply < plies; ++ply)
            moves.push_back(coordinates_of(record_.moves[ply].move, config_.rules));
        lines.push_back(fmt::format("Moves; {}", fmt::join(moves, " ")));
        if (config_.output.dialect.is_for_framework) lines = {fmt::to_string(fmt::join(lines, " :: "))};
        lines_.insert(lines_.end(), lines.begin(), lines.end());
    }

    void add_flaw(const PvFlaw& flaw) {
        const bool is_of_mate = flaw.move.empty();
        if (is_of_mate && !config_.output.dialect.checks_mate_pvs) return;
        add_with_place({fmt::format("Warning; {} - {}from {}", flaw_phrase(flaw.kind),
                                    is_of_mate ? "" : "move " + flaw.move + ' ', player(flaw.side)),
                        "Info; " + flaw.line},
                       static_cast<std::size_t>(flaw.ply));
    }

    /// Both engines see themselves mate, or both see themselves mated.
    void add_first_mate_dispute() {
        const auto mate_at = [this](std::size_t ply) {
            const std::optional<EngineScore>& score = record_.moves[ply].score;
            return score && score->kind == EngineScore::Kind::mate ? score->value : 0;
        };
        for (std::size_t ply = 1; ply < record_.moves.size(); ++ply) {
            if (std::int64_t{mate_at(ply - 1)} * mate_at(ply) <= 0) continue;
            const Colour side = ply % 2 == 1 ? first_mover(record_.start) : ~first_mover(record_.start);
            return add_with_place(
                {fmt::format("Warning; Sign mismatch in mate scores {} and {} from {} ({}) and {} ({})",
                             mate_at(ply - 1), mate_at(ply), player(side), name_of(side), player(~side),
                             name_of(~side))},
                ply + 1);
        }
    }

    void add_fault(const Fault& fault) {
        if (fault.kind == FaultKind::hang)
            lines_.push_back(fmt::format("Warning; Engine {} is not responsive", player(fault.side)));
        if (const auto move = bad_move_of(fault))
            lines_.push_back(fmt::format("Warning; Illegal move {} played by {}", *move, player(fault.side)));
    }

    const GameRecord& record_;
    const RunConfig& config_;
    Lines lines_;
};

}  // namespace

Lines warnings_of(const GameRecord& record, const RunConfig& config) {
    return GameWarnings(record, config).all();
}

}  // namespace assay::runner::fastchess
