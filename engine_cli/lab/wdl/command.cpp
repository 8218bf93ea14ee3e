#include "lab/wdl/command.hpp"

#include <fmt/ostream.h>

#include <iostream>

#include "lab/corpus/reader.hpp"
#include "lab/wdl/fit.hpp"

namespace assay::lab {
namespace {

int run_wdl(const Arguments& arguments) {
    WdlCounts counts;
    const auto count_positions = [&](std::span<const LabelledGame> games) {
        for (const LabelledGame& game : games) {
            for (const LabelledPosition& each : game.quiet) {
                if (each.white_score) counts.add(*each.white_score, material_share(each.position), game.white_points);
            }
        }
    };
    const std::vector<CorpusSource> files = corpus_sources(arguments.operands(), arguments, std::cerr);
    const CorpusAudit audit = read_corpus(files, threads_of(arguments), std::cerr, count_positions);
    if (counts.positions() == 0) {
        throw std::runtime_error(fmt::format("no position has a score within {} cp", WdlCounts::widest_score));
    }
    const WdlModel model = counts.fit();
    fmt::print(std::cout, "{}Cross-entropy on {} positions: {:.4f} with the engine's model, {:.4f} with this one\n",
               audit.summary(), counts.positions(), counts.loss(shipped_wdl_model), counts.loss(model));
    fmt::print(std::cout, "WdlModel{{{}, {}, {}, {}}}\n", model.bare_midpoint, model.full_midpoint, model.bare_spread,
               model.full_spread);
    return 0;
}

}  // namespace

Command wdl_command() {
    const runner::FlagGroup options{"Options", {scores_flag, threads_flag}};
    return {"wdl",     "FILE...", 1, runner::any_number, "Fit the chances of a win, a draw and a loss to scored games",
            {options}, run_wdl};
}

}  // namespace assay::lab
