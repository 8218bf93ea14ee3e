#pragma once

#include <vector>

#include "lab/optimise/adam.hpp"
#include "lab/train/float_net.hpp"

namespace assay::lab {

/// Lets related rows of weights learn together: a feature in all king buckets, a piece on all squares, on one file and
/// on one rank, and the output layers of all buckets. Each group is a factor, which takes a step of Adam on its summed
/// gradient. The step is added to all of its rows at once, so the factor needs no weights of its own.
///
/// A rare square or bucket then starts from what the others have learnt, and the net that is written is no larger.
class Factoriser {
public:
    explicit Factoriser(const FloatNet& shape);

    /// Carries out, on one slice, the step that `adam().advance` began. Threads may do separate slices at once.
    void apply(FloatNet& net, const FloatNet& gradient, std::size_t slice);

    [[nodiscard]] Adam& adam() { return adam_; }
    [[nodiscard]] const Adam& adam() const { return adam_; }

private:
    /// The rows of each group, numbered as in a net of one king bucket.
    std::vector<std::vector<int>> groups_;
    Adam adam_;
};

}  // namespace assay::lab
