#include "cli/engine_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "support/small_file.hpp"
#include "support/spelling.hpp"
#include "support/words.hpp"

namespace assay::runner {
namespace {

/// Options are sent in the order that they were written.
using Document = nlohmann::ordered_json;

constexpr int deepest_nesting = 8;

Document parse_document(const std::string& text) {
    std::vector<std::set<std::string>> keys;
    const auto check = [&keys](int depth, Document::parse_event_t event, const Document& value) {
        if (depth > deepest_nesting) throw std::runtime_error("it is nested too deeply to describe an engine");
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

/// A number or a switch is as good as its text.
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

std::vector<std::string> text_list(const Document& value, std::string_view key) {
    if (!value.is_array()) throw std::runtime_error(fmt::format(R"("{}" must be a list, such as ["one", "two"])", key));
    std::vector<std::string> list;
    for (const Document& element : value) list.push_back(scalar_text(element, fmt::format("each of \"{}\"", key)));
    return list;
}

std::vector<EngineOption> option_list(const Document& value, const std::string& origin) {
    if (!value.is_object()) throw std::runtime_error(R"("options" must be an object, such as {"Hash": 16})");
    std::vector<EngineOption> options;
    for (const auto& option : value.items()) {
        options.push_back({option.key(), scalar_text(option.value(), "option " + option.key()), origin});
    }
    return options;
}

Protocol protocol_named(const std::string& name) {
    if (equal_in_any_case(name, "auto")) return Protocol::automatic;
    if (equal_in_any_case(name, "uci")) return Protocol::uci;
    if (equal_in_any_case(name, "xboard")) return Protocol::xboard;
    throw std::runtime_error(fmt::format(R"("protocol" must be auto, uci or xboard, not "{}")", name));
}

bool is_whites_view(const std::string& view) {
    if (equal_in_any_case(view, "white")) return true;
    if (equal_in_any_case(view, "mover")) return false;
    throw std::runtime_error(fmt::format(R"("scores" must be mover or white, not "{}")", view));
}

void read_member(const std::string& key, const Document& value, const std::filesystem::path& path, EngineSpec& spec) {
    static const std::vector<std::string> known{"command",  "args",    "dir",  "name",
                                                "protocol", "options", "init", "scores"};
    if (std::ranges::count(known, key) == 0) {
        const std::optional<std::string> meant = closest_name(key, known);
        throw std::runtime_error(fmt::format("unknown key \"{}\" ({})", key,
                                             meant ? fmt::format("did you mean \"{}\"?", *meant)
                                                   : fmt::format("the keys are {}", fmt::join(known, ", "))));
    }
    if (value.is_null()) return;
    const auto text = [&] { return scalar_text(value, '"' + key + '"'); };
    if (key == "command") spec.command = text();
    if (key == "args") spec.args = text_list(value, key);
    if (key == "dir" && !text().empty()) spec.dir = std::filesystem::absolute(path.parent_path() / with_home(text()));
    if (key == "name") spec.name = text();
    if (key == "protocol") spec.protocol = protocol_named(text());
    if (key == "scores") spec.white_scores = is_whites_view(text());
    if (key == "options") spec.options = option_list(value, path.string() + ": option");
    if (key == "init") spec.init = value.is_string() ? std::vector{text()} : text_list(value, key);
}

}  // namespace

EngineSpec read_engine_file(const std::filesystem::path& path) {
    const std::string text = read_small_file(path);
    try {
        const Document document = parse_document(text);
        if (!document.is_object())
            throw std::runtime_error(R"(it must hold one object, such as {"command": "./engine"})");
        EngineSpec spec;
        for (const auto& member : document.items()) read_member(member.key(), member.value(), path, spec);
        if (spec.command.empty()) throw std::runtime_error("it has no \"command\"");
        if (!spec.dir.empty() && !std::filesystem::is_directory(spec.dir)) {
            throw std::runtime_error(fmt::format("\"dir\": {} is not a folder", spec.dir));
        }
        return spec;
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

}  // namespace assay::runner
