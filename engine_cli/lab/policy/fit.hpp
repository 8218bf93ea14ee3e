#pragma once

#include <array>
#include <memory>
#include <span>

#include "board/random.hpp"
#include "lab/policy/choice.hpp"
#include "search/policy_net.hpp"

namespace assay::lab {

/// A softmax regression of which option was best, by Adagrad.
///
/// The search stops at the first move that fails high, so an early place in its order is a reason to be best in itself.
/// Terms for that place, and for the rest of the policy, are fitted beside the net and then thrown away.
class PolicyFit {
public:
    /// Without the net, it fits those terms alone, as a baseline.
    explicit PolicyFit(bool has_net);

    /// `pace` scales the learning rates, and should fall from 1 to 0 by the last choice.
    void learn(const Choice& choice, float pace);
    /// The mean cross-entropy.
    [[nodiscard]] double loss(std::span<const Choice> choices) const;
    [[nodiscard]] std::unique_ptr<PolicyNet> quantised() const;

private:
    struct Weight {
        float value = 0;
        float squared_gradients = 0;
    };
    using ByPlace = std::array<float, 40>;

    [[nodiscard]] std::vector<float> chances(const Choice& choice) const;
    [[nodiscard]] float weight_of(int output, int feature) const;
    [[nodiscard]] float worth(const Choice& choice, int output) const;
    void learn_worth(const Choice& choice, int output, float gradient, float pace);

    bool has_net_;
    /// By output and feature.
    std::vector<Weight> absolute_;
    /// A factoriser, by the two kinds of man and the step from one's square to the other's: a fork is learnt once.
    std::vector<Weight> relative_;
    float score_weight_ = 0.5F;
    /// By depth, since deeper nodes prune less.
    std::array<ByPlace, 4> place_terms_{};
    Random random_{1};
};

}  // namespace assay::lab
