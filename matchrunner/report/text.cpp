#include "report/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace assay::runner {
namespace {

/// One side's limit, where the two sides are named.
std::string side_text(const Limits& limits, std::string_view per_move) {
    const auto* move = std::get_if<MoveTime>(&limits);
    return move && move->ceiling == Ceiling() ? fmt::format("{}s{}", decimal(to_seconds(move->time)), per_move)
                                              : to_string(limits);
}

}  // namespace

std::string elo_text(const std::optional<Estimate>& estimate) {
    return estimate ? interval_text(estimate->elo, estimate->elo_error) : "n/a";
}

std::string search_text(const SearchStatistics& search) {
    return fmt::format("nps={} ebf={} local_ebf={} depth={} first_move_beta={}{} nodes={} plies={}",
                       fixed_text(search.nps(), 0), fixed_text(search.ebf(), 3), fixed_text(search.local_ebf(), 3),
                       fixed_text(search.depth(), 2), fixed_text(search.first_move_beta(), 1),
                       search.first_move_beta() ? "%" : "", search.nodes() ? std::to_string(*search.nodes()) : "n/a",
                       search.plies());
}

std::string time_control_line(const Limits& head, const Limits& candidate) {
    if (head != candidate || std::holds_alternative<MoveTime>(head)) {
        return fmt::format("TIME_CONTROL: head={} candidate={}{}", side_text(head, "/move"),
                           side_text(candidate, "/move"), head != candidate ? "  *** TIME ODDS ***" : "");
    }
    if (head == Limits{}) return "TIME_CONTROL: unknown";
    std::string limit = to_string(head);
    return "TIME_CONTROL: both sides " + (depends_on_time(head) ? "tc " + limit : limit.insert(2, 1, ' '));
}

std::string time_control_key(const Limits& head, const Limits& candidate) {
    if (head == candidate) return to_string(head);
    return fmt::format("ODDS(head={},cand={})", side_text(head, ""), side_text(candidate, ""));
}

std::string llr_bar(double llr, const Sprt& sprt, int cells) {
    const auto cell_of = [&](double value) {
        const double share = (value - sprt.lower_bound()) / (sprt.upper_bound() - sprt.lower_bound());
        return static_cast<std::size_t>(std::lround(std::clamp(share, 0.0, 1.0) * (cells - 1)));
    };
    const std::size_t zero = cell_of(0);
    const std::size_t mark = cell_of(llr);
    std::string gauge(cells, '.');
    for (std::size_t cell = std::min(zero, mark); cell <= std::max(zero, mark); ++cell) gauge[cell] = '=';
    gauge[zero] = '|';
    gauge[mark] = '#';
    return '[' + gauge + ']';
}

std::string llr_gauge(double llr, const Sprt& sprt) {
    constexpr int cells = 31;
    return fmt::format("LLR {}   H0 {:.2f} {} {:+.2f} H1", signed_text(llr, 2), sprt.lower_bound(),
                       llr_bar(llr, sprt, cells), sprt.upper_bound());
}

}  // namespace assay::runner
