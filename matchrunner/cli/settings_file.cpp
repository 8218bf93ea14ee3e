#include "cli/settings_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "cli/command_line.hpp"
#include "journal/own_files.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "platform/system.hpp"
#include "support/small_file.hpp"
#include "support/spelling.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

void check_setting(const IniEntry& entry, const std::vector<std::string>& keys) {
    // Both take effect before the file is read.
    if (entry.key == "mpi" || entry.key == "no-config") {
        throw std::runtime_error(fmt::format("{}: --{} works only on the command line", entry.place, entry.key));
    }
    if (std::ranges::count(keys, entry.key) > 0) return;
    const auto meant =
        closest_name(entry.key.substr(std::min(entry.key.find_first_not_of('-'), entry.key.size())), keys);
    throw std::runtime_error(fmt::format(R"({}: no command takes "{}"{})", entry.place, excerpt(entry.key),
                                         meant ? fmt::format(R"( (did you mean "{}"?))", *meant) : ""));
}

bool is_switched_on(const IniEntry& entry) {
    const auto is_value = [&entry](std::string_view word) { return equal_ignoring_case(entry.value, word); };
    if (std::ranges::any_of(std::array{"true", "yes", "on", "1"}, is_value)) return true;
    if (std::ranges::any_of(std::array{"false", "no", "off", "0"}, is_value)) return false;
    throw std::runtime_error(fmt::format("{}: {} must be true or false", entry.place, entry.key));
}

}  // namespace

std::optional<fs::path> top_of_working_tree() {
    std::error_code unreachable;
    for (fs::path folder = fs::current_path(unreachable); !folder.empty(); folder = folder.parent_path()) {
        if (fs::exists(folder / ".git", unreachable)) return folder;
        if (folder == folder.root_path()) break;
    }
    return std::nullopt;
}

std::optional<fs::path> find_settings_file() {
    std::error_code unreachable;
    if (fs::exists(settings_file_name, unreachable)) return settings_file_name;
    const std::optional<fs::path> top = top_of_working_tree();
    if (top && fs::exists(*top / settings_file_name, unreachable)) return *top / settings_file_name;
    return std::nullopt;
}

std::vector<IniSection> read_settings_file(const fs::path& path) {
    std::vector<std::string> keys;
    for (const Command& command : command_table()) {
        for (const FlagGroup& group : command.groups) {
            for (const Flag& flag : group.flags) keys.emplace_back(flag.name);
        }
    }
    std::vector<IniSection> sections = parse_ini(read_small_file(path), path.string());
    for (const IniSection& section : sections) {
        for (const IniEntry& entry : section.entries) check_setting(entry, keys);
    }
    return sections;
}

std::vector<Setting> settings_from(const IniEntry& entry, const Flag& flag, const fs::path& folder) {
    if (entry.value.empty() || (flag.value.empty() && !is_switched_on(entry))) return {};
    const auto located = [&folder](const std::string& path) { return (folder / with_home(path)).string(); };
    std::vector<std::string> values{flag.value.empty() ? "" : entry.value};
    if (flag.value == "FILE" || flag.value == "DIR" ||
        (flag.name == "try" && entry.value.find('=') == std::string::npos)) {
        values = {located(entry.value)};
    } else if (flag.name == "syzygy") {
        std::vector<std::string> folders = split(entry.value, platform::list_separator);
        std::erase(folders, "");
        std::ranges::transform(folders, folders.begin(), located);
        values = {fmt::format("{}", fmt::join(folders, std::string(1, platform::list_separator)))};
    } else if (flag.arity == Flag::Arity::list) {
        values.clear();
        for (Words words(entry.value); !words.empty();) values.emplace_back(words.next());
    }
    std::vector<Setting> settings;
    settings.reserve(values.size());
    for (std::string& value : values) settings.push_back({entry.key, std::move(value), entry.place});
    return settings;
}

}  // namespace assay::runner
