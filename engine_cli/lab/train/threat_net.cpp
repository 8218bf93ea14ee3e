#include "lab/train/threat_net.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "eval/nnue/features.hpp"

namespace assay::lab {
namespace {

using nnue::first_lead_input;
using nnue::threat_input_count;
using nnue::ThreatLayer;

constexpr float threat_one = nnue::hidden_one << ThreatLayer::extra_bits;

std::int16_t rounded(float value) {
    constexpr float most = std::numeric_limits<std::int16_t>::max();
    return static_cast<std::int16_t>(std::lround(std::clamp(value, -most, most)));
}

float sum_of(Lanes lanes) {
    float total = 0;
    for (int lane = 0; lane < lane_count; ++lane) total += lanes[lane];
    return total;
}

}  // namespace

Standardiser::Standardiser(std::span<const Record> sample) {
    std::array<double, threat_input_count> sums{};
    std::array<double, threat_input_count> squares{};
    for (const Record& record : sample) {
        const nnue::ThreatInputs inputs = nnue::threat_inputs(record.position(), 0);
        for (int input = 0; input < threat_input_count; ++input) {
            sums[input] += inputs[input];
            squares[input] += inputs[input] * inputs[input];
        }
    }
    const auto size = static_cast<double>(sample.size());
    for (int input = 0; input < threat_input_count; ++input) {
        const double average = sums[input] / size;
        mean[input] = static_cast<float>(average);
        factor[input] = static_cast<float>(1 / std::sqrt(std::max(squares[input] / size - average * average, 1.0)));
    }
    // The leads change as the net learns, so these are typical of any.
    for (const int input : {first_lead_input, first_lead_input + 1}) {
        mean[input] = nnue::lead_one / 2.0F;
        factor[input] = 1.25F / nnue::lead_one;
    }
}

ThreatNet ThreatNet::random(Random& random) {
    ThreatNet net;
    for (int unit = 0; unit < width; unit += 2) {
        const auto set = [&](int row, float first, float second) {
            net.weight(row, unit) = first;
            net.weight(row, unit + 1) = second;
        };
        for (int input = 0; input < threat_input_count; ++input) {
            const auto noise = static_cast<float>((2 * random.fraction() - 1) * 0.02);
            set(input, noise, noise);
        }
        // A positive bias starts every unit inside its active range.
        set(bias_row, 0.3F, 0.3F);
        for (int bucket = 0; bucket < nnue::bucket_count; ++bucket) set(first_output_row + bucket, 0.5F, -0.5F);
    }
    return net;
}

ThreatNet ThreatNet::from(const ThreatLayer& layer, const Standardiser& standardiser, float rescaling) {
    ThreatNet net;
    for (int unit = 0; unit < width; ++unit) {
        net.weight(bias_row, unit) = static_cast<float>(layer.biases[unit]) / threat_one;
        for (int input = 0; input < threat_input_count; ++input) {
            float raw = static_cast<float>(layer.weights[ThreatLayer::index_of_weight(input, unit)]) / threat_one;
            if (input >= first_lead_input) raw /= rescaling;
            net.weight(input, unit) = raw / standardiser.factor[input];
            net.weight(bias_row, unit) += raw * standardiser.mean[input];
        }
        for (int bucket = 0; bucket < nnue::bucket_count; ++bucket) {
            net.weight(first_output_row + bucket, unit) =
                static_cast<float>(layer.output_weights[bucket][unit]) * rescaling / nnue::output_one;
        }
    }
    return net;
}

ThreatLayer ThreatNet::quantised(const Standardiser& standardiser) const {
    ThreatLayer layer;
    for (int unit = 0; unit < width; ++unit) {
        float bias = weight(bias_row, unit) * threat_one;
        for (int input = 0; input < threat_input_count; ++input) {
            const std::int16_t raw = rounded(weight(input, unit) * standardiser.factor[input] * threat_one);
            layer.weights[ThreatLayer::index_of_weight(input, unit)] = raw;
            bias -= static_cast<float>(raw) * standardiser.mean[input];
        }
        layer.biases[unit] = rounded(bias);
        for (int bucket = 0; bucket < nnue::bucket_count; ++bucket) {
            layer.output_weights[bucket][unit] = rounded(weight(first_output_row + bucket, unit) * nnue::output_one);
        }
    }
    return layer;
}

float ThreatNet::forward(const Position& position, float main, const Standardiser& standardiser, Pass& pass) const {
    const nnue::ThreatInputs counts = nnue::threat_inputs(position, 0);
    for (int input = 0; input < threat_input_count; ++input) {
        pass.inputs[input] =
            (static_cast<float>(counts[input]) - standardiser.mean[input]) * standardiser.factor[input];
    }
    // Unlike the engine's, this lead is not rounded, so that it has a slope.
    pass.lead_input = first_lead_input + (main < 0);
    const float lead = std::abs(main) * nnue::lead_one;
    const float factor = standardiser.factor[pass.lead_input];
    pass.inputs[pass.lead_input] += std::min(lead, float{nnue::max_lead}) * factor;
    pass.lead_slope = lead < nnue::max_lead ? std::copysign(nnue::lead_one * factor, main) : 0;

    const SliceRow* const rows = rows_at(values_.data());
    // Two sums, so that each addition need not wait for the last.
    SliceRow sums = rows[bias_row];
    SliceRow other_sums{};
    for (int input = 0; input < threat_input_count; input += 2) {
        sums.add(rows[input], pass.inputs[input]);
        other_sums.add(rows[input + 1], pass.inputs[input + 1]);
    }
    sums += other_sums;
    pass.bucket = nnue::bucket_for(count(position.occupied()));
    Lanes output{};
    activate(sums, rows[first_output_row + pass.bucket], pass.activations, output);
    return sum_of(output);
}

float ThreatNet::backward(const Pass& pass, float slope, ThreatNet& gradient) const {
    const SliceRow* const rows = rows_at(values_.data());
    SliceRow* const by_rows = rows_at(gradient.values_.data());
    const int output_row = first_output_row + pass.bucket;
    SliceRow by_sums = pass.activations;
    differentiate(by_sums, rows[output_row], slope, by_rows[output_row]);
    by_rows[bias_row] += by_sums;
    for (int input = 0; input < threat_input_count; ++input) by_rows[input].add(by_sums, pass.inputs[input]);
    Lanes by_lead{};
    for (int v = 0; v < vectors_in_row; ++v) by_lead += by_sums.vectors[v] * rows[pass.lead_input].vectors[v];
    return sum_of(by_lead) * pass.lead_slope;
}

void ThreatNet::share_output_slopes() {
    const std::span<SliceRow> layers(rows_at(values_.data()) + first_output_row, nnue::bucket_count);
    SliceRow total{};
    for (const SliceRow& layer : layers) total += layer;
    for (SliceRow& layer : layers) layer += total;
}

}  // namespace assay::lab
