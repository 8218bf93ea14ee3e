#include "eval/nnue/network.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <stdexcept>

#include "eval/nnue/bytes.hpp"

namespace assay::nnue {
namespace {

constexpr FileFormat network_format{"ASSAYNET", 1, "an Assay net"};
constexpr int max_scale = 10000;
constexpr std::size_t max_file_size = 2 * (feature_count + 2 * bucket_count + 2) * max_width;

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

}  // namespace

Network::Network(int hidden_width)
    : width(checked_width(hidden_width)),
      feature_weights(feature_count * width),
      hidden_biases(width),
      output_weights(bucket_count * 2 * width) {}

std::string encode(const Network& network) {
    std::string content;
    append_integer<std::int32_t>(content, network.width);
    append_integer<std::int32_t>(content, network.scale);
    for_each_weight(network, [&](auto weight) { append_integer(content, weight); });
    return network_format.seal(content);
}

Network decode(std::string_view bytes) {
    std::string_view content = network_format.unseal(bytes);
    Network network(take_integer<std::int32_t>(content));
    network.scale = take_integer<std::int32_t>(content);
    for_each_weight(network, [&]<class Integer>(Integer& weight) { weight = take_integer<Integer>(content); });
    if (!content.empty()) throw std::runtime_error("it is longer than its width allows");
    if (network.scale < 1 || network.scale > max_scale) throw std::runtime_error("its scale is out of range");
    if (std::ranges::any_of(network.output_weights, [](int weight) { return std::abs(weight) > max_output_weight; })) {
        throw std::runtime_error("an output weight is out of range");
    }
    return network;
}

std::shared_ptr<const Network> load_network(const std::filesystem::path& path) {
    try {
        std::string bytes(max_file_size, '\0');
        std::ifstream in(path, std::ios::binary);
        if (!in || in.read(bytes.data(), max_file_size).bad()) throw std::runtime_error(std::strerror(errno));
        bytes.resize(static_cast<std::size_t>(in.gcount()));
        return std::make_shared<const Network>(decode(bytes));
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot load the net " + path.string() + ": " + error.what());
    }
}

}  // namespace assay::nnue
