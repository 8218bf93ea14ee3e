#include "players/profile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "support/spelling.hpp"

namespace assay::runner {
namespace {

std::string option_hint(const EngineProfile& profile, std::string_view name) {
    if (profile.options.empty()) return " (it declares none)";
    std::vector<std::string> names(profile.options.size());
    std::ranges::transform(profile.options, names.begin(), &DeclaredOption::name);
    const std::optional<std::string> meant = closest_name(name, names);
    return meant ? fmt::format(" (did you mean \"{}\"?)", *meant) : "";
}

/// What the option takes, if the value is not that.
std::optional<std::string> unmet_demand(const DeclaredOption& option, std::string_view value) {
    using Type = DeclaredOption::Type;
    if (value.find_first_of("\r\n") != std::string_view::npos) return "one line";
    if (option.type == Type::check && !parse_switch(value)) return "true or false";
    if (option.type == Type::spin) {
        const auto number = to_number<std::int64_t>(value);
        if (number && *number >= option.min.value_or(*number) && *number <= option.max.value_or(*number)) return {};
        if (!option.min || !option.max) return "a whole number";
        return fmt::format("a whole number from {} to {}", *option.min, *option.max);
    }
    const auto is_value = [&](std::string_view choice) { return equal_ignoring_case(choice, value); };
    if (option.type == Type::combo && !option.choices.empty() && std::ranges::none_of(option.choices, is_value)) {
        return fmt::format("one of: {}", fmt::join(option.choices, ", "));
    }
    return {};
}

/// The blanks around a "=" on a command line are lost by the time that it turns out to be part of a name.
const DeclaredOption* find_but_for_blanks(const EngineProfile& profile, std::string name) {
    std::erase_if(name, is_blank);
    const auto found = std::ranges::find_if(profile.options, [&name](const DeclaredOption& option) {
        std::string declared = option.name;
        std::erase_if(declared, is_blank);
        return equal_ignoring_case(declared, name);
    });
    return found == profile.options.end() ? nullptr : &*found;
}

EngineOption settled_option(const EngineProfile& profile, const EngineOption& given) {
    EngineOption best = given;
    const std::string_view rest = given.value;
    for (std::size_t equals = rest.find('='); equals != std::string_view::npos; equals = rest.find('=', equals + 1)) {
        const DeclaredOption* so_far = profile.find(best.name);
        if (so_far != nullptr && !unmet_demand(*so_far, best.value)) break;
        if (const auto* longer =
                find_but_for_blanks(profile, fmt::format("{}={}", given.name, rest.substr(0, equals)))) {
            best = {longer->name, std::string(without_blanks(rest.substr(equals + 1))), given.origin};
        }
    }
    return best;
}

}  // namespace

const DeclaredOption* EngineProfile::find(std::string_view option) const {
    const auto found =
        std::ranges::find_if(options, [&](const auto& it) { return equal_ignoring_case(it.name, option); });
    return found == options.end() ? nullptr : &*found;
}

void EngineProfile::declare(DeclaredOption option) {
    constexpr std::size_t most_options = 10'000;
    std::erase_if(options, [&](const DeclaredOption& earlier) { return earlier.name == option.name; });
    if (options.size() < most_options) options.push_back(std::move(option));
}

std::optional<bool> parse_switch(std::string_view value) {
    for (const std::string_view yes : {"true", "1", "on", "yes"}) {
        if (equal_ignoring_case(value, yes)) return true;
    }
    for (const std::string_view no : {"false", "0", "off", "no"}) {
        if (equal_ignoring_case(value, no)) return false;
    }
    return std::nullopt;
}

std::vector<EngineOption> settled_options(const EngineProfile& profile, std::span<const EngineOption> options) {
    std::vector<EngineOption> settled;
    for (const EngineOption& given : options) {
        EngineOption option = settled_option(profile, given);
        std::erase_if(settled,
                      [&](const EngineOption& earlier) { return equal_ignoring_case(earlier.name, option.name); });
        settled.push_back(std::move(option));
    }
    return settled;
}

void pass_over_bad_options(const EngineProfile& profile, std::vector<EngineOption>& options) {
    std::erase_if(options, [&profile](const EngineOption& option) {
        const DeclaredOption* declared = profile.find(option.name);
        return declared == nullptr || unmet_demand(*declared, option.value) ||
               (declared->type == DeclaredOption::Type::button && parse_switch(option.value) == false);
    });
}

void check_options(const EngineProfile& profile, std::string_view label, std::span<const EngineOption> options) {
    for (const EngineOption& option : options) {
        const std::string given =
            fmt::format("{}{}{}={}", option.origin, option.origin.empty() ? "" : " ", option.name, option.value);
        const DeclaredOption* declared = profile.find(option.name);
        if (declared == nullptr) {
            throw std::invalid_argument(fmt::format("{}: {} has no option \"{}\"{}", given, label, option.name,
                                                    option_hint(profile, option.name)));
        }
        if (const auto demand = unmet_demand(*declared, option.value)) {
            throw std::invalid_argument(
                fmt::format("{}: option \"{}\" of {} takes {}", given, declared->name, label, *demand));
        }
    }
}

}  // namespace assay::runner
