#include "model/engine_spec.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>

#include "notation/numbers.hpp"
#include "notation/text.hpp"

namespace assay::runner {

const EngineOption* find_option(std::span<const EngineOption> options, std::string_view name) {
    const auto found = std::ranges::find_if(
        options, [name](const EngineOption& option) { return equal_ignoring_case(option.name, name); });
    return found == options.end() ? nullptr : &*found;
}

void set_option(std::vector<EngineOption>& options, const EngineOption& option) {
    if (const EngineOption* earlier = find_option(options, option.name)) {
        options[earlier - options.data()].value = option.value;
    } else {
        options.push_back(option);
    }
}

int thread_count(const EngineSpec& spec) {
    const EngineOption* option = find_option(spec.options, "Threads");
    return option ? to_number<std::uint16_t>(option->value).value_or(1) : spec.threads;
}

std::string file_stem(const EngineSpec& spec) {
    std::string stem = spec.name.substr(0, 40);
    std::ranges::replace_if(stem, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return stem.empty() ? "engine" : stem;
}

}  // namespace assay::runner
