#include "builds/unpack.hpp"

#include <fmt/format.h>

#include <fstream>

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

bool is_lfs_pointer(const fs::path& path) {
    constexpr std::string_view start = "version https://git-lfs.";
    std::string found(start.size(), '\0');
    std::ifstream(path, std::ios::binary).read(found.data(), std::ssize(found));
    return found == start;
}

/// The name that an unpacked .gitmodules gives the submodule at `path`; by default, that is the path.
std::string submodule_name(const Git& unpacked, const std::string& path) {
    constexpr std::string_view section = "submodule.";
    if (!fs::exists(unpacked.top() / ".gitmodules")) return path;
    const std::string ending = ".path\n" + path;
    for (const std::string& setting : unpacked.list({"config", "-z", "--file", ".gitmodules", "--list"})) {
        if (setting.starts_with(section) && setting.ends_with(ending)) {
            return setting.substr(section.size(), setting.size() - section.size() - ending.size());
        }
    }
    return path;
}

std::optional<Git> holder_of(const IndexEntry& submodule, const Git& git, const Git& unpacked) {
    for (const std::optional<Git>& holder :
         {git.nested_at(git.top() / submodule.path), git.module_named(submodule_name(unpacked, submodule.path))}) {
        if (holder && holder->find_commit(submodule.object)) return holder;
    }
    return std::nullopt;
}

void unpack_below(const Git& git, const std::string& tree, const fs::path& top, const fs::path& place, Lines& gaps) {
    // With the empty folder as its working tree, git finds no attributes but those in the index.
    const Git unpacked = git.working_in(top / place);
    fs::create_directories(unpacked.top());
    unpacked.clear_index();
    unpacked.run({"read-tree", tree});
    unpacked.run({"checkout-index", "--all"});

    for (const std::string& path : unpacked.list({"ls-files", "-z", ":(attr:filter=lfs)"})) {
        if (!is_lfs_pointer(unpacked.top() / path)) continue;
        gaps.push_back(fmt::format("{} is only a Git LFS pointer (see \"git lfs install\" and \"git lfs fetch\")",
                                   (place / path).string()));
    }
    for (const std::string& line : unpacked.list({"ls-files", "-z", "--stage"})) {
        const IndexEntry entry(line);
        if (!entry.is_submodule()) continue;
        if (const std::optional<Git> holder = holder_of(entry, git, unpacked)) {
            unpack_below(*holder, entry.object, top, place / entry.path, gaps);
        } else {
            gaps.push_back(
                fmt::format("the submodule {} is left empty, since its commit {:.12} has not been fetched (see "
                            "\"git submodule update --init --recursive\")",
                            (place / entry.path).string(), entry.object));
        }
    }
}

}  // namespace

Lines unpack_tree(const Git& git, const std::string& tree, const fs::path& folder) {
    Lines gaps;
    unpack_below(git, tree, folder, {}, gaps);
    return gaps;
}

}  // namespace assay::runner
