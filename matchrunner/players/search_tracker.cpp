#include "players/search_tracker.hpp"

#include <cmath>

namespace assay::runner {

void SearchTracker::add(const said::Info& info) {
    has_begun_ = true;
    if (info.nodes) record_.nodes = info.nodes;
    if (info.time) record_.search_time = info.time;
    if (info.seldepth) record_.seldepth = info.seldepth;
    if (info.nps) record_.nps = info.nps;
    if (info.hashfull) record_.hashfull = info.hashfull;
    if (info.tbhits) record_.tbhits = info.tbhits;
    if (info.depth && info.depth != depth_) {
        depth_ = info.depth;
        lacks_nodes_ = false;
    }

    if (info.score) in_main_line_ = info.is_first_pv && !info.is_bound;
    if (!in_main_line_ || !info.is_first_pv || info.is_bound) return;
    if (info.score) {
        record_.score = info.score;
        record_.depth = depth_;
        lacks_nodes_ = true;
    }
    if (!info.pv.empty()) record_.pv = info.pv;
    if (lacks_nodes_ && info.nodes) count_iteration(*info.nodes);
}

void SearchTracker::count_iteration(std::uint64_t nodes) {
    lacks_nodes_ = false;
    if (depth_.value_or(0) == 0 || nodes == 0) return;
    last_ = {*depth_, nodes};
    if (first_.depth == 0 || last_.depth <= first_.depth) first_ = last_;
}

MoveRecord SearchTracker::finish() && {
    if (last_.depth > first_.depth) {
        const double growth = static_cast<double>(last_.nodes) / static_cast<double>(first_.nodes);
        record_.node_growth = std::pow(growth, 1.0 / (last_.depth - first_.depth));
    }
    return std::move(record_);
}

}  // namespace assay::runner
