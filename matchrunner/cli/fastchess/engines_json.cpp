#include "cli/fastchess/engines_json.hpp"

#include <fmt/format.h>

#include "cli/json_file.hpp"
#include "support/small_file.hpp"

namespace assay::runner::fastchess {
namespace {

std::vector<Setting> settings_of(const Document& engine, const std::string& file) {
    std::vector<Setting> settings;
    const auto add = [&](const std::string& key, const Document& value) {
        std::string text = value.is_null() ? "" : scalar_text(value, key);
        if (!text.empty()) settings.push_back({file + ':', key, std::move(text)});
    };
    constexpr std::array<std::pair<const char*, const char*>, 8> keys{{{"name", "name"},
                                                                       {"command", "cmd"},
                                                                       {"workingDirectory", "dir"},
                                                                       {"protocol", "proto"},
                                                                       {"stderrFile", "stderr"},
                                                                       {"restart", "restart"},
                                                                       {"whitepov", "whitepov"},
                                                                       {"ponder", "ponder"}}};
    for (const auto& [member, key] : keys) add(key, engine.value(member, Document()));
    for (const Document& line : engine.value("initStrings", Document::array())) add("initstr", line);
    for (const Document& option : engine.value("options", Document::array())) {
        // The GUI saves every option that the engine declares, whether or not it was changed.
        const Document value = option.value("value", Document());
        if (value != option.value("default", Document()))
            add("option." + scalar_text(option.at("name"), "an option's name"), value);
    }
    if (engine.value("validateClaims", Document(true)) == false) add("trust", true);
    if (engine.value("timeoutScaleFactor", Document(1)) != 1) add("tscale", engine.at("timeoutScaleFactor"));
    return settings;
}

}  // namespace

std::vector<Setting> configured_engine(const Setting& conf) {
    std::filesystem::path path = "engines.json";
    if (!std::filesystem::exists(path)) path = with_home("~/.config/cutechess/engines.json");
    if (!std::filesystem::exists(path)) throw conf.refusal("there is no engines.json here, nor in ~/.config/cutechess");
    const std::string text = read_small_file(path);
    try {
        const Document engines = parse_document(text);
        if (!engines.is_array()) throw std::runtime_error("it must hold a list of engines");
        for (const Document& engine : engines) {
            if (engine.is_object() && engine.value("name", Document()) == conf.value)
                return settings_of(engine, path.string());
        }
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
    }
    throw conf.refusal(path.string() + " has no engine of that name");
}

}  // namespace assay::runner::fastchess
