#include "report/pv_warnings.hpp"

#include <fmt/format.h>
#include <utility>

#include "journal/positions.hpp"

namespace assay::runner {
namespace {

std::string_view flaw_text(PvFlaw::Kind kind) {
    switch (kind) {
        case PvFlaw::Kind::illegal_move: return "an illegal PV";
        case PvFlaw::Kind::short_mate:
        case PvFlaw::Kind::long_mate:
        case PvFlaw::Kind::no_mate: return "a mate score that its PV does not show";
        case PvFlaw::Kind::other_best_move: return "a best move that is not its PV's first";
        default: return "a PV that goes on past the game's end";
    }
}

}  // namespace

Lines PvWarnings::add(const GameRecord& record) {
    Lines warnings;
    for (const PvFlaw& flaw : record.pv_flaws) {
        const int engine = record.engines[index_of(flaw.side)];
        std::int64_t& searches = searches_[engine][flaw_text(flaw.kind)];
        if (std::exchange(searches, searches + flaw.searches) > 0) continue;
        Position position = position_after(record.start);
        for (int ply = 0; ply < flaw.ply; ++ply) position.play(record.moves[ply].move);
        warnings.push_back(fmt::format(R"({} gave {}{} in game {}, at {}: "{}")", config_.engines[engine].spec.name,
                                       flaw_text(flaw.kind), flaw.move.empty() ? "" : " (" + flaw.move + ')',
                                       record.number + 1, to_fen(position), flaw.line));
    }
    return warnings;
}

Lines PvWarnings::counts() const {
    Lines lines;
    for (const auto& [engine, kinds] : searches_) {
        std::string list;
        for (const auto& [kind, searches] : kinds) {
            list +=
                fmt::format("{} {} in {} search{}", list.empty() ? "" : ";", kind, searches, searches == 1 ? "" : "es");
        }
        lines.push_back(config_.engines[engine].spec.name + " gave" + list);
    }
    return lines;
}

}  // namespace assay::runner
