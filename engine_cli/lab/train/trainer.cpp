#include "lab/train/trainer.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "eval/nnue/bytes.hpp"

namespace assay::lab {
namespace {

/// A weight is in three groups, whose steps add to its own.
constexpr float shared_rate_share = 0.5F;

FloatNet first_net(const TrainerSettings& settings) {
    Random random(settings.seed);
    if (!settings.parent) return FloatNet::random(settings.width, random);
    return FloatNet::from(*settings.parent, settings.scale).widened(settings.width, random);
}

void append_floats(std::string& bytes, std::span<const float> values) {
    for (const float value : values) nnue::append_integer(bytes, std::bit_cast<std::uint32_t>(value));
}

void take_floats(std::string_view& bytes, std::span<float> values) {
    for (float& value : values) value = std::bit_cast<float>(nnue::take_integer<std::uint32_t>(bytes));
}

}  // namespace

Trainer::Trainer(const TrainerSettings& settings, Team& team)
    : settings_(settings),
      team_(team),
      net_(first_net(settings)),
      adam_(net_.values().size()),
      shared_steps_(net_),
      gradients_(team.size(), FloatNet(settings.width)) {}

double Trainer::measure(std::span<const Record> records, FloatNet* gradient) const {
    FloatNet::Hidden hidden;
    double loss = 0;
    for (const Record& record : records) {
        const Example example(record);
        const float by_score = sigmoid(example.score / static_cast<float>(settings_.scale));
        const float target = example.result + settings_.score_share * (by_score - example.result);
        const float expected = sigmoid(net_.forward(example, hidden));
        const float miss = expected - target;
        loss += miss * miss;
        if (gradient) net_.backward(example, hidden, 2 * miss * expected * (1 - expected), *gradient);
    }
    return loss;
}

double Trainer::summed_loss(std::span<const Record> records) const {
    std::vector<double> losses(team_.size());
    team_.share(records.size(), [&](Share share) { losses[share.member] = measure(share.of(records), nullptr); });
    return std::reduce(losses.begin(), losses.end());
}

double Trainer::step(std::span<const Record> batch, float rate) {
    std::vector<double> losses(team_.size());
    team_.share(batch.size(),
                [&](Share share) { losses[share.member] = measure(share.of(batch), &gradients_[share.member]); });
    team_.share(net_.values().size(), [&](Share share) { merge_gradients(share, static_cast<float>(batch.size())); });
    shared_steps_.apply(net_, gradients_.front(), rate * shared_rate_share);
    adam_.advance(rate, settings_.weight_decay);
    team_.share(net_.values().size(), [&](Share share) { update(share); });
    return std::reduce(losses.begin(), losses.end());
}

void Trainer::merge_gradients(Share share, float batch_size) {
    const std::span<float> total = share.of(gradients_.front().values());
    for (FloatNet& other : std::span(gradients_).subspan(1)) {
        const std::span<float> part = share.of(other.values());
        std::ranges::transform(total, part, total.begin(), std::plus{});
        std::ranges::fill(part, 0.0F);
    }
    for (float& slope : total) slope *= 1 / batch_size;
}

void Trainer::update(Share share) {
    const std::span<float> total = share.of(gradients_.front().values());
    adam_.apply(net_.values(), total, share.begin);
    std::ranges::fill(total, 0.0F);
    for (float& value : share.of(net_.values())) {
        value = std::min(std::max(value, -FloatNet::max_weight), FloatNet::max_weight);
    }
}

void Trainer::save(std::string& bytes) const {
    append_floats(bytes, net_.values());
    for (const Adam* adam : {&adam_, &shared_steps_.adam()}) {
        nnue::append_integer(bytes, adam->steps);
        append_floats(bytes, adam->mean);
        append_floats(bytes, adam->mean_square);
    }
}

void Trainer::restore(std::string_view& bytes) {
    take_floats(bytes, net_.values());
    for (Adam* adam : {&adam_, &shared_steps_.adam()}) {
        adam->steps = nnue::take_integer<std::uint64_t>(bytes);
        take_floats(bytes, adam->mean);
        take_floats(bytes, adam->mean_square);
    }
}

}  // namespace assay::lab
