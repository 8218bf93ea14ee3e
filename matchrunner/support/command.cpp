#include "support/command.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace assay::runner {
namespace {

std::string flag_help(const Flag& flag) {
    constexpr std::size_t column = 30;
    const std::string form = fmt::format("  --{}{}{}{}", flag.name, flag.value.empty() ? "" : " ", flag.value,
                                         flag.arity == Flag::Arity::list ? "..." : "");
    const std::string gap =
        form.size() + 2 > column ? '\n' + std::string(column, ' ') : std::string(column - form.size(), ' ');
    return fmt::format("{}{}{}{}\n", form, gap, flag.help,
                       flag.fallback.empty() ? "" : fmt::format(" (default: {})", flag.fallback));
}

}  // namespace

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
    return fmt::format("{} {}{}{}", program, name, name.empty() || operands.empty() ? "" : " ", operands);
}

std::string Command::help(std::string_view notes) const {
    std::string text = fmt::format("Usage: {} [options]\n{}.\n{}", usage(), summary, notes);
    for (const FlagGroup& group : groups) {
        text += fmt::format("\n{}:\n", group.title);
        for (const Flag& flag : group.flags) text += flag_help(flag);
    }
    return text;
}

std::string commands_help(std::span<const Command> commands) {
    std::string text = "Commands:\n";
    for (const Command& command : commands) {
        if (command.name.empty()) continue;
        text += fmt::format("  {:<28}{}\n", fmt::format("{} {}", command.name, command.operands), command.summary);
    }
    return text;
}

}  // namespace assay::runner
