#pragma once

#include "board/types.hpp"
#include "eval/classical/terms.hpp"

namespace assay::classical {

/// The tracer of the engine: it compiles to nothing.
struct NoTracer {
    void record(Colour, int, int) const {}
};

/// Sums the weights that one side earns, and tells the tracer of each. Tracers are cheap to copy.
template <Colour Side, class Tracer>
class Tally {
public:
    explicit Tally(Tracer tracer, Weight start = {}) : tracer_(tracer), sum_(start) {}

    /// `times` is often a condition: multiplying by it is cheaper than a mispredicted branch.
    void add(int index, int times = 1) {
        sum_ += weights[index] * times;
        tracer_.record(Side, index, times);
    }

    [[nodiscard]] Weight sum() const { return sum_; }

private:
    [[no_unique_address]] Tracer tracer_;
    Weight sum_;
};

}  // namespace assay::classical
