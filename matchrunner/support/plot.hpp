#pragma once

#include <optional>
#include <span>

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
    /// `unit` names what the whole numbers count.
    void count_axis(std::string_view unit);
    void category(double x, std::string_view name);

    void line(std::span<const Point> points, std::string_view style);
    void band(std::span<const Point> lower, std::span<const Point> upper, std::string_view style);
    void level(double y, std::string_view label, std::string_view style);
    void bar(double x, double width, double y, std::string_view label, std::string_view style, std::string_view tip);
    /// A dot with whiskers.
    void measurement(Point point, double error, std::string_view style);

    [[nodiscard]] Markup svg(std::string_view description) const;

private:
    [[nodiscard]] double across(double x) const;
    [[nodiscard]] double down(double y) const;
    [[nodiscard]] std::string coordinates(Point point) const;

    Range x_;
    Range y_;
    int width_;
    int height_;
    Markup marks_;
};

/// Three figures at most: "12.4", "812", "45.3k", "2.1M".
[[nodiscard]] std::string short_figure(double value);

}  // namespace assay::runner::html
