#include <algorithm>
#include <cmath>
#include <limits>

#include "support/plot.hpp"

namespace assay::runner::html {
namespace {

/// Every rule is confined to the sheet, since it may stand in a page. Image viewers know no CSS variables.
constexpr std::string_view sheet_style = R"(
.sheet{font:12px sans-serif;color:#2968d6}
.sheet .s1{color:#dd7a17}.sheet .s2{color:#21a596}.sheet .s3{color:#a06bdb}
.sheet .good{color:#2a9d66}.sheet .bad{color:#dc5555}.sheet .even{color:#808999}
.sheet text{fill:#5d6675;text-anchor:middle}.sheet .end{text-anchor:end}
.sheet .heading{font-weight:bold;text-anchor:start}.sheet .heading,.sheet .figure{fill:#1b2029}
.sheet .rule{stroke:#e3e6eb}.sheet .zero{stroke:#808999}
.sheet rect,.sheet circle,.sheet polygon,.sheet text.key{fill:currentColor}.sheet polygon{opacity:.15}
.sheet polyline,.sheet .measured path{fill:none;stroke:currentColor;stroke-width:2;stroke-linejoin:round}
.sheet .level path{stroke:currentColor;stroke-dasharray:5 4}.sheet .level text{fill:currentColor;text-anchor:start}
.sheet .paper{fill:#fff}
@media(prefers-color-scheme:dark){.sheet{color:#6aa2ff}.sheet .paper{fill:#16181d}.sheet .rule{stroke:#2a2f39}
.sheet text{fill:#9aa3b2}.sheet .heading,.sheet .figure{fill:#e7eaf0}}
)";

constexpr int panel_gap = 16;
constexpr int heading_height = 22;
constexpr int heading_indent = 44;

struct Panel {
    std::string_view title;
    int width;
    int height;
    Markup marks;
};

/// A row ends after `columns` panels, or before it would be wider than `widest`.
std::string sheet_of(const std::vector<Panel>& panels, std::size_t columns, int widest) {
    Markup body;
    std::size_t column = 0;
    int left = panel_gap;
    int top = panel_gap;
    int right = left;
    int bottom = top;
    for (const Panel& panel : panels) {
        if (column == columns || (column > 0 && left + panel.width > widest)) {
            column = 0;
            left = panel_gap;
            top = bottom;
        }
        body += markup("<g transform=\"translate({},{})\"><text class=\"heading\" x=\"{}\" y=\"-8\">{}</text>{}</g>\n",
                       left, top + heading_height, heading_indent, panel.title, panel.marks);
        ++column;
        left += panel.width + panel_gap;
        right = std::max(right, left);
        bottom = std::max(bottom, top + heading_height + panel.height + panel_gap);
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" class="sheet" viewBox="0 0 {0} {1}" width="{0}" height="{1}">)"
        "<style>{2}</style><rect class=\"paper\" width=\"{0}\" height=\"{1}\"/>\n{3}</svg>\n",
        right, bottom, sheet_style, body.text);
}

Panel heat_panel(const HeatMap& map) {
    constexpr int cell_width = 44;
    constexpr int cell_height = 22;
    constexpr int baseline = 15;
    constexpr int letter_width = 8;
    const auto columns = static_cast<int>(map.column_labels.size());
    const auto rows = static_cast<int>(map.row_labels.size());
    const auto x_of = [](int column) { return heading_indent + column * cell_width; };
    const auto y_of = [](int row) { return (row + 1) * cell_height; };
    const auto text = [&](std::string_view style, int x, int row, std::string_view content) {
        return markup(R"(<text class="{}" x="{}" y="{}">{}</text>)", style, x, y_of(row) + baseline, content);
    };

    Markup marks;
    for (int column = 0; column < columns; ++column) {
        marks += text("", x_of(column) + cell_width / 2, -1, map.column_labels[column]);
    }
    for (int row = 0; row < rows; ++row) {
        marks += text("end", x_of(0) - 6, row, map.row_labels[row]);
        for (int column = 0; column < columns; ++column) {
            const HeatCell& cell = map.cells.at(row * columns + column);
            marks += markup(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}" opacity="{:.2f}"/>)",
                            cell.shade < 0 ? "bad" : "s0", x_of(column), y_of(row), cell_width - 1, cell_height - 1,
                            std::lerp(0.03, 0.7, std::min(std::abs(cell.shade), 1.0)));
            marks += text("figure", x_of(column) + cell_width / 2, row, cell.text);
        }
    }
    const int heading_end = heading_indent + static_cast<int>(map.title.size()) * letter_width;
    return {map.title, std::max(x_of(columns), heading_end), y_of(rows), marks};
}

}  // namespace

std::string svg_sheet(std::span<const TitledPlot> plots, int columns) {
    std::vector<Panel> panels;
    for (const auto& [title, plot] : plots) panels.push_back({title, plot.width(), plot.height(), plot.marks()});
    return sheet_of(panels, std::max(columns, 1), std::numeric_limits<int>::max());
}

std::string svg_sheet(std::span<const HeatMap> maps) {
    constexpr int screen_width = 1400;
    std::vector<Panel> panels;
    for (const HeatMap& map : maps) panels.push_back(heat_panel(map));
    return sheet_of(panels, maps.size(), screen_width);
}

}  // namespace assay::runner::html
