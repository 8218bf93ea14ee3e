#include "builds/snapshot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "journal/journal.hpp"
#include "journal/own_files.hpp"
#include "notation/text.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

/// Commits by path. One is empty if the index does not know the repository.
using NestedCommits = std::map<std::string, std::string>;

std::string index_line(std::string_view mode, const std::string& object, const std::string& path) {
    return fmt::format("{} {}\t{}", mode, object, path) + '\0';
}

bool is_on_disk(const fs::path& path) {
    return fs::exists(fs::symlink_status(path));
}

/// Otherwise each run would change the working tree, and the next would build it again.
bool is_output_of_a_run(const fs::path& path) {
    if (path.filename() == settings_file_name || is_index_of_runs(path)) return true;
    constexpr std::array<std::string_view, 10> names{".lock",       "games.pgn",   "journal.jsonl", "match.log",
                                                     "report.html", "result.json", "spsa.svg",      "summary.md",
                                                     "tuned.txt",   "winners.json"};
    const std::string name = path.filename().string();
    const bool is_stderr = name.starts_with("stderr-") && name.ends_with(".log");
    return (is_stderr || std::ranges::count(names, name) > 0) && fs::exists(journal_path(path.parent_path()));
}

/// Has git look at the files that it was told to take on trust, and takes the submodules out of the index.
NestedCommits distrust_index(const Git& git) {
    NestedCommits submodules;
    std::string changes;
    for (const std::string& line : git.list({"ls-files", "-z", "--stage", "-v"})) {
        const bool assumed_unchanged = is_lower(line.front());
        const bool skipped = to_lower(line.front()) == 's';
        const IndexEntry entry(std::string_view(line).substr(2));
        // A sparse checkout leaves files off the disk, and they are not deleted for that.
        if (skipped && !is_on_disk(git.top() / entry.path)) continue;
        if (entry.is_submodule()) {
            submodules[entry.path] = entry.object;
            changes += index_line("0", entry.object, entry.path);
        } else if (assumed_unchanged || skipped) {
            changes += index_line(entry.mode, entry.object, entry.path);
        }
    }
    git.run({"update-index", "-z", "--index-info"}, changes);
    return submodules;
}

void add_new_files(const Git& git, NestedCommits& nested) {
    std::string files;
    for (const std::string& path : git.list({"ls-files", "-z", "--others", "--exclude-standard"})) {
        if (path.ends_with('/')) {  // Git lists a repository, and does not enter it.
            nested.try_emplace(path.substr(0, path.size() - 1));
        } else if (!is_output_of_a_run(git.top() / path)) {
            files += path + '\0';
        }
    }
    git.run({"update-index", "-z", "--add", "--stdin"}, files);
}

std::string snapshot_commit(const Git& git) {
    const std::string tree = snapshot_tree(git);
    const std::optional<std::string> head = git.find_commit("HEAD");
    return head && git.tree_of(*head) == tree ? *head : git.make_commit(tree, {});
}

}  // namespace

std::string snapshot_tree(const Git& git) {
    // The user's index says which files are tracked though ignored, and spares reading those that have not changed.
    git.copy_index();
    NestedCommits nested = distrust_index(git);
    git.run({"add", "--update"});
    add_new_files(git, nested);
    const std::string files = git.run({"write-tree"});

    std::string links;
    for (const auto& [path, recorded] : nested) {
        const fs::path folder = git.top() / path;
        if (const std::optional<Git> inner = git.nested_at(folder)) {
            links += index_line(IndexEntry::submodule_mode, snapshot_commit(*inner), path);
        } else if (!recorded.empty() && fs::is_directory(folder) && fs::is_empty(folder)) {
            links += index_line(IndexEntry::submodule_mode, recorded, path);
        }
    }
    // The nested repositories have used the scratch index meanwhile.
    git.clear_index();
    git.run({"read-tree", files});
    git.run({"update-index", "-z", "--index-info"}, links);
    return git.run({"write-tree"});
}

}  // namespace assay::runner
