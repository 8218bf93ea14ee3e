#include "kinds/screen/settings.hpp"

#include <algorithm>

namespace assay::runner {

bool Screen::are_alternatives(int one, int other) const {
    return std::ranges::count(changes[std::max(one, other)].alternatives, std::min(one, other)) > 0;
}

std::string Screen::names_of(std::span<const int> chosen) const {
    std::string names;
    for (const int change : chosen) names.append(names.empty() ? "" : ", ").append(changes[change].name);
    return names.empty() ? "none" : names;
}

std::vector<EngineOption> Screen::options_with(std::span<const int> chosen) const {
    std::vector<EngineOption> options = base_options;
    for (const int change : chosen) {
        for (const EngineOption& option : changes[change].options) set_option(options, option);
    }
    return options;
}

std::vector<int> Screen::branches_among(std::span<const int> chosen) const {
    std::vector<int> branches(chosen.begin(), chosen.end());
    std::erase_if(branches, [this](int change) { return !changes[change].is_branch(); });
    return branches;
}

bool Screen::fits(const RunConfig& config) const {
    const auto is_sound = [this](const Change& change) { return change.cap > 0 && (source || !change.is_branch()); };
    return config.engines.size() == 2 && config.paired && config.scoring.sprt && at_once > 0 &&
           at_once <= most_at_once && lag > 0 && lag <= longest_lag && std::ranges::all_of(changes, is_sound);
}

}  // namespace assay::runner
