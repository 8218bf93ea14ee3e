#pragma once

#include <gmock/gmock.h>

#include "game/game_runner.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "support/fake_engine.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {

using namespace std::chrono_literals;
using Flags = std::vector<std::string>;

/// Twelve plies at depth 3 between two fake engines.
inline GameJob job_between(Protocol protocol, Flags white, Flags black = {}) {
    GameJob job;
    job.seats[0] = {0, testing::fake_engine(protocol, std::move(white)), FixedDepth{3}, {}};
    job.seats[1] = {1, testing::fake_engine(protocol, std::move(black)), FixedDepth{3}, {}};
    job.seats[1].spec.name = "other";
    job.rules.max_plies = 12;
    return job;
}

inline GameJob limited(GameJob job, const Limits& limits) {
    for (Seat& seat : job.seats) seat.limits = limits;
    return job;
}

inline GameJob starting(GameJob job, const std::string& fen, const Flags& moves = {}) {
    job.start.fen = fen;
    Position position = fen.empty() ? Position() : parse_fen(fen);
    for (const std::string& text : moves)
        position.play(job.start.moves.emplace_back(parse_coordinates(position, text)));
    return job;
}

inline GameRecord played(const GameJob& job) {
    return GameRunner().play(job).value();
}

/// "White checkmate", "draw repetition" or "fault crash by Black: ...".
inline std::string ending_of(const GameRecord& record) {
    if (const auto* fault = std::get_if<Fault>(&record.ending)) {
        return "fault " + std::string(name_of(fault->kind)) + " by " + name_of(fault->side) + ": " + fault->detail;
    }
    const auto& result = std::get<Result>(record.ending);
    return std::string(result.winner ? name_of(*result.winner) : "draw") + ' ' +
           std::string(name_of(result.termination));
}

inline std::string ending_of(const GameJob& job) {
    return ending_of(played(job));
}

inline const std::string full_length = "draw max_plies";

/// What a fake engine was sent.
class EngineLog {
public:
    [[nodiscard]] std::string flag() const { return "--log=" + (folder / "log").string(); }
    [[nodiscard]] std::string text() const { return testing::read_file(folder / "log"); }
    /// The id of each process that was started.
    [[nodiscard]] std::vector<int> starts() const {
        std::vector<int> ids;
        std::istringstream lines(text());
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("started ")) ids.push_back(std::stoi(line.substr(8)));
        }
        return ids;
    }

    testing::ScratchFolder folder;
};

class BothProtocols : public ::testing::TestWithParam<Protocol> {
protected:
    [[nodiscard]] static GameJob job(Flags white, Flags black = {}) {
        return job_between(GetParam(), std::move(white), std::move(black));
    }
    [[nodiscard]] static std::string moving(const std::string& text) {
        return (GetParam() == Protocol::uci ? "--instead=bestmove " : "--instead=move ") + text;
    }
};

}  // namespace assay::runner
