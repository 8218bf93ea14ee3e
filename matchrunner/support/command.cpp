#include "support/command.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace assay::runner {

FlagGroup FlagGroup::with(std::initializer_list<Flag> more) const {
    FlagGroup group = *this;
    group.flags.insert(group.flags.end(), more);
    return group;
}

FlagGroup FlagGroup::only(std::initializer_list<std::string_view> names) const {
    FlagGroup group = *this;
    std::erase_if(group.flags, [names](const Flag& flag) { return std::ranges::count(names, flag.name) == 0; });
    return group;
}

FlagGroup FlagGroup::with_fallback(std::string_view name, std::string_view fallback) const {
    FlagGroup group = *this;
    for (Flag& flag : group.flags) {
        if (flag.name == name) flag.fallback = fallback;
    }
    return group;
}

const Flag* Command::find(std::string_view flag) const {
    for (const FlagGroup& group : groups) {
        if (const auto found = std::ranges::find(group.flags, flag, &Flag::name); found != group.flags.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::string Command::usage() const {
    return fmt::format("matchrunner {}{}{}", name, name.empty() || operands.empty() ? "" : " ", operands);
}

}  // namespace assay::runner
