#include "lab/command/flags.hpp"

#include <algorithm>
#include <thread>

#include "notation/numbers.hpp"

namespace assay::lab {

std::size_t threads_of(const Arguments& arguments) {
    if (arguments.has("threads")) return arguments.small_integer("threads", 1, 1024);
    return std::max(1U, std::thread::hardware_concurrency());
}

std::uint64_t seed_of(const Arguments& arguments) {
    const std::optional<std::uint64_t> seed = to_number<std::uint64_t>(arguments.text("seed"));
    if (!seed) throw arguments.refusal("seed", "must be a whole number from 0 to " + std::to_string(UINT64_MAX));
    return *seed;
}

std::shared_ptr<const nnue::Network> network_of(const Arguments& arguments, std::string_view flag) {
    return arguments.has(flag) ? nnue::load_network(arguments.text(flag)) : nullptr;
}

}  // namespace assay::lab
