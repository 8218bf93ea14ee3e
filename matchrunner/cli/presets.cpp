#include "cli/presets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <set>

#include "cli/settings_file.hpp"
#include "report/console.hpp"

namespace assay::runner {
namespace {

/// The clocks and the bounds are in presets of their own, so that any clock goes with any bounds.
constexpr const char* built_in_presets = R"(
[gain]
sprt = true
model = normalized
elo0 = 0
elo1 = 5
resign = 3:400
draw = 40:8:10
pool = unbalanced
max-plies = 0
[stc]
preset = gain
tc = 8+0.08
hash = 16
[ltc]
preset = gain
tc = 40+0.4
hash = 64
[simplify]
preset = stc
elo0 = -5
elo1 = 0
)";

using Settings = std::vector<Setting>;

/// "sd", "st", "sn" or "tc" for a limit, whether of both sides or of one. Otherwise empty.
std::string_view kind_of_limit(std::string_view flag) {
    const std::string_view kind = flag.substr(0, flag.find('-'));
    return kind == "sd" || kind == "st" || kind == "sn" || kind == "tc" ? kind : "";
}

bool is_limit(const Setting& setting) {
    return !kind_of_limit(setting.flag).empty();
}

/// Whether a flag takes the place of one that was set beneath it.
bool replaces(std::string_view flag, const Setting& old) {
    const std::string_view beneath = old.flag;
    if (flag == beneath) return !flag.ends_with("option");  // Those add up, and the last of a name counts.
    const std::string_view kind = kind_of_limit(flag);
    const std::string_view kind_beneath = kind_of_limit(beneath);
    if (!kind.empty() && !kind_beneath.empty()) return kind != kind_beneath || flag == kind;
    const auto are = [&](std::string_view one, std::string_view other) {
        return (flag == one && beneath == other) || (flag == other && beneath == one);
    };
    if (flag == "chess960") return beneath == "pool" && old.value != "dfrc";
    return are("pgn", "pool") || are("games", "positions") || are("no-bench", "pass-same-bench") ||
           are("odds", "st-candidate") || are("odds", "sn-candidate") || are("odds", "tc-candidate");
}

void lay_over(Settings& settings, const Settings& layer) {
    std::erase_if(settings, [&layer](const Setting& old) {
        return std::ranges::any_of(layer, [&old](const Setting& setting) { return replaces(setting.flag, old); });
    });
    settings.insert(settings.end(), layer.begin(), layer.end());
}

/// The built-in presets and the file's, for one command line.
class Presets {
public:
    explicit Presets(const Arguments& arguments)
        : arguments_(arguments),
          file_(arguments.was_typed("no-config") ? std::nullopt : find_settings_file()),
          sections_(parse_ini(built_in_presets, "the built-in presets")) {
        if (file_) std::ranges::move(read_settings_file(*file_), std::back_inserter(sections_));
    }

    [[nodiscard]] const std::optional<std::filesystem::path>& file() const { return file_; }

    /// Those of the command line, or else of the top of the file.
    [[nodiscard]] Lines chosen() const {
        return arguments_.was_typed("preset") ? arguments_.list("preset") : values_in("", "preset");
    }

    /// The top of the file; over it what the presets build on, so that no named one is undone; and then those.
    [[nodiscard]] Settings settings_of(Lines names) const {
        for (std::string& name : names) name = checked(name);
        Lines order{""};
        std::set<std::string> seen;
        for (const std::string& name : names) add_bases(name, order, seen);
        order.insert(order.end(), names.begin(), names.end());
        Settings settings;
        for (const std::string& name : order) apply(name, settings);
        return settings;
    }

    /// The limits that a preset sets, by itself or through those that it builds on.
    [[nodiscard]] Settings limits_of(const std::string& name) const {
        Lines order;
        std::set<std::string> seen;
        add_bases(checked(name), order, seen);
        order.push_back(checked(name));
        Settings settings;
        for (const std::string& part : order) apply(part, settings);
        std::erase_if(settings, std::not_fn(is_limit));
        return settings;
    }

    [[nodiscard]] Lines values_in(const std::string& name, std::string_view key) const {
        Lines values;
        for (const IniSection& section : sections_) {
            for (const IniEntry& entry : section.entries) {
                if (section.name != name || entry.key != key) continue;
                entry.value.empty() ? values.clear() : values.push_back(entry.value);
            }
        }
        return values;
    }

    [[nodiscard]] std::string checked(const std::string& typed) const {
        std::string name = boost::to_lower_copy(typed);
        std::set<std::string> names;
        for (const IniSection& section : sections_) names.insert(section.name);
        names.erase("");
        if (names.contains(name)) return name;
        throw std::runtime_error(fmt::format(R"(there is no preset "{}", only {})", typed, fmt::join(names, ", ")));
    }

private:
    void add_bases(const std::string& name, Lines& order, std::set<std::string>& seen) const {
        for (const std::string& given : values_in(name, "preset")) {
            const std::string base = checked(given);
            if (!seen.insert(base).second) continue;
            add_bases(base, order, seen);
            order.push_back(base);
        }
    }

    void apply(const std::string& name, Settings& settings) const {
        for (const IniSection& section : sections_) {
            if (section.name != name) continue;
            Settings layer;
            for (const IniEntry& entry : section.entries) {
                const Flag* const flag = arguments_.command().find(entry.key);
                if (flag == nullptr || entry.key == "preset") continue;
                const Settings more = settings_from(entry, *flag, file_.value_or("").parent_path());
                layer.insert(layer.end(), more.begin(), more.end());
                if (!more.empty()) continue;
                for (Settings* earlier : {&settings, &layer}) {
                    std::erase_if(*earlier, [&entry](const Setting& old) { return old.flag == entry.key; });
                }
            }
            lay_over(settings, layer);
        }
    }

    const Arguments& arguments_;
    std::optional<std::filesystem::path> file_;
    std::vector<IniSection> sections_;
};

}  // namespace

FlagGroup preset_flags() {
    return {"Presets",
            {{"preset", "NAME", "stc, ltc, simplify, or a section of matchrunner.ini; may be repeated", "",
              Flag::Arity::repeated},
             {"no-config", "", "Do not read matchrunner.ini"}}};
}

Arguments with_presets(const Arguments& typed) {
    if (!typed.offers("preset")) return typed;
    const Presets presets(typed);
    if (presets.file()) Console().note("settings from " + presets.file()->string());
    Settings settings = presets.settings_of(presets.chosen());
    lay_over(settings, typed.typed());
    return typed.with_flags(settings);
}

std::vector<NextArguments> chained_arguments(const Arguments& first) {
    if (!first.has("then")) return {};
    const Presets presets(first);
    Lines chosen = presets.chosen();
    Lines names = first.list("then");
    for (std::string& name : names) name = presets.checked(name);
    std::vector<NextArguments> chain;
    Settings limits;
    for (std::size_t link = 0; link < names.size(); ++link) {
        const std::string name = names[link];
        chosen.push_back(name);
        Settings settings = presets.settings_of(chosen);
        lay_over(settings, first.typed());
        if (Settings own = presets.limits_of(name); !own.empty()) limits = std::move(own);
        if (!limits.empty()) std::erase_if(settings, is_limit);
        lay_over(settings, limits);
        chain.push_back({name, first.with_flags(settings)});
        for (const std::string& later : presets.values_in(name, "then")) {
            if (std::ranges::count(names, presets.checked(later)) == 0) names.push_back(presets.checked(later));
        }
    }
    return chain;
}

}  // namespace assay::runner
