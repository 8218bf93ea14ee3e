#include "lab/train/scales.hpp"

#include <algorithm>

#include "eval/nnue/accumulators.hpp"
#include "lab/optimise/targets.hpp"

namespace assay::lab {

int scale_of(std::span<const Record> records) {
    std::vector<ScoredResult> observations;
    for (const Record& record : records) {
        observations.push_back(
            {static_cast<float>(record.white_score()), static_cast<float>(record.white_points()) / 2});
    }
    return static_cast<int>(fit_scaling_constant(observations));
}

int scale_fitting(const std::shared_ptr<const nnue::Network>& network, std::span<const Record> records, int scale) {
    nnue::Accumulators engine(network, 1, nnue::supported_kernels().front());
    std::vector<ScoredResult> observations;
    for (const Record& record : records) {
        const Score label = record.side_to_move() == Colour::white ? record.white_score() : -record.white_score();
        observations.push_back({static_cast<float>(engine.evaluate(record.position(), 0, 0)),
                                sigmoid(static_cast<float>(label) / static_cast<float>(scale))});
    }
    return static_cast<int>(fit_scaling_constant(observations));
}

int scale_like(const std::shared_ptr<const nnue::Network>& parent, const nnue::Network& network,
               std::span<const Record> records) {
    constexpr Score lopsided = 800;
    nnue::Accumulators before(parent, 1, nnue::supported_kernels().front());
    nnue::Accumulators after(std::make_shared<const nnue::Network>(network), 1, nnue::supported_kernels().front());
    double size_before = 0;
    double size_after = 0;
    for (const Record& record : records) {
        const Position position = record.position();
        const Score old_size = std::abs(before.evaluate(position, 0, 0));
        const Score new_size = std::abs(after.evaluate(position, 0, 0));
        if (old_size + new_size > 2 * lopsided) continue;
        size_before += old_size;
        size_after += new_size;
    }
    if (size_before == 0 || size_after == 0) return network.scale;
    return static_cast<int>(
        std::clamp(std::round(network.scale * size_before / size_after), 1.0, double{nnue::max_scale}));
}

}  // namespace assay::lab
