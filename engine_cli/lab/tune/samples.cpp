#include "lab/tune/samples.hpp"

#include <algorithm>

#include "eval/classical/trace.hpp"
#include "lab/optimise/targets.hpp"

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

Sample trace_sample(const Position& position, std::vector<Usage>& usages) {
    const classical::Trace trace = classical::trace(position);
    Sample sample{};
    sample.phase = static_cast<std::uint8_t>(trace.phase);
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

}  // namespace

std::vector<Sample> SampleSet::trace_game(const LabelledGame& game, std::size_t number) {
    TracedGame& traced = games_[number];
    traced.white_scores = game.white_scores;
    traced.result = static_cast<float>(game.white_points) / 2;
    std::vector<Sample> samples;
    samples.reserve(game.quiet.size());
    for (const LabelledPosition& labelled : game.quiet) {
        Sample& sample = samples.emplace_back(trace_sample(labelled.position, traced.usages));
        sample.game = static_cast<std::uint32_t>(number);
        sample.ply = static_cast<std::uint32_t>(labelled.ply);
        sample.result = sample.target = traced.result;
    }
    traced.usages.shrink_to_fit();
    const Usage* next = traced.usages.data();
    for (Sample& sample : samples) {
        sample.usages = next;
        next += sample.bounds.back();
    }
    return samples;
}

void SampleSet::add(std::span<const LabelledGame> games, double held_out_fraction, std::size_t threads) {
    const std::size_t first = games_.size();
    games_.resize(first + games.size());
    std::vector<std::vector<Sample>> traced(games.size());
    parallel_for(threads, games.size(), [&](Chunk chunk) {
        for (std::size_t i = chunk.begin; i < chunk.end; ++i) traced[i] = trace_game(games[i], first + i);
    });
    for (std::size_t i = 0; i < games.size(); ++i) {
        std::vector<Sample>& set = is_held_out(games[i], held_out_fraction) ? held_out : training;
        set.insert(set.end(), traced[i].begin(), traced[i].end());
    }
}

void SampleSet::blend_targets(float score_share, int horizon) {
    std::vector<ScoredResult> observations;
    for (const Sample& sample : training) {
        const std::optional<Score> score = games_[sample.game].white_scores[sample.ply];
        if (score) observations.push_back({static_cast<float>(*score), sample.result});
    }
    // The search has a scaling constant of its own, so that blending does not stretch the evaluation.
    const float constant = fit_scaling_constant(observations);
    std::vector<std::vector<float>> targets;
    targets.reserve(games_.size());
    for (const TracedGame& game : games_) {
        targets.push_back(targets_along(game.white_scores, game.result, constant, score_share, horizon));
    }
    for (std::vector<Sample>* set : {&training, &held_out}) {
        for (Sample& sample : *set) sample.target = targets[sample.game][sample.ply];
    }
}

}  // namespace assay::lab
