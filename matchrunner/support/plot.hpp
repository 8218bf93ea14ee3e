#pragma once

#include <optional>
#include <span>
#include <vector>

#include "support/markup.hpp"

namespace assay::runner::html {

struct Range {
    double low = 0;
    double high = 0;

    /// Ignores what is not finite.
    void include(double value);
    [[nodiscard]] Range padded(double share = 0.08) const;
};

struct Point {
    double x = 0;
    double y = 0;
};

/// A chart as inline SVG. Its colours are the style sheet's: each `style` is a class there.
class Plot {
public:
    /// A value beyond a range is drawn at its edge.
    Plot(Range x, Range y, int width = 480, int height = 250);

    void value_axis();
    /// The same, for values that run from left to right.
    void value_axis_across();
    /// `unit` names what the whole numbers count.
    void count_axis(std::string_view unit);
    void category(double x, std::string_view name);

    void line(std::span<const Point> points, std::string_view style);
    void band(std::span<const Point> lower, std::span<const Point> upper, std::string_view style);
    void level(double y, std::string_view label, std::string_view style);
    void bar(double x, double width, double y, std::string_view label, std::string_view style, std::string_view tip);
    /// A dot with whiskers.
    void measurement(Point point, double error, std::string_view style);
    /// The same lying down, with its name above it.
    void interval(double y, double value, Range span, std::string_view name, std::string_view style);
    /// Names a style in the top right corner, below any that are named already.
    void legend(std::string_view name, std::string_view style);

    /// For a page whose style sheet has the colours.
    [[nodiscard]] Markup svg(std::string_view description) const;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] const Markup& marks() const { return marks_; }

private:
    [[nodiscard]] double across(double x) const;
    [[nodiscard]] double down(double y) const;
    [[nodiscard]] std::string coordinates(Point point) const;

    Range x_;
    Range y_;
    int width_;
    int height_;
    int legend_lines_ = 0;
    Markup marks_;
};

struct TitledPlot {
    std::string title;
    Plot plot;
};

/// One SVG document, light or dark as its viewer is, with `columns` plots in a row. It may also stand inside a page.
/// Its styles are "s0" to "s3", "good", "bad" and "even".
[[nodiscard]] std::string svg_sheet(std::span<const TitledPlot> plots, int columns);

struct HeatCell {
    double shade;  ///< From -1 (red) through 0 (clear) to 1 (blue).
    std::string text;
};

struct HeatMap {
    std::string title;
    std::vector<std::string> row_labels;  ///< From the top.
    std::vector<std::string> column_labels;
    std::vector<HeatCell> cells;  ///< Row by row.
};

/// The same, with as many maps in a row as fit on a screen.
[[nodiscard]] std::string svg_sheet(std::span<const HeatMap> maps);

/// So many figures at most: "12.4", "812", "45.3k", "2.1M".
[[nodiscard]] std::string short_figure(double value, int figures = 3);

}  // namespace assay::runner::html
