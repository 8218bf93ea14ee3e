#pragma once

#include <span>
#include <string>
#include <vector>

namespace assay::lab {

struct HeatCell {
    double shade;  ///< From -1 (red) through 0 (white) to 1 (blue).
    std::string text;
};

struct HeatMap {
    std::string title;
    std::vector<std::string> row_labels;  ///< From the top.
    std::vector<std::string> column_labels;
    std::vector<HeatCell> cells;  ///< Row by row.
};

/// One SVG document, with the maps laid out in rows.
[[nodiscard]] std::string draw_heat_maps(std::span<const HeatMap> maps);

struct Curve {
    std::string name;
    std::vector<double> values;  ///< At 1, 2, 3...
};

/// One SVG document.
[[nodiscard]] std::string draw_curves(const std::string& title, const std::string& x_label,
                                      std::span<const Curve> curves);

}  // namespace assay::lab
