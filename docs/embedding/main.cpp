#include <iostream>

#include "api/engine.hpp"
#include "notation/fen.hpp"
#include "notation/san.hpp"

int main(int argc, char** argv) try {
    assay::Engine engine;
    engine.options().set("Hash", "32");
    const assay::Game game(engine.read_position(argc > 1 ? argv[1] : assay::start_fen));

    const assay::SearchReport result = engine.search(game, {.depth = 10}, [&](const assay::SearchReport& iteration) {
        std::cout << iteration.depth << ": " << assay::to_san(game.position(), iteration.pv) << '\n';
    });
    std::cout << (result.best_move() ? assay::to_san(game.position(), result.best_move()) : "no legal move") << '\n';
} catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 2;
}
