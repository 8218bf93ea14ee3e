#include "lab/tune/samples.hpp"

#include <algorithm>

#include "eval/classical/trace.hpp"

namespace assay::lab {
namespace {

using classical::Role;

void append_usages(std::vector<Usage>& usages, Role role, const auto& times_of) {
    for (const classical::Term& term : classical::terms) {
        if (term.role != role) continue;
        for (int weight = term(0); weight < term(term.size()); ++weight) {
            for (int left = times_of(weight); left != 0; left -= usages.back().times()) {
                usages.emplace_back(weight, std::clamp(left, -Usage::max_times, Usage::max_times));
            }
        }
    }
}

Sample trace_sample(const LabelledPosition& labelled, float result, std::vector<Usage>& usages) {
    const classical::Trace trace = classical::trace(labelled.position);
    Sample sample{nullptr, {}, static_cast<std::uint8_t>(trace.phase), result, labelled.white_score, result};
    const std::size_t start = usages.size();
    std::size_t sums = 0;
    const auto add_sum = [&](Role role, const auto& times_of) {
        append_usages(usages, role, times_of);
        sample.bounds[++sums] = static_cast<std::uint16_t>(usages.size() - start);
    };
    add_sum(Role::score, [&](int i) { return trace.times[Colour::white][i] - trace.times[Colour::black][i]; });
    for (const Role role : {Role::danger, Role::scale}) {
        for (const Colour side : both_colours) add_sum(role, [&](int i) { return trace.times[side][i]; });
    }
    return sample;
}

std::vector<Sample> trace_game(const LabelledGame& game, std::vector<Usage>& usages) {
    std::vector<Sample> samples;
    samples.reserve(game.quiet.size());
    for (const LabelledPosition& labelled : game.quiet) {
        samples.push_back(trace_sample(labelled, static_cast<float>(game.white_points) / 2, usages));
    }
    usages.shrink_to_fit();
    const Usage* next = usages.data();
    for (Sample& sample : samples) {
        sample.usages = next;
        next += sample.bounds.back();
    }
    return samples;
}

}  // namespace

void SampleSet::add(std::span<const LabelledGame> games, double held_out_fraction, Team& team) {
    const std::size_t first = usages_by_game_.size();
    usages_by_game_.resize(first + games.size());
    std::vector<std::vector<Sample>> traced(games.size());
    team.share(games.size(), [&](Share share) {
        for (std::size_t i = share.begin; i < share.end; ++i)
            traced[i] = trace_game(games[i], usages_by_game_[first + i]);
    });
    for (std::size_t i = 0; i < games.size(); ++i) {
        std::vector<Sample>& set = is_held_out(games[i], held_out_fraction) ? held_out : training;
        set.insert(set.end(), traced[i].begin(), traced[i].end());
    }
}

}  // namespace assay::lab
