#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lab/optimise/adam.hpp"
#include "lab/parallel/parallel_for.hpp"
#include "lab/train/backpropagation.hpp"
#include "lab/train/factoriser.hpp"
#include "lab/train/threat_net.hpp"

namespace assay::lab {

struct ThreatSettings {
    Standardiser standardiser;
    float rate_share;  ///< Its learning rate, as a multiple of the rest of the net's.
};

struct TrainerSettings {
    int width;
    int scale;  ///< The scaling constant: centipawns for a logit of 1.
    float score_share;
    float weight_decay;
    std::uint64_t seed;
    std::shared_ptr<const nnue::Network> parent{};  ///< Grows from this net, or else starts at random.
    nnue::KingBuckets king_buckets{};
    std::optional<int> parent_scale{};        ///< The parent's centipawns for a logit of 1, if not `scale`.
    std::optional<ThreatSettings> threats{};  ///< For a net with a threat layer.
};

/// A float net and the state of AdamW. The loss is the squared difference between the sigmoid of the output and a
/// blend of the result and the sigmoid of the score.
class Trainer {
public:
    Trainer(const TrainerSettings& settings, std::size_t threads);

    /// One step on one batch. Returns the summed loss before it.
    double step(std::span<const Record> batch, float rate);
    [[nodiscard]] double summed_loss(std::span<const Record> records) const;
    /// The summed loss, whose gradients are added to those that are not null.
    double measure(std::span<const Record> records, Backpropagation& pass, FloatNet* gradient,
                   ThreatNet* threat_gradient = nullptr) const;
    /// As a logit, for the side to move.
    [[nodiscard]] float output(const Record& record, Backpropagation& pass) const;

    [[nodiscard]] FloatNet& net() { return net_; }
    [[nodiscard]] ThreatNet& threat_net() { return threat_net_; }
    [[nodiscard]] nnue::Network quantised() const;

    /// The net and the optimiser's state. `restore` removes from `bytes` what `save` appended.
    void save(std::string& bytes) const;
    void restore(std::string_view& bytes);

private:
    /// Leaves the batch's mean gradient by `size` parameters from `first` on in the first of `gradients_`.
    void merge_gradients(std::size_t first, std::size_t size, float batch_size);
    void update(std::size_t first, std::size_t size);
    void update_threat_net(float rate);

    TrainerSettings settings_;
    std::size_t threads_;
    FloatNet net_;
    Adam adam_;
    Factoriser factoriser_;
    std::vector<Backpropagation> passes_;  ///< One for each thread.
    std::vector<FloatNet> gradients_;      ///< One for each thread; zero between steps.
    ThreatNet threat_net_;
    Adam threat_adam_;
    std::vector<ThreatNet> threat_gradients_;
};

}  // namespace assay::lab
