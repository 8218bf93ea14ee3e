#include "cli/read_engine.hpp"

#include <fmt/format.h>

#include <set>

#include "cli/engine_file.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

constexpr int most_hash_mb = 1 << 25;
constexpr int most_engine_threads = 1024;

EngineSpec locate_engine(const std::string& operand) {
    const fs::path path = operand;
    if (!equal_ignoring_case(path.extension().string(), ".json")) {
        EngineSpec spec;
        spec.command = find_program(operand, {fs::path()});
        return spec;
    }
    EngineSpec spec = read_engine_file(path);
    try {
        std::vector<fs::path> homes{path.parent_path(), fs::path()};
        if (!spec.dir.empty()) homes.insert(homes.begin(), spec.dir);
        spec.command = find_program(spec.command, homes);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}: {}", operand, error.what()));
    }
    return spec;
}

void add_options(EngineSpec& spec, const Arguments& arguments, std::string_view flag) {
    for (const std::string& setting : arguments.list(flag)) {
        const std::size_t equals = setting.find('=');
        const std::string name(without_blanks(std::string_view(setting).substr(0, equals)));
        if (equals == std::string::npos || name.empty()) {
            throw std::runtime_error(fmt::format("--{} {}: must be NAME=VALUE", flag, setting));
        }
        const std::string value(without_blanks(std::string_view(setting).substr(equals + 1)));
        // After a second "=", only the engine knows where the name ends: see `settled_options`.
        std::erase_if(spec.options, [&](const EngineOption& earlier) {
            return equal_ignoring_case(earlier.name, name) && (earlier.value + value).find('=') == std::string::npos;
        });
        spec.options.push_back({name, value, fmt::format("--{}", flag)});
    }
}

}  // namespace

std::string find_program(const std::string& command, const std::vector<fs::path>& homes) {
    std::vector<fs::path> places;
    places.reserve(homes.size());
    for (const fs::path& home : homes) places.push_back(home / with_home(command));
    const bool is_bare = !fs::path(command).has_parent_path();
    if (is_bare) {
        for (const fs::path& folder : platform::program_folders()) places.push_back(folder / command);
        // Debian keeps its engines there, and root's PATH leaves it out.
        if (!platform::is_windows) places.push_back(fs::path("/usr/games") / command);
    }
    for (const fs::path& place : places) {
        if (const std::optional<fs::path> program = platform::program_at(place)) return absolute_path(*program);
    }
    for (const fs::path& place : places) {
        std::error_code unreachable;
        if (fs::is_directory(place, unreachable)) throw std::runtime_error(command + " is a folder, not an engine");
        if (fs::exists(place, unreachable)) throw std::runtime_error(command + " is not executable");
    }
    const bool has_arguments = command.find(' ') != std::string::npos;
    throw std::runtime_error(
        fmt::format("{}: no such {}{}", command, is_bare ? "file here, and no such program on PATH" : "file",
                    has_arguments ? " (arguments go in the \"args\" of an engine's .json file)" : ""));
}

EngineSpec read_engine(const std::string& operand, const Arguments& arguments, std::string_view own_options) {
    if (operand.empty()) throw std::runtime_error("an engine's name is empty");
    EngineSpec spec = locate_engine(operand);
    spec.label = operand;
    if (spec.protocol == Protocol::automatic && arguments.text("protocol") == "uci") spec.protocol = Protocol::uci;
    if (spec.protocol == Protocol::automatic && arguments.text("protocol") == "xboard")
        spec.protocol = Protocol::xboard;
    if (arguments.offers("hash")) spec.hash_mb = arguments.small_integer("hash", 1, most_hash_mb);
    if (arguments.offers("threads")) spec.threads = arguments.small_integer("threads", 1, most_engine_threads);
    spec.ponders = arguments.has("ponder");
    add_options(spec, arguments, "option");
    add_options(spec, arguments, own_options);
    return spec;
}

std::vector<EngineSpec> read_engines(const Arguments& arguments) {
    return read_engines(arguments.operands(), arguments);
}

std::vector<EngineSpec> read_engines(const std::vector<std::string>& operands, const Arguments& arguments) {
    std::vector<EngineSpec> specs;
    std::set<std::string> names;
    for (const std::string& operand : operands) {
        EngineSpec& spec = specs.emplace_back(read_engine(operand, arguments));
        const fs::path path = operand;
        const std::string name =
            !spec.name.empty() ? spec.name : (path.extension() == ".json" ? path.stem() : path.filename()).string();
        spec.name = name;
        for (int copy = 2; !names.insert(spec.name).second; ++copy) spec.name = fmt::format("{} #{}", name, copy);
    }
    return specs;
}

}  // namespace assay::runner
