#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "notation/pgn.hpp"
#include "report/console.hpp"
#include "report/standings.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

/// A PGN file read as a run: a match if it has two players, a tournament if more, and self-play if one.
class ImportedRun {
public:
    /// Reads the file twice: for its players and how its games pair up, and then for the results.
    ImportedRun(std::filesystem::path path, const Arguments& arguments, Console& console);

    [[nodiscard]] const Standings& standings() const { return *standings_; }

private:
    /// What makes two games, with the colours swapped, a pair.
    enum class Bond { round_and_opening, opening };

    /// Takes each game that can be counted, and returns how many could not.
    std::int64_t read_games(const std::function<void(const PgnGame&)>& take, Console* console) const;
    void survey(Console& console);
    void place_candidate(const Arguments& arguments);
    void score(Console& console);
    [[nodiscard]] GameRecord record_of(const PgnGame& game) const;

    std::filesystem::path path_;
    RunConfig config_;
    std::map<std::string, int, std::less<>> places_;
    Bond bond_ = Bond::opening;
    std::unique_ptr<Standings> standings_;
};

}  // namespace assay::runner
