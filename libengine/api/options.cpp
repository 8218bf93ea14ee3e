#include "api/options.hpp"

#include <algorithm>
#include <stdexcept>

#include "api/text.hpp"
#include "notation/words.hpp"

namespace assay {
namespace {

bool is_named(const Option& option, std::string_view name) {
    Words ours(option.name);
    Words theirs(name);
    while (!ours.empty()) {
        if (!equal_ignoring_case(ours.next(), theirs.next())) return false;
    }
    return theirs.empty();
}

std::string matching_choice(const Option& option, std::string_view value) {
    std::string listed;
    for (const std::string& choice : option.choices) {
        if (equal_ignoring_case(choice, value)) return choice;
        listed.append(listed.empty() ? "" : " or ").append(choice);
    }
    throw std::invalid_argument(option.name + " must be " + listed + ", not " + in_quotes(value));
}

std::string checked_value(const Option& option, std::string_view value) {
    switch (option.kind) {
        case Option::Kind::check: return to_boolean(option.name, value) ? "true" : "false";
        case Option::Kind::spin: return std::to_string(to_integer(option.name, value, option.min, option.max));
        case Option::Kind::combo: return matching_choice(option, value);
        case Option::Kind::button: return "";
        default: return value == "<empty>" ? "" : std::string(value);
    }
}

}  // namespace

void Options::add_check(std::string name, bool value, std::string help, std::function<void(bool)> apply) {
    options_.push_back({std::move(name), std::move(help), Option::Kind::check, value ? "true" : "false"});
    options_.back().apply = [apply = std::move(apply)](const std::string& text) { apply(text == "true"); };
}

void Options::add_spin(std::string name, int value, int min, int max, std::string help,
                       std::function<void(int)> apply) {
    options_.push_back({std::move(name), std::move(help), Option::Kind::spin, std::to_string(value), min, max});
    options_.back().apply = [apply = std::move(apply)](const std::string& text) { apply(std::stoi(text)); };
}

void Options::add_combo(std::string name, std::string value, std::vector<std::string> choices, std::string help,
                        std::function<void(const std::string&)> apply) {
    options_.push_back({std::move(name), std::move(help), Option::Kind::combo, std::move(value), 0, 0,
                        std::move(choices), std::move(apply)});
}

void Options::add_path(std::string name, Option::Kind kind, std::string help,
                       std::function<void(const std::string&)> apply) {
    options_.push_back({std::move(name), std::move(help), kind, "", 0, 0, {}, std::move(apply)});
}

void Options::add_button(std::string name, std::string help, std::function<void()> press) {
    options_.push_back({std::move(name), std::move(help), Option::Kind::button, ""});
    options_.back().apply = [press = std::move(press)](const std::string& /*value*/) { press(); };
}

bool Options::is_button(std::string_view name) const {
    return std::ranges::any_of(
        options_, [&](const Option& each) { return each.kind == Option::Kind::button && is_named(each, name); });
}

void Options::set(std::string_view name, std::string_view value) {
    const auto option = std::ranges::find_if(options_, [&](const Option& each) { return is_named(each, name); });
    if (option == options_.end()) throw std::invalid_argument("there is no option " + in_quotes(name));
    std::string checked = checked_value(*option, value);
    option->apply(checked);
    option->value = std::move(checked);
}

}  // namespace assay
