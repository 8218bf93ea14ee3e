#pragma once

#include "api/engine.hpp"
#include "console/output.hpp"
#include "notation/coordinates.hpp"
#include "notation/words.hpp"

/// The commands that are not part of playing a game. Each throws at bad arguments.
namespace assay::uci {

/// `bench [DEPTH]`
void bench(Engine& engine, Words words, console::Output& output);

/// `genfens COUNT [seed N] [book None|FILE] [plies N]`: roughly level start positions for OpenBench's data generation.
void generate_fens(Engine& engine, Words words, console::Output& output);

/// A line a move, then the total. Once stopped, it gives no total.
void perft_by_move(const Position& position, int depth, CastlingStyle style, const SearchSignals& signals,
                   console::Output& output);

}  // namespace assay::uci
