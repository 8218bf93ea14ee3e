#include "cli/read_budget.hpp"

#include <array>

#include "model/limits.hpp"

namespace assay::runner {
namespace {

const auto program_start = std::chrono::steady_clock::now();

/// Of "90s", "1.5h" or "1h30m"; 0 for anything else.
double seconds_in(std::string_view text) {
    constexpr std::string_view units = "smhd";
    constexpr std::array<double, 4> lengths{1, 60, 3600, 86'400};
    double seconds = 0;
    while (!text.empty()) {
        const std::size_t unit = text.find_first_of(units);
        const std::optional<double> count = parse_number(text.substr(0, unit));
        if (unit == std::string_view::npos || !count || *count < 0) return 0;
        seconds += *count * lengths[units.find(text[unit])];
        text.remove_prefix(unit + 1);
    }
    return seconds;
}

}  // namespace

Deadline read_deadline(const Arguments& arguments) {
    if (!arguments.has("budget")) return std::nullopt;
    constexpr double longest_budget = 1000 * 86'400.0;
    std::string text = arguments.text("budget");
    std::erase(text, ' ');
    const double seconds = seconds_in(text);
    if (seconds <= 0 || seconds > longest_budget) {
        throw arguments.refusal("budget", "must be a time with its unit, such as 90s, 30m, 1h30m or 2d, up to 1000d");
    }
    return program_start + from_seconds(seconds);
}

}  // namespace assay::runner
