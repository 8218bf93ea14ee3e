#pragma once

#include <optional>
#include <span>

namespace assay::runner {

/// A value with half the width of its 95% interval.
struct Measured {
    double value = 0;
    double error = 0;
};

struct FitPoint {
    double x = 0;
    Measured y;
};

/// The slope of y = slope * x, each point weighted by its precision: Elo against doublings of time, or against plies
/// gained. The error grows when the points stray from a line by more than their own errors explain. A point whose
/// value or error is infinite, or whose error is zero, is left out; without any point there is no slope.
[[nodiscard]] std::optional<Measured> fit_slope(std::span<const FitPoint> points);

}  // namespace assay::runner
