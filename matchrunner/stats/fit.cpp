#include "stats/fit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "stats/elo.hpp"

namespace assay::runner {

std::optional<Measured> fit_slope(std::span<const FitPoint> points) {
    std::vector<FitPoint> usable(points.begin(), points.end());
    std::erase_if(usable, [](const FitPoint& point) {
        return !std::isfinite(point.x + point.y.value + point.y.error) || point.y.error <= 0;
    });
    const auto weight = [](const FitPoint& point) { return std::pow(z95 / point.y.error, 2); };

    double xx = 0;
    double xy = 0;
    for (const FitPoint& point : usable) {
        xx += weight(point) * point.x * point.x;
        xy += weight(point) * point.x * point.y.value;
    }
    if (xx == 0) return std::nullopt;
    const double slope = xy / xx;

    double chi_square = 0;
    for (const FitPoint& point : usable) chi_square += weight(point) * std::pow(point.y.value - slope * point.x, 2);
    const double scatter = usable.size() > 1 ? chi_square / static_cast<double>(usable.size() - 1) : 1;
    return Measured{slope, z95 * std::sqrt(std::max(scatter, 1.0) / xx)};
}

}  // namespace assay::runner
