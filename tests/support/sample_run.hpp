#pragma once

#include "model/game_record.hpp"
#include "model/run_config.hpp"
#include "notation/coordinates.hpp"

namespace assay::testing {

/// A match of 100 games at depth 8.
inline runner::RunConfig sample_config() {
    runner::RunConfig config;
    config.id = "0123456789abcdef";
    config.games = 100;
    for (const std::string name : {"old", "new"}) {
        runner::Entrant& engine = config.engines.emplace_back();
        engine.spec.name = name;
        engine.spec.command = "/engines/" + name;
        engine.limits = runner::FixedDepth{8};
        engine.files = {{engine.spec.command, "feedfacefeedface"}};
    }
    return config;
}

/// The fool's mate, after one book move. The challenger has White in games of even number.
inline runner::GameRecord sample_record(std::int64_t number, int challenger = 1) {
    using Kind = runner::EngineScore::Kind;
    runner::GameRecord record;
    record.number = number;
    record.engines = number % 2 == 0 ? std::array{challenger, 0} : std::array{0, challenger};
    record.ending = runner::Result{Colour::black, runner::Termination::checkmate};
    Position position;
    const auto play = [&position](std::string_view text) {
        const Move move = parse_coordinates(position, text);
        position.play(move);
        return move;
    };
    record.start.moves = {play("f2f3")};
    for (const auto& [text, score] : {std::pair{"e7e5", runner::EngineScore{Kind::centipawns, 34}},
                                      {"g2g4", {Kind::mate_of_unknown_length, -1}},
                                      {"d8h4", {Kind::mate, 1}}}) {
        runner::MoveRecord& move = record.moves.emplace_back();
        move.move = play(text);
        move.score = score;
        move.depth = 8;
    }
    return record;
}

}  // namespace assay::testing
