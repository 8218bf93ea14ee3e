#include "builds/guess_recipe.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <regex>
#include <sstream>

#include "platform/shell.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

/// The pattern's group, in the first line that it is found in; or empty.
std::string first_in_lines(const std::string& text, const std::string& pattern) {
    constexpr std::size_t longest_line = 500;  // std::regex recurses once a character.
    const std::regex wanted(pattern, std::regex::icase);
    std::istringstream lines(text);
    std::smatch match;
    for (std::string line; std::getline(lines, line);) {
        line.resize(std::min({line.size(), line.find('#'), longest_line}));
        if (std::regex_search(line, match, wanted)) return match[1];
    }
    return {};
}

std::optional<Recipe> recipe_for_make(const std::string& text, const fs::path& folder) {
    const std::string make = folder.empty() ? "make" : "make -C " + shell_quoted(folder.string());
    const auto assigned = [&text](const std::string& names) {
        return first_in_lines(text, R"(^\s*(?:)" + names + R"()\s*[:?]*=\s*([\w./+-]+)\s*$)");
    };
    // OpenBench has every engine's Makefile take the binary's name as EXE.
    if (!first_in_lines(text, R"(\$[({](EXE)[)}])").empty()) {
        const std::string stem = fs::path(assigned("EXE")).stem().string();
        const std::string name = stem.empty() ? "engine" : stem;
        return Recipe{fmt::format("{} EXE={}", make, name), (folder / name).generic_string()};
    }
    for (const std::string& name :
         {assigned("TARGET|BIN|BINARY|EXEC|EXECUTABLE|PROG|PROGRAM|OUT|OUTPUT|NAME"),
          first_in_lines(text, R"(\s-o\s*([\w./+-]+)(?:\s|$))"), first_in_lines(text, R"(^all\s*:\s*([\w./+-]+))"),
          first_in_lines(text, R"(^(\w[\w./+-]*)\s*:[^=]*\.(?:o|c|cc|cpp)\b)")}) {
        if (!name.empty() && !name.ends_with(".o"))
            return Recipe{make, (folder / name).lexically_normal().generic_string()};
    }
    return std::nullopt;
}

std::optional<Recipe> recipe_for_cargo(const std::string& text, const fs::path& folder) {
    const std::size_t table = text.find("[[bin]]") != std::string::npos ? text.find("[[bin]]") : text.find("[package]");
    if (table == std::string::npos) return std::nullopt;
    const std::string name = first_in_lines(text.substr(table), R"(^\s*name\s*=\s*["']([\w-]+))");
    if (name.empty()) return std::nullopt;
    return Recipe{fmt::format("cargo build --release --manifest-path {} --target-dir target",
                              shell_quoted((folder / "Cargo.toml").generic_string())),
                  "target/release/" + name};
}

std::optional<Recipe> recipe_for_cmake(const std::string& text, const fs::path& folder) {
    std::string joined = text;
    for (std::size_t at = joined.find("(\n"); at != std::string::npos; at = joined.find("(\n", at))
        joined[at + 1] = ' ';
    std::string name = first_in_lines(joined, R"(add_executable\s*\(\s*"?([\w.+-]+))");
    if (name.empty()) name = first_in_lines(joined, R"(^\s*project\s*\(\s*"?([\w.+-]+))");
    if (name.empty()) return std::nullopt;
    // Visual Studio takes the configuration only when it builds.
    const std::string_view configuration = platform::is_windows ? " --config Release" : "";
    return Recipe{fmt::format(R"(cmake -S {} -B build -DCMAKE_BUILD_TYPE=Release )"
                              R"(-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE="{}/build/bin" && cmake --build build{})",
                              folder.empty() ? "." : shell_quoted(folder.string()), shell_folder, configuration),
                  "build/bin/" + name};
}

/// The top, then src, and then the others by name.
std::vector<fs::path> likely_folders(const fs::path& top) {
    std::vector<fs::path> folders;
    for (const fs::directory_entry& entry : fs::directory_iterator(top)) {
        const std::string name = entry.path().filename().string();
        std::error_code unreachable;
        const bool is_built = fs::exists(entry.path() / "CMakeCache.txt", unreachable);
        if (entry.is_directory() && !name.starts_with('.') && !is_built) folders.emplace_back(name);
    }
    std::ranges::sort(folders);
    folders.insert(folders.begin(), {"", "src"});
    return folders;
}

}  // namespace

std::optional<GuessedRecipe> guess_recipe(const fs::path& top) {
    for (const fs::path& folder : likely_folders(top)) {
        for (const auto& [name, guess] : {std::pair("GNUmakefile", &recipe_for_make),
                                          {"Makefile", &recipe_for_make},
                                          {"makefile", &recipe_for_make},
                                          {"Cargo.toml", &recipe_for_cargo},
                                          {"CMakeLists.txt", &recipe_for_cmake}}) {
            std::error_code unreachable;
            if (!fs::is_regular_file(top / folder / name, unreachable)) continue;
            if (auto recipe = guess(read_small_file(top / folder / name), folder)) return {{*recipe, folder / name}};
        }
    }
    return std::nullopt;
}

}  // namespace assay::runner
