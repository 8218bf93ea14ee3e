#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "lab/train/trainer.hpp"

namespace assay::lab {

struct EpochLoss {
    double training;
    double held_out;
};

/// The file from which an interrupted training goes on, and ends as it would have.
struct Checkpoint {
    std::filesystem::path path;
    /// The settings and the data, in words. A checkpoint of another recipe is refused.
    std::string recipe;

    void save(const Trainer& trainer, const std::vector<EpochLoss>& history) const;
    /// Returns the history.
    [[nodiscard]] std::vector<EpochLoss> restore(Trainer& trainer) const;
};

}  // namespace assay::lab
