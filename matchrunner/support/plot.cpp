#include "support/plot.hpp"

#include <algorithm>
#include <cmath>

namespace assay::runner::html {
namespace {

constexpr double left_margin = 44;
constexpr double right_margin = 14;
constexpr double top_margin = 8;
constexpr double bottom_margin = 26;

/// At most about `most` round numbers.
std::vector<double> ticks_of(Range range, double least_step, int most = 5) {
    const double rough = std::max((range.high - range.low) / most, least_step);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1);
    std::vector<double> ticks;
    for (auto i = std::llround(std::ceil(range.low / step)); static_cast<double>(i) * step <= range.high; ++i) {
        ticks.push_back(static_cast<double>(i) * step);
    }
    return ticks;
}

/// Enough to tell the ticks apart, as from 1000 to 1010.
int figures_for(const std::vector<double>& ticks) {
    if (ticks.size() < 2) return 3;
    const double largest = std::max(std::abs(ticks.front()), std::abs(ticks.back()));
    const auto magnitude = [](double value) { return static_cast<int>(std::floor(std::log10(value) + 1e-6)); };
    return std::max(3, magnitude(largest) - magnitude(ticks[1] - ticks[0]) + 1);
}

Range with_extent(Range range) {
    return range.high > range.low ? range : Range{range.low, range.low + 1};
}

double share_of(Range range, double value) {
    return std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0);
}

}  // namespace

void Range::include(double value) {
    if (!std::isfinite(value)) return;
    low = std::min(low, value);
    high = std::max(high, value);
}

Range Range::padded(double share) const {
    return {low - share * (high - low), high + share * (high - low)};
}

std::string short_figure(double value, int figures) {
    const double size = std::abs(value);
    const auto [unit, suffix] = size >= 999.5e6   ? std::pair(1e9, "G")
                                : size >= 999.5e3 ? std::pair(1e6, "M")
                                : size >= 999.5   ? std::pair(1e3, "k")
                                                  : std::pair(1.0, "");
    return fmt::format("{}{:.{}g}{}", value < 0 ? "−" : "", size / unit, figures, suffix);
}

Plot::Plot(Range x, Range y, int width, int height)
    : x_(with_extent(x)), y_(with_extent(y)), width_(width), height_(height) {}

double Plot::across(double x) const {
    return left_margin + share_of(x_, x) * (width_ - left_margin - right_margin);
}

double Plot::down(double y) const {
    return top_margin + (1 - share_of(y_, y)) * (height_ - top_margin - bottom_margin);
}

std::string Plot::coordinates(Point point) const {
    return fmt::format("{:.1f},{:.1f} ", across(point.x), down(point.y));
}

void Plot::value_axis() {
    const std::vector<double> ticks = ticks_of(y_, 0);
    for (const double tick : ticks) {
        marks_ +=
            markup(R"(<path class="{0}" d="M{1} {2:.1f}H{3}"/><text class="end" x="{4}" y="{2:.1f}" dy="4">{5}</text>)",
                   tick == 0 ? "zero" : "rule", left_margin, down(tick), width_ - right_margin, left_margin - 7,
                   short_figure(tick, figures_for(ticks)));
    }
}

void Plot::value_axis_across() {
    const std::vector<double> ticks = ticks_of(x_, 0, 10);
    for (const double tick : ticks) {
        marks_ += markup(R"(<path class="{}" d="M{:.1f} {}V{}"/>)", tick == 0 ? "zero" : "rule", across(tick),
                         top_margin, height_ - bottom_margin);
        category(tick, short_figure(tick, figures_for(ticks)));
    }
}

void Plot::count_axis(std::string_view unit) {
    for (const double tick : ticks_of(x_, 1)) category(tick, tick == 0 ? std::string(unit) : short_figure(tick));
}

void Plot::category(double x, std::string_view name) {
    marks_ += markup(R"(<text x="{:.1f}" y="{}">{}</text>)", across(x), height_ - 7, name);
}

void Plot::line(std::span<const Point> points, std::string_view style) {
    std::string path;
    for (const Point point : points) path += coordinates(point);
    marks_ += markup(R"(<polyline class="{}" points="{}"/>)", style, path);
}

void Plot::band(std::span<const Point> lower, std::span<const Point> upper, std::string_view style) {
    std::string path;
    for (const Point point : lower) path += coordinates(point);
    std::for_each(upper.rbegin(), upper.rend(), [&](Point point) { path += coordinates(point); });
    marks_ += markup(R"(<polygon class="{}" points="{}"/>)", style, path);
}

void Plot::level(double y, std::string_view label, std::string_view style) {
    marks_ += markup(
        R"(<g class="level {0}"><path d="M{1} {2:.1f}H{3}"/><text x="{1}" y="{2:.1f}" dx="5" dy="-6">{4}</text></g>)",
        style, left_margin, down(y), width_ - right_margin, label);
}

void Plot::bar(double x, double width, double y, std::string_view label, std::string_view style, std::string_view tip) {
    const double left = across(x - width / 2);
    marks_ += markup(
        R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="2"><title>{}</title></rect>)",
        style, left, down(y), across(x + width / 2) - left, down(0) - down(y), tip);
    marks_ += markup(R"(<text class="figure" x="{:.1f}" y="{:.1f}">{}</text>)", across(x), down(y) - 5, label);
}

void Plot::measurement(Point point, double error, std::string_view style) {
    marks_ += markup(
        R"(<g class="measured {0}"><path d="M{1:.1f} {2:.1f}V{3:.1f}"/><circle cx="{1:.1f}" cy="{4:.1f}" r="4.5"/></g>)",
        style, across(point.x), down(point.y - error), down(point.y + error), down(point.y));
}

void Plot::interval(double y, double value, Range span, std::string_view name, std::string_view style) {
    marks_ += markup(
        R"(<g class="measured {0}"><path d="M{1:.1f} {2:.1f}H{3:.1f}"/><circle cx="{4:.1f}" cy="{2:.1f}" r="4.5"/></g>)",
        style, across(span.low), down(y), across(span.high), across(value));
    const bool is_on_the_left = share_of(x_, value) < 0.5;
    marks_ += markup(R"(<text class="figure {}" x="{:.1f}" y="{:.1f}">{}</text>)", is_on_the_left ? "start" : "end",
                     across(value), down(y) - 8, name);
}

void Plot::legend(std::string_view name, std::string_view style) {
    marks_ += markup(R"(<text class="end key {}" x="{}" y="{}">{}</text>)", style, width_ - right_margin - 4,
                     top_margin + 16 * ++legend_lines_, name);
}

Markup Plot::svg(std::string_view description) const {
    return markup(R"(<svg class="plot" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)", width_, height_,
                  description, marks_);
}

}  // namespace assay::runner::html
