#include "report/html/findings.hpp"

#include <algorithm>

#include "support/plot.hpp"

namespace assay::runner::html {

Markup outcome_chart(std::span<const std::int64_t> counts, const Row& names) {
    const auto most = static_cast<double>(std::ranges::max(counts));
    if (most == 0) return {};
    Plot plot({-0.5, static_cast<double>(counts.size()) - 0.5}, {0, std::max(most * 1.12, 3.0)});
    plot.value_axis();
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const char* style = 2 * i + 1 < counts.size() ? "bad" : 2 * i + 1 > counts.size() ? "good" : "even";
        plot.bar(static_cast<double>(i), 0.68, static_cast<double>(counts[i]), grouped(counts[i]), style, names[i]);
        plot.category(static_cast<double>(i), names[i]);
    }
    return plot.svg("Counts of each outcome");
}

Markup limit_tile(const Limits& limits) {
    return tile("Limit", limit_text(limits));
}

}  // namespace assay::runner::html
