#include "cli/engine_file.hpp"

#include <fmt/format.h>

#include "cli/flags.hpp"
#include "cli/json_file.hpp"
#include "cli/read_limits.hpp"
#include "notation/text.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

std::vector<std::string> text_list(const Document& value, std::string_view key) {
    if (!value.is_array()) throw std::runtime_error(fmt::format(R"("{}" must be a list, such as ["one", "two"])", key));
    std::vector<std::string> list;
    for (const Document& element : value) list.push_back(scalar_text(element, fmt::format("each of \"{}\"", key)));
    return list;
}

Protocol protocol_named(const std::string& name) {
    if (equal_ignoring_case(name, "auto")) return Protocol::automatic;
    if (equal_ignoring_case(name, "uci")) return Protocol::uci;
    if (equal_ignoring_case(name, "xboard")) return Protocol::xboard;
    throw std::runtime_error(fmt::format(R"("protocol" must be auto, uci or xboard, not "{}")", name));
}

bool is_whites_view(const std::string& view) {
    if (equal_ignoring_case(view, "white")) return true;
    if (equal_ignoring_case(view, "mover")) return false;
    throw std::runtime_error(fmt::format(R"("scores" must be mover or white, not "{}")", view));
}

/// Read as the flag of that name is.
Limits own_limit(const std::string& key, const std::string& text) {
    const Command limits{"", "", 0, 0, "", {limit_flags()}};
    return read_limits(Arguments(limits, {"--" + key, text}));
}

void read_member(const std::string& key, const Document& value, const std::filesystem::path& path, EngineSpec& spec) {
    static const std::vector<std::string> known{"command", "args",   "dir", "name", "protocol", "options",
                                                "init",    "scores", "sd",  "st",   "sn",       "tc"};
    check_key(key, known);
    if (value.is_null()) return;
    const auto text = [&] { return scalar_text(value, '"' + key + '"'); };
    if (key == "sd" || key == "st" || key == "sn" || key == "tc") {
        if (spec.own_limits) throw std::runtime_error("it has two kinds of limit: give one");
        spec.own_limits = own_limit(key, text());
    }
    if (key == "command") spec.command = text();
    if (key == "args") spec.args = text_list(value, key);
    if (key == "dir" && !text().empty())
        spec.dir = std::filesystem::absolute(path.parent_path() / with_home(text())).string();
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
