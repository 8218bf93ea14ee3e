#include "eval/nnue/network.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <span>
#include <stdexcept>

#include "eval/nnue/bytes.hpp"

namespace assay::nnue {
namespace {

constexpr FileFormat network_format{"ASSAYNET", 2, "an Assay net"};
/// Still written where it is enough, so that every release can load the net.
constexpr FileFormat plain_format{network_format.magic, 1, network_format.description};
/// The spare rows leave room for the header and a threat layer.
constexpr std::size_t max_file_size = 2 * (max_king_buckets * feature_count + 2 * bucket_count + 4) * max_width;

int checked_width(int width) {
    if (width >= width_step && width <= max_width && width % width_step == 0) return width;
    throw std::runtime_error("the width is " + std::to_string(width) + ", not a multiple of " +
                             std::to_string(width_step) + " up to " + std::to_string(max_width));
}

/// Visits the weights in the order of the file.
void for_each_weight(auto& network, auto visit) {
    for (auto& weight : network.feature_weights) visit(weight);
    for (auto& weight : network.hidden_biases) visit(weight);
    for (auto& weight : network.output_weights) visit(weight);
    for (auto& weight : network.output_biases) visit(weight);
}

void for_each_threat_weight(auto& layer, int inputs, auto visit) {
    for (int input = 0; input < inputs; ++input) {
        for (int unit = 0; unit < ThreatLayer::width; ++unit) {
            visit(layer.weights[ThreatLayer::index_of_weight(input, unit)]);
        }
    }
    for (auto& weight : layer.biases) visit(weight);
    for (auto& weights : layer.output_weights) {
        for (auto& weight : weights) visit(weight);
    }
}

void check_output_weights(std::span<const std::int16_t> weights) {
    if (std::ranges::any_of(weights, [](int weight) { return std::abs(weight) > max_output_weight; })) {
        throw std::runtime_error("an output weight is out of range");
    }
}

void check_size(int found, int known, const std::string& what) {
    if (found != known) {
        throw std::runtime_error("it has " + std::to_string(found) + what + ", and this build runs nets with " +
                                 std::to_string(known));
    }
}

void take_size(std::string_view& content, int known, const std::string& what) {
    check_size(take_integer<std::int32_t>(content), known, what);
}

void append_architecture(std::string& content, const KingBuckets& king_buckets) {
    append_integer<std::int32_t>(content, feature_count);
    append_integer<std::int32_t>(content, bucket_count);
    for (const std::uint8_t bucket : king_buckets.map()) append_integer(content, bucket);
}

KingBuckets take_architecture(std::string_view& content) {
    take_size(content, feature_count, " inputs a king bucket");
    take_size(content, bucket_count, " output layers");
    KingBuckets::Map map;
    for (std::uint8_t& bucket : map) bucket = take_integer<std::uint8_t>(content);
    return KingBuckets(map);
}

void append_threat_layer(std::string& content, const ThreatLayer& layer) {
    append_integer<std::int32_t>(content, threat_input_count);
    append_integer<std::int32_t>(content, ThreatLayer::width);
    for_each_threat_weight(layer, threat_input_count, [&](std::int16_t weight) { append_integer(content, weight); });
}

ThreatLayer take_threat_layer(std::string_view& content) {
    // A layer may do without the leads.
    const auto inputs = take_integer<std::int32_t>(content);
    if (inputs != first_lead_input) check_size(inputs, threat_input_count, " threat inputs");
    take_size(content, ThreatLayer::width, " units in its threat layer");
    ThreatLayer layer;
    for_each_threat_weight(layer, inputs, [&](std::int16_t& weight) { weight = take_integer<std::int16_t>(content); });
    for (const auto& weights : layer.output_weights) check_output_weights(weights);
    return layer;
}

}  // namespace

Network::Network(int hidden_width, const KingBuckets& buckets)
    : width(checked_width(hidden_width)),
      king_buckets(buckets),
      feature_weights(buckets.count() * feature_count * width),
      hidden_biases(width),
      output_weights(bucket_count * 2 * width) {}

std::string encode(const Network& network) {
    const bool is_plain = network.king_buckets.count() == 1 && !network.threats;
    std::string content;
    if (!is_plain) append_architecture(content, network.king_buckets);
    append_integer<std::int32_t>(content, network.width);
    append_integer<std::int32_t>(content, network.scale);
    for_each_weight(network, [&](auto weight) { append_integer(content, weight); });
    if (network.threats) append_threat_layer(content, *network.threats);
    return (is_plain ? plain_format : network_format).seal(content);
}

Network decode(std::string_view bytes) {
    const bool is_plain = plain_format.matches(bytes);
    std::string_view content = (is_plain ? plain_format : network_format).unseal(bytes);
    const KingBuckets king_buckets = is_plain ? KingBuckets() : take_architecture(content);
    Network network(take_integer<std::int32_t>(content), king_buckets);
    network.scale = take_integer<std::int32_t>(content);
    for_each_weight(network, [&]<class Integer>(Integer& weight) { weight = take_integer<Integer>(content); });
    if (!is_plain && !content.empty()) network.threats = take_threat_layer(content);
    if (!content.empty()) throw std::runtime_error("it is longer than its architecture allows");
    if (network.scale < 1 || network.scale > max_scale) throw std::runtime_error("its scale is out of range");
    check_output_weights(network.output_weights);
    return network;
}

std::shared_ptr<const Network> load_network(const std::filesystem::path& path) {
    try {
        // The size of a pipe is an error, which reads as the largest number.
        std::error_code ignored;
        std::string bytes(std::min<std::uintmax_t>(std::filesystem::file_size(path, ignored), max_file_size), '\0');
        std::ifstream in(path, std::ios::binary);
        if (!in || in.read(bytes.data(), std::ssize(bytes)).bad()) throw std::runtime_error(std::strerror(errno));
        bytes.resize(static_cast<std::size_t>(in.gcount()));
        return std::make_shared<const Network>(decode(bytes));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot load the net " + path.string() + ": " + error.what());
    }
}

}  // namespace assay::nnue
