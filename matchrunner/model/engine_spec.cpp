#include "model/engine_spec.hpp"

#include <cstdint>

#include "support/words.hpp"

namespace assay::runner {

int thread_count(const EngineSpec& spec) {
    const auto is_threads = [](const EngineOption& option) { return equal_in_any_case(option.name, "Threads"); };
    const auto option = std::ranges::find_if(spec.options, is_threads);
    return option == spec.options.end() ? spec.threads : as_number<std::uint16_t>(option->value).value_or(1);
}

}  // namespace assay::runner
