#include "lab/train/trainer.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "eval/nnue/bytes.hpp"
#include "lab/optimise/adam.hpp"
#include "lab/optimise/targets.hpp"

namespace assay::lab {
namespace {

/// A weight is in three or four groups, whose steps add to its own.
constexpr float factor_rate_share = 0.5F;

FloatNet first_net(const TrainerSettings& settings) {
    Random random(settings.seed);
    if (!settings.parent) return FloatNet::random(settings.width, settings.king_buckets, random);
    return FloatNet::from(*settings.parent, settings.parent_scale.value_or(settings.scale))
        .grown(settings.width, settings.king_buckets, random);
}

ThreatNet first_threat_net(const TrainerSettings& settings) {
    Random random(settings.seed);
    if (!settings.threats || !settings.parent || !settings.parent->threats) return ThreatNet::random(random);
    const auto scale = static_cast<float>(settings.parent_scale.value_or(settings.scale));
    return ThreatNet::from(*settings.parent->threats, settings.threats->standardiser,
                           static_cast<float>(settings.parent->scale) / scale);
}

void keep_quantisable(std::span<float> values) {
    for (float& value : values) value = std::min(std::max(value, -FloatNet::max_weight), FloatNet::max_weight);
}

void append_floats(std::string& bytes, std::span<const float> values) {
    for (const float value : values) nnue::append_integer(bytes, std::bit_cast<std::uint32_t>(value));
}

void take_floats(std::string_view& bytes, std::span<float> values) {
    for (float& value : values) value = std::bit_cast<float>(nnue::take_integer<std::uint32_t>(bytes));
}

void append_moments(std::string& bytes, const Adam& adam) {
    nnue::append_integer(bytes, adam.steps);
    append_floats(bytes, adam.mean);
    append_floats(bytes, adam.mean_square);
}

void take_moments(std::string_view& bytes, Adam& adam) {
    adam.steps = nnue::take_integer<std::uint64_t>(bytes);
    take_floats(bytes, adam.mean);
    take_floats(bytes, adam.mean_square);
}

}  // namespace

Trainer::Trainer(const TrainerSettings& settings, std::size_t threads)
    : settings_(settings),
      threads_(threads),
      net_(first_net(settings)),
      adam_(net_.values().size()),
      factoriser_(net_),
      passes_(threads),
      gradients_(threads, FloatNet(settings.width, settings.king_buckets)),
      threat_net_(first_threat_net(settings)),
      threat_adam_(threat_net_.values().size()),
      threat_gradients_(threads) {}

double Trainer::measure(std::span<const Record> records, Backpropagation& pass, FloatNet* gradient,
                        ThreatNet* threat_gradient) const {
    std::vector<Example> examples;
    std::array<float, Backpropagation::tile_size> slopes;
    double loss = 0;
    while (!records.empty()) {
        const std::span<const Record> tile = records.first(std::min(records.size(), Backpropagation::tile_size));
        records = records.subspan(tile.size());
        examples.clear();
        for (const Record& record : tile) examples.emplace_back(record, net_.king_buckets());
        const std::span<const float> outputs = pass.forward(net_, examples);
        for (std::size_t i = 0; i < examples.size(); ++i) {
            const float by_score = sigmoid(examples[i].score / static_cast<float>(settings_.scale));
            const float target = examples[i].result + settings_.score_share * (by_score - examples[i].result);
            ThreatNet::Pass threat_pass;
            const float by_threats =
                settings_.threats
                    ? threat_net_.forward(tile[i].position(), outputs[i], settings_.threats->standardiser, threat_pass)
                    : 0;
            const float expected = sigmoid(outputs[i] + by_threats);
            const float miss = expected - target;
            loss += miss * miss;
            slopes[i] = 2 * miss * expected * (1 - expected);
            if (settings_.threats && threat_gradient) {
                slopes[i] += threat_net_.backward(threat_pass, slopes[i], *threat_gradient);
            }
        }
        if (gradient) pass.backward(net_, examples, slopes, *gradient);
    }
    return loss;
}

float Trainer::output(const Record& record, Backpropagation& pass) const {
    const float by_men = pass.forward(net_, std::array{Example(record, net_.king_buckets())}).front();
    if (!settings_.threats) return by_men;
    ThreatNet::Pass threat_pass;
    return by_men + threat_net_.forward(record.position(), by_men, settings_.threats->standardiser, threat_pass);
}

nnue::Network Trainer::quantised() const {
    nnue::Network network = net_.quantised(settings_.scale);
    if (settings_.threats) network.threats = threat_net_.quantised(settings_.threats->standardiser);
    return network;
}

double Trainer::summed_loss(std::span<const Record> records) const {
    std::vector<double> losses(threads_);
    parallel_for(threads_, records.size(), [&](Chunk chunk) {
        Backpropagation pass;
        losses[chunk.index] = measure(chunk.of(records), pass, nullptr);
    });
    return std::reduce(losses.begin(), losses.end());
}

double Trainer::step(std::span<const Record> batch, float rate) {
    std::vector<double> losses(threads_);
    parallel_for(threads_, batch.size(), [&](Chunk chunk) {
        losses[chunk.index] =
            measure(chunk.of(batch), passes_[chunk.index], &gradients_[chunk.index], &threat_gradients_[chunk.index]);
    });
    const auto batch_size = static_cast<float>(batch.size());
    adam_.advance(rate, settings_.weight_decay);
    factoriser_.adam().advance(rate * factor_rate_share);
    parallel_for(threads_, net_.slice_count(), [&](Chunk chunk) {
        for (std::size_t slice = chunk.begin; slice < chunk.end; ++slice) {
            merge_gradients(slice * net_.slice_size(), net_.slice_size(), batch_size);
            factoriser_.apply(net_, gradients_.front(), slice);
            update(slice * net_.slice_size(), net_.slice_size());
        }
    });
    const std::size_t output_biases = net_.slice_count() * net_.slice_size();
    merge_gradients(output_biases, nnue::bucket_count, batch_size);
    update(output_biases, nnue::bucket_count);
    if (settings_.threats) update_threat_net(rate * settings_.threats->rate_share);
    return std::reduce(losses.begin(), losses.end());
}

void Trainer::merge_gradients(std::size_t first, std::size_t size, float batch_size) {
    const std::span<float> total = gradients_.front().values().subspan(first, size);
    for (FloatNet& other : std::span(gradients_).subspan(1)) {
        const std::span<float> part = other.values().subspan(first, size);
        std::ranges::transform(total, part, total.begin(), std::plus{});
        std::ranges::fill(part, 0.0F);
    }
    for (float& slope : total) slope *= 1 / batch_size;
}

void Trainer::update(std::size_t first, std::size_t size) {
    const std::span<float> total = gradients_.front().values().subspan(first, size);
    const std::span<float> values = net_.values().subspan(first, size);
    adam_.apply(values, total, first);
    std::ranges::fill(total, 0.0F);
    keep_quantisable(values);
}

/// Adam does not see the size of a gradient, so the batch's sum serves as well as its mean.
void Trainer::update_threat_net(float rate) {
    ThreatNet total;
    for (ThreatNet& part : threat_gradients_) {
        std::ranges::transform(total.values(), part.values(), total.values().begin(), std::plus{});
        std::ranges::fill(part.values(), 0.0F);
    }
    total.share_output_slopes();
    threat_adam_.advance(rate, settings_.weight_decay);
    threat_adam_.apply(threat_net_.values(), total.values());
    keep_quantisable(threat_net_.values());
}

void Trainer::save(std::string& bytes) const {
    append_floats(bytes, net_.values());
    append_moments(bytes, adam_);
    append_moments(bytes, factoriser_.adam());
    if (!settings_.threats) return;
    append_floats(bytes, threat_net_.values());
    append_moments(bytes, threat_adam_);
}

void Trainer::restore(std::string_view& bytes) {
    take_floats(bytes, net_.values());
    take_moments(bytes, adam_);
    take_moments(bytes, factoriser_.adam());
    if (!settings_.threats) return;
    take_floats(bytes, threat_net_.values());
    take_moments(bytes, threat_adam_);
}

}  // namespace assay::lab
