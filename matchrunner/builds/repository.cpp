#include "builds/repository.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "builds/snapshot.hpp"
#include "builds/unpack.hpp"
#include "notation/text.hpp"
#include "platform/paths.hpp"

namespace assay::runner {

namespace fs = std::filesystem;

std::string Revision::id() const {
    return has_changes ? commit + '+' + tree.substr(0, 12) : commit;
}

Repository::Repository(const fs::path& cache)
    : git_(Git::around_here()), cache_(fs::weakly_canonical(fs::absolute(cache))) {
    if (std::ranges::mismatch(top(), cache_).in1 == top().end()) {
        throw std::runtime_error(
            fmt::format("the cache {} is inside the working tree: name another with --cache", cache_.string()));
    }
    scratch_ = platform::make_unique_folder(cache_, "git");
    git_.write_to(scratch_);
}

Repository::~Repository() {
    platform::remove_folder(scratch_);
}

std::vector<std::string> Repository::branches(const std::string& pattern) const {
    if (git_.find_commit(pattern)) return {pattern};
    for (Git::Args args : {Git::Args{"branch"}, {"branch", "--remotes"}, {"tag"}}) {
        args.insert(args.end(), {"--list", "--no-column", "--format=%(if)%(symref)%(then)%(else)%(refname:short)%(end)",
                                 "--", pattern});
        std::vector<std::string> names = git_.list(args, '\n');
        // Aliases such as origin/HEAD, and "(HEAD detached at ...)".
        std::erase_if(names, [](const std::string& name) { return name.empty() || name.find(' ') != name.npos; });
        std::ranges::sort(names);
        if (!names.empty()) return names;
    }
    throw std::runtime_error(fmt::format("{} matches no branch, tag or commit in {}", pattern, top().string()));
}

Revision Repository::commit(const std::string& name) const {
    const std::optional<std::string> hash = git_.find_commit(name);
    if (!hash) throw std::runtime_error(fmt::format("{} is not a commit in {}", name, top().string()));
    return {name, *hash, git_.tree_of(*hash)};
}

Revision Repository::working_tree() const {
    const Revision head = commit("HEAD");
    const std::string tree = snapshot_tree(git_);
    return {"the working tree", head.commit, tree, tree != head.tree};
}

std::string Repository::as_commit(const Revision& revision) const {
    return revision.has_changes ? git_.make_commit(revision.tree, {revision.commit}) : revision.commit;
}

fs::path Repository::empty_folder() const {
    const fs::path folder = scratch_ / "files";
    fs::remove_all(folder);
    fs::create_directory(folder);
    return folder;
}

std::optional<Revision> Repository::merge(const Revision& base, std::span<const Revision> branches) const {
    // Away from the working tree, so that what is checked out has no say.
    const Git git = git_.working_in(empty_folder());
    git.clear_index();
    Revision merged = base;
    std::string ours = as_commit(base);
    for (const Revision& branch : branches) {
        const std::string theirs = as_commit(branch);
        const ProgramOutcome outcome = git.attempt({"merge-tree", "--write-tree", ours, theirs});
        // Git prints a tree even for a conflict.
        if (outcome.exited_with(1) && !outcome.output.empty()) return std::nullopt;
        if (!outcome.exited_with(0)) {
            throw std::runtime_error(fmt::format("cannot merge {} onto {} (which takes git 2.38 or later): {}",
                                                 branch.label, merged.label, trim_spaces(outcome.errors)));
        }
        merged.label += " + " + branch.label;
        merged.tree = trim_spaces(outcome.output);
        ours = git.make_commit(merged.tree, {ours, theirs});
    }
    merged.has_changes = merged.tree != git.tree_of(merged.commit);
    return merged;
}

Revision Repository::merge_base(const Revision& trunk, const Revision& branch) const {
    const ProgramOutcome outcome = git_.attempt({"merge-base", trunk.commit, branch.commit});
    if (!outcome.exited_with(0)) {
        throw std::runtime_error(fmt::format(
            "{} and {} have no merge base: a shallow clone needs git fetch --unshallow", trunk.label, branch.label));
    }
    Revision base = commit(std::string(trim_spaces(outcome.output)));
    base.label = "the merge base with " + trunk.label;
    return base;
}

std::string Repository::branch_of(const std::string& name) const {
    const ProgramOutcome outcome = git_.attempt({"rev-parse", "--verify", "--abbrev-ref", "--end-of-options", name});
    const std::string_view branch = trim_spaces(outcome.output);
    return std::string(outcome.exited_with(0) && branch != "HEAD" ? branch : "");
}

Lines Repository::message_of(const Revision& revision) const {
    return git_.list({"log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%B", revision.commit, "--"},
                     '\n');
}

bool Repository::has_file(const Revision& revision, const std::string& path) const {
    return !git_.run({"ls-tree", "--name-only", revision.tree, "--", path}).empty();
}

Lines Repository::unpack(const Revision& revision, const fs::path& folder) const {
    return unpack_tree(git_, revision.tree, folder);
}

Lines Repository::gaps(const Revision& revision) const {
    return unpack(revision, empty_folder());
}

}  // namespace assay::runner
