#include "lab/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace assay::lab {
namespace {

constexpr int cell_width = 44;
constexpr int cell_height = 22;
constexpr int label_width = 64;
constexpr int sheet_width = 1400;
constexpr int map_gap = 24;
constexpr int letter_width = 7;

std::string svg_text(double x, double y, std::string_view anchor, std::string_view text,
                     std::string_view colour = "#222") {
    std::string escaped;
    for (const char letter : text) {
        escaped += letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : letter == '&' ? "&amp;" : std::string(1, letter);
    }
    return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' fill='{}'>{}</text>\n", x, y, anchor, colour,
                       escaped);
}

std::string svg_document(int width, int height, const std::string& body) {
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
        "font-family='sans-serif' font-size='12'>\n<rect width='{0}' height='{1}' fill='white'/>\n{2}</svg>\n",
        width, height, body);
}

std::string shade_colour(double shade) {
    const double strength = std::min(std::abs(shade), 1.0);
    const auto channel = [&](int full) { return static_cast<int>(248 + (full - 248) * strength); };
    return shade < 0 ? fmt::format("rgb({},{},{})", channel(232), channel(112), channel(92))
                     : fmt::format("rgb({},{},{})", channel(92), channel(156), channel(228));
}

std::string draw_heat_map(const HeatMap& map, int left, int top) {
    const int columns = static_cast<int>(map.column_labels.size());
    const auto x_of = [&](int column) { return left + label_width + column * cell_width; };
    const auto y_of = [&](int row) { return top + (row + 2) * cell_height; };
    constexpr int baseline = 15;
    constexpr double middle = cell_width / 2.0;

    std::string body = svg_text(x_of(0), top + baseline, "start", map.title);
    for (int column = 0; column < columns; ++column) {
        body += svg_text(x_of(column) + middle, y_of(-1) + baseline, "middle", map.column_labels[column], "#777");
    }
    for (int row = 0; row < static_cast<int>(map.row_labels.size()); ++row) {
        body += svg_text(x_of(0) - 6, y_of(row) + baseline, "end", map.row_labels[row], "#777");
        for (int column = 0; column < columns; ++column) {
            const HeatCell& cell = map.cells.at(row * columns + column);
            body += fmt::format("<rect x='{}' y='{}' width='{}' height='{}' fill='{}'/>", x_of(column), y_of(row),
                                cell_width - 1, cell_height - 1, shade_colour(cell.shade));
            body += svg_text(x_of(column) + middle, y_of(row) + baseline, "middle", cell.text);
        }
    }
    return body;
}

}  // namespace

std::string draw_heat_maps(std::span<const HeatMap> maps) {
    std::string body;
    int left = 0;
    int top = map_gap;
    int right = 0;
    int bottom = 0;
    for (const HeatMap& map : maps) {
        const int width = label_width + static_cast<int>(std::max(map.column_labels.size() * cell_width,
                                                                  map.title.size() * letter_width));
        if (left > 0 && left + width > sheet_width) {
            left = 0;
            top = bottom + map_gap;
        }
        body += draw_heat_map(map, left, top);
        left += width;
        right = std::max(right, left);
        bottom = std::max(bottom, top + (static_cast<int>(map.row_labels.size()) + 2) * cell_height);
    }
    return svg_document(right + map_gap, bottom + map_gap, body);
}

std::string draw_curves(const std::string& title, const std::string& x_label, std::span<const Curve> curves) {
    constexpr double left = 80, right = 700, top = 40, bottom = 360;
    constexpr int grid_steps = 5;
    constexpr std::array colours{"#2f6fba", "#d2603f", "#3f9a5c", "#8a5bb5"};
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();
    std::size_t length = 2;
    for (const Curve& curve : curves) {
        length = std::max(length, curve.values.size());
        for (const double value : curve.values) {
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    high = std::max(high, low + 1e-9);
    const auto x_of = [&](std::size_t i) { return std::lerp(left, right, double(i) / double(length - 1)); };
    const auto y_of = [&](double value) { return std::lerp(bottom, top, (value - low) / (high - low)); };

    std::string body =
        svg_text(left, 22, "start", title) + svg_text((left + right) / 2, bottom + 40, "middle", x_label);
    for (int step = 0; step <= grid_steps; ++step) {
        const double value = std::lerp(low, high, double(step) / grid_steps);
        const std::size_t i = (length - 1) * step / grid_steps;
        body += fmt::format("<path d='M{} {:.1f}H{}' stroke='#ddd'/>", left, y_of(value), right);
        body += svg_text(left - 8, y_of(value) + 4, "end", fmt::format("{:.4g}", value), "#777");
        body += svg_text(x_of(i), bottom + 20, "middle", std::to_string(i + 1), "#777");
    }
    for (std::size_t c = 0; c < curves.size(); ++c) {
        const char* colour = colours[c % colours.size()];
        body += fmt::format("<polyline fill='none' stroke='{}' stroke-width='2' points='", colour);
        for (std::size_t i = 0; i < curves[c].values.size(); ++i) {
            body += fmt::format("{:.1f},{:.1f} ", x_of(i), y_of(curves[c].values[i]));
        }
        body += "'/>\n" + svg_text(right - 8, top + 18 * double(c + 1), "end", curves[c].name, colour);
    }
    return svg_document(730, 420, body);
}

}  // namespace assay::lab
