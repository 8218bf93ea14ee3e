#include "cli/fastchess/clause.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "notation/text.hpp"
#include "support/arguments.hpp"
#include "support/spelling.hpp"

namespace assay::runner::fastchess {

std::runtime_error Setting::refusal(std::string_view why) const {
    return std::runtime_error(fmt::format("{} {}{}{}: {}", flag, key, key.empty() || is_bare ? "" : "=", value, why));
}

std::int64_t Setting::integer(std::int64_t min, std::int64_t max) const {
    const std::optional<std::int64_t> found = parse_integer(value);
    if (!found || *found < min || *found > max)
        throw refusal(fmt::format("must be a whole number from {} to {}", min, max));
    return *found;
}

double Setting::number(double min, double max) const {
    const std::optional<double> found = parse_number(value);
    if (!found || *found < min || *found > max) throw refusal(fmt::format("must be a number from {} to {}", min, max));
    return *found;
}

bool Setting::truth() const {
    return is_bare || choice({"true", "false"}) == 0;
}

std::size_t Setting::choice(std::initializer_list<std::string_view> choices) const {
    const auto* found =
        std::ranges::find_if(choices, [this](std::string_view choice) { return equal_ignoring_case(choice, value); });
    if (found == choices.end()) throw refusal(fmt::format("must be one of {}", fmt::join(choices, ", ")));
    return static_cast<std::size_t>(found - choices.begin());
}

const std::string& Setting::text() const {
    if (value.empty()) throw refusal("needs a value");
    return value;
}

bool Clause::alone() const {
    if (!words.empty()) throw std::runtime_error(fmt::format("{} {}: the flag takes no value", flag, words[0]));
    return true;
}

Setting Clause::only() const {
    if (words.size() != 1) throw std::runtime_error(fmt::format("{} takes one value, and has {}", flag, words.size()));
    return {flag, "", words[0]};
}

std::vector<Setting> Clause::settings(const std::vector<std::string>& keys) const {
    std::vector<Setting> all;
    for (const std::string& word : words) {
        const std::size_t equals = word.find('=');
        const bool is_bare = equals == std::string::npos;
        const Setting& setting =
            all.emplace_back(Setting{flag, word.substr(0, equals), is_bare ? "" : word.substr(equals + 1), is_bare});
        const auto fits = [&setting](const std::string& key) {
            return key.ends_with('.') ? setting.key.starts_with(key) : setting.key == key;
        };
        if (std::ranges::any_of(keys, fits)) continue;
        const std::optional<std::string> meant = closest_name(setting.key, keys);
        throw setting.refusal(meant ? fmt::format(R"(no such key (did you mean "{}"?))", *meant)
                                    : fmt::format("no such key: it takes {}", fmt::join(keys, ", ")));
    }
    return all;
}

std::vector<Clause> clauses_of(const std::vector<std::string>& words) {
    std::vector<Clause> clauses;
    for (const std::string& word : words) {
        const std::size_t dashes = std::min(word.find_first_not_of('-'), word.size());
        if (dashes > 0 && dashes < word.size() && is_letter(word[dashes]) && word.find(' ') == std::string::npos) {
            clauses.push_back({word, {}});
        } else if (clauses.empty()) {
            throw std::runtime_error(
                fmt::format(R"("{}" follows no flag: with -engine, an engine is given as cmd=PATH)", word));
        } else {
            clauses.back().words.push_back(word);
        }
    }
    return clauses;
}

}  // namespace assay::runner::fastchess
