#include "cli/json_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "support/spelling.hpp"

namespace assay::runner {

Document parse_document(const std::string& text) {
    constexpr int deepest_nesting = 8;
    std::vector<std::set<std::string>> keys;
    const auto check = [&keys](int depth, Document::parse_event_t event, const Document& value) {
        if (depth > deepest_nesting) throw std::runtime_error("it is nested too deeply");
        if (event == Document::parse_event_t::object_start) keys.emplace_back();
        if (event == Document::parse_event_t::object_end) keys.pop_back();
        if (event == Document::parse_event_t::key && !keys.back().insert(value.get<std::string>()).second) {
            throw std::runtime_error(value.dump() + " is given twice");
        }
        return true;
    };
    try {
        return Document::parse(text, check, true, true);
    } catch (const Document::exception& error) {
        const std::string_view message = error.what();
        throw std::runtime_error(fmt::format("not valid JSON: {}", message.substr(message.find("] ") + 2)));
    }
}

std::string scalar_text(const Document& value, std::string_view what) {
    if (value.is_structured() || value.is_null()) {
        throw std::runtime_error(fmt::format("{} must be text, a number, true or false", what));
    }
    const double number = value.is_number_float() ? value.get<double>() : 0.5;
    if (number == std::trunc(number)) return fmt::format("{:.0f}", number);
    std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    if (text.find_first_of(std::string_view("\n\r\0", 3)) != std::string::npos) {
        throw std::runtime_error(fmt::format("{} must be one line", what));
    }
    return text;
}

std::vector<EngineOption> option_list(const Document& value, const std::string& origin) {
    if (!value.is_object()) throw std::runtime_error(R"("options" must be an object, such as {"Hash": 16})");
    std::vector<EngineOption> options;
    for (const auto& option : value.items()) {
        options.push_back({option.key(), scalar_text(option.value(), "option " + option.key()), origin});
    }
    return options;
}

void check_key(const std::string& key, std::span<const std::string> known) {
    if (std::ranges::count(known, key) == 0) {
        const std::optional<std::string> meant = closest_name(key, known);
        throw std::runtime_error(fmt::format("unknown key \"{}\" ({})", key,
                                             meant ? fmt::format("did you mean \"{}\"?", *meant)
                                                   : fmt::format("the keys are {}", fmt::join(known, ", "))));
    }
}

}  // namespace assay::runner
