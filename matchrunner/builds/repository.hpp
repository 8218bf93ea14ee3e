#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "builds/git.hpp"
#include "support/text.hpp"

namespace assay::runner {

/// The files of a commit, of a merge, or of the working tree as it is now.
struct Revision {
    std::string label;   ///< As the user named it.
    std::string commit;  ///< Of the working tree or a merge: the commit that it is based on.
    std::string tree;    ///< Git's hash of the files.
    /// Whether the files are not the commit's. Such a revision is good only with the `Repository` that made it.
    bool has_changes = false;

    /// The commit, and after a "+" the hash of the files if they are not the commit's.
    [[nodiscard]] std::string id() const;
};

/// The revisions of the git repository around the current folder. Nothing is written to it. For one thread at a time.
class Repository {
public:
    /// What git must write goes to a temporary folder in `cache`, which must lie outside the working tree.
    explicit Repository(const std::filesystem::path& cache);
    Repository(const Repository&) = delete;
    Repository& operator=(const Repository&) = delete;
    ~Repository();

    [[nodiscard]] const std::filesystem::path& top() const { return git_.top(); }
    [[nodiscard]] const std::filesystem::path& cache() const { return cache_; }

    /// The sorted names that a pattern such as "ideas/*" matches: of local branches, or else of remote ones, or else
    /// of tags. The name or hash of a commit gives itself. Throws if there is none.
    [[nodiscard]] std::vector<std::string> branches(const std::string& pattern) const;
    /// Throws if the name or hash is no commit's.
    [[nodiscard]] Revision commit(const std::string& name) const;
    /// With uncommitted changes, and new files that git does not ignore.
    [[nodiscard]] Revision working_tree() const;
    /// The branches merged onto the base, in order; nothing if one conflicts. The same arguments give the same tree.
    [[nodiscard]] std::optional<Revision> merge(const Revision& base, std::span<const Revision> branches) const;

    /// Where `branch` left `trunk`. Throws if they share no history.
    [[nodiscard]] Revision merge_base(const Revision& trunk, const Revision& branch) const;

    /// The branch or tag that a name such as "HEAD" stands for; empty if none.
    [[nodiscard]] std::string branch_of(const std::string& name) const;
    /// Of the revision's commit.
    [[nodiscard]] Lines message_of(const Revision& revision) const;
    [[nodiscard]] bool has_file(const Revision& revision, const std::string& path) const;
    /// As `unpack_tree`.
    [[nodiscard]] Lines unpack(const Revision& revision, const std::filesystem::path& folder) const;
    /// What `unpack` would return now.
    [[nodiscard]] Lines gaps(const Revision& revision) const;

private:
    [[nodiscard]] std::string as_commit(const Revision& revision) const;
    [[nodiscard]] std::filesystem::path empty_folder() const;

    Git git_;
    std::filesystem::path cache_;
    std::filesystem::path scratch_;
};

}  // namespace assay::runner
