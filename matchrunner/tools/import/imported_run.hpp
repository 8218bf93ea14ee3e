#pragma once

#include <filesystem>
#include <map>

#include "kinds/standings.hpp"
#include "notation/pgn.hpp"
#include "report/console.hpp"

namespace assay::runner {

struct PlayerName {
    std::string name;
    bool is_given = false;  ///< By the user, so that the file must have such a player.
};

struct ImportRequest {
    std::vector<std::filesystem::path> paths;
    ScoringConfig scoring;
    PlayerName candidate;
    PlayerName head;
    Lines anchors;                 ///< Each "NAME" or "NAME=ELO".
    std::filesystem::path folder;  ///< For result.json and report.html; empty for none.
};

/// Prints the results of any runner's games. Returns the exit status.
[[nodiscard]] int report_imported(const ImportRequest& request, Console& console);

/// PGN files read as one run: a match if it has two players, a tournament if more, and self-play if one.
class ImportedRun {
public:
    /// Reads each file twice: for the players and how the games pair up, and then for the results.
    ImportedRun(const ImportRequest& request, Console& console);

    [[nodiscard]] const Standings& standings() const { return *standings_; }
    /// How its players are rated, however many they are.
    [[nodiscard]] const Tournament& field() const { return field_; }

private:
    /// What makes two games, with the colours swapped, a pair.
    enum class Bond { round_and_opening, opening };

    void survey(Console& console);
    void place_candidate(const ImportRequest& request);
    void score(Console& console);
    void add_unpaired(const std::vector<GameRecord>& games, Console& console);
    void seat_players(const PgnGame& game, GameRecord& record) const;

    std::vector<std::filesystem::path> paths_;
    std::string source_;  ///< Their names, for messages.
    RunConfig config_;
    Tournament field_;
    std::map<std::string, int, std::less<>> places_;
    Bond bond_ = Bond::opening;
    std::unique_ptr<Standings> standings_;
};

}  // namespace assay::runner
