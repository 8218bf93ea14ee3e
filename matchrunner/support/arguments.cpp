#include "support/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <cmath>

#include "notation/numbers.hpp"
#include "support/spelling.hpp"
#include "support/text.hpp"

namespace assay::runner {
namespace {

namespace po = boost::program_options;

po::options_description described_flags(const Command& command) {
    po::options_description description;
    for (const FlagGroup& group : command.groups) {
        for (const Flag& flag : group.flags) {
            const std::string name(flag.name);
            if (flag.value.empty()) {
                description.add_options()(name.c_str(), "");
                continue;
            }
            auto* const value = po::value<std::vector<std::string>>();
            description.add_options()(name.c_str(), flag.arity == Flag::Arity::list ? value->multitoken() : value);
        }
    }
    return description;
}

std::runtime_error unknown_flag(const Command& command, std::string_view word) {
    word = word.substr(0, word.find('='));
    const std::string_view name = word.substr(std::min(word.find_first_not_of('-'), word.size()));
    std::vector<std::string> names;
    for (const FlagGroup& group : command.groups) {
        for (const Flag& flag : group.flags) names.emplace_back(flag.name);
    }
    // What the protocols call the limits.
    for (const auto& [usual, own] : {std::pair("nodes", "sn"), {"depth", "sd"}, {"movetime", "st"}}) {
        if (name == usual && command.find(own) != nullptr) {
            return std::runtime_error(fmt::format("unknown flag {} (did you mean --{}?)", word, own));
        }
    }
    const auto longer = std::ranges::find_if(names, [name](const std::string& full) { return full.starts_with(name); });
    const std::optional<std::string> meant = longer != names.end() ? *longer : closest_name(name, names);
    return std::runtime_error(
        fmt::format("unknown flag {} ({})", word, meant ? fmt::format("did you mean --{}?", *meant) : "see --help"));
}

std::vector<po::option> read_options(const Command& command, const std::vector<std::string>& words) {
    namespace style = po::command_line_style;
    const po::options_description description = described_flags(command);
    try {
        // With no short options, "-5" is a value.
        return po::command_line_parser(words)
            .options(description)
            .style(style::allow_long | style::long_allow_adjacent | style::long_allow_next)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        throw unknown_flag(command, error.get_option_name());
    }
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    const std::optional<double> value = to_number<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return to_number<std::int64_t>(text);
}

std::vector<std::string> shell_words(const std::string& text) {
    return boost::program_options::split_unix(text);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    boost::split(parts, text, [separator](char letter) { return letter == separator; });
    return parts;
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) : command_(&command) {
    const auto end_of_flags = std::ranges::find(words, "--");
    for (const po::option& option : read_options(command, {words.begin(), end_of_flags})) {
        if (has(option.string_key)) repeated_.push_back(option.string_key);
        std::vector<std::string>& values = option.string_key.empty() ? operands_ : values_[option.string_key];
        values.insert(values.end(), option.value.begin(), option.value.end());
        if (option.string_key.empty()) continue;
        if (option.value.empty()) typed_.push_back({option.string_key, ""});
        for (const std::string& value : option.value) typed_.push_back({option.string_key, value});
    }
    check_values();
    for (const std::string& operand : operands_) {
        if (operand.size() > 1 && operand.starts_with('-')) throw unknown_flag(command, operand);
    }
    if (end_of_flags != words.end()) operands_.insert(operands_.end(), end_of_flags + 1, words.end());
    check_operands();
}

Arguments Arguments::with_flags(const std::vector<Setting>& settings) const {
    Arguments changed = *this;
    changed.values_.clear();
    changed.origins_.clear();
    for (const Setting& setting : settings) {
        std::vector<std::string>& values = changed.values_[setting.flag];
        if (!setting.value.empty()) values.push_back(setting.value);
        changed.origins_[setting.flag] = setting.origin;
    }
    changed.check_values();
    return changed;
}

bool Arguments::was_typed(std::string_view flag) const {
    return std::ranges::count(typed_, flag, &Setting::flag) > 0;
}

void Arguments::check_values() const {
    for (const auto& [name, values] : values_) {
        const Flag& flag = *command_->find(name);
        for (const std::string& value : values) {
            if (value.empty() || value.starts_with("--")) {
                throw std::runtime_error(fmt::format("--{} needs a value: {}", name, flag.value));
            }
        }
        const std::vector<std::string> choices = split(flag.value, '|');
        if (choices.size() > 1 && std::ranges::count(choices, text(name)) == 0) {
            throw refusal(name, fmt::format("must be one of {}", fmt::join(choices, ", ")));
        }
    }
}

void Arguments::check_operands() const {
    if (operands_.size() > command_->max_operands) {
        throw std::runtime_error(fmt::format("unexpected \"{}\" (usage: {} [options])",
                                             operands_[command_->max_operands], command_->usage()));
    }
    if (operands_.size() >= command_->min_operands) return;
    for (const auto& [name, values] : values_) {
        if (values.size() > 1 && command_->find(name)->arity == Flag::Arity::list) {
            throw std::runtime_error(
                fmt::format("--{} takes every word after it: give {} first", name, command_->operands));
        }
    }
    throw std::runtime_error(fmt::format("too few arguments (usage: {} [options]; see --help)", command_->usage()));
}

std::string Arguments::text(std::string_view flag) const {
    if (const auto given = values_.find(flag); given != values_.end() && !given->second.empty()) {
        return given->second.back();
    }
    const Flag* const declared = command_->find(flag);
    return std::string(declared ? declared->fallback : "");
}

std::string Arguments::required(std::string_view flag) const {
    std::string value = text(flag);
    if (value.empty()) throw std::runtime_error(fmt::format("--{} is required", flag));
    return value;
}

std::vector<std::string> Arguments::list(std::string_view flag) const {
    if (const auto given = values_.find(flag); given != values_.end()) return given->second;
    const std::string fallback = text(flag);
    return fallback.empty() ? std::vector<std::string>{} : split(fallback, ' ');
}

std::int64_t Arguments::integer(std::string_view flag, std::int64_t min, std::int64_t max) const {
    const std::optional<std::int64_t> value = parse_integer(text(flag));
    if (!value || *value < min || *value > max) {
        throw refusal(flag, fmt::format("must be a whole number from {} to {}", min, max));
    }
    return *value;
}

int Arguments::small_integer(std::string_view flag, int min, int max) const {
    return static_cast<int>(integer(flag, min, max));
}

std::pair<int, int> Arguments::range(std::string_view flag, int max) const {
    const std::vector<std::string> ends = split(text(flag), '-');
    const std::int64_t least = parse_integer(ends.front()).value_or(-1);
    const std::int64_t most = parse_integer(ends.back()).value_or(-1);
    if (ends.size() > 2 || least < 0 || least > most || most > max) {
        throw refusal(flag, fmt::format("must be a whole number from 0 to {}, or a range of them, MIN-MAX", max));
    }
    return {static_cast<int>(least), static_cast<int>(most)};
}

double Arguments::number(std::string_view flag, double min, double max) const {
    const std::optional<double> value = parse_number(text(flag));
    if (!value || *value < min || *value > max) {
        throw refusal(flag, fmt::format("must be a number from {} to {}", decimal(min), decimal(max)));
    }
    return *value;
}

std::runtime_error Arguments::refusal(std::string_view flag, std::string_view why) const {
    const std::string value = text(flag);
    const auto origin = origins_.find(flag);
    const std::string place = origin == origins_.end() || origin->second.empty() ? "" : origin->second + ": ";
    return std::runtime_error(fmt::format("{}--{}{}{}: {}", place, flag, value.empty() ? "" : " ", value, why));
}

}  // namespace assay::runner
