#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "report/console.hpp"

namespace assay::runner {

/// The files of a commit, or of the working tree as it is now.
struct Revision {
    std::string label;   ///< As the user named it.
    std::string commit;  ///< Of the working tree: the commit that it is based on.
    std::string tree;    ///< Git's hash of the files.
    bool has_changes = false;

    /// The commit, and after a "+" the hash of the files if they are not the commit's.
    [[nodiscard]] std::string id() const;
};

struct Recipe {
    std::string command;  ///< For the shell, at the top of the files.
    std::string binary;   ///< Below there.
};

struct Build {
    std::filesystem::path folder;
    std::filesystem::path binary;
    std::optional<std::uint64_t> bench;  ///< The node count of `BINARY bench`, if the engine has that.
};

/// Builds revisions of the git repository around the current folder, without writing to it.
class Repository {
public:
    /// Builds are kept below `cache`.
    Repository(std::filesystem::path cache, Console& console);
    Repository(const Repository&) = delete;
    Repository& operator=(const Repository&) = delete;
    ~Repository();

    [[nodiscard]] Revision commit(const std::string& name) const;
    /// With uncommitted changes, and new files that git does not ignore.
    [[nodiscard]] Revision working_tree() const;
    [[nodiscard]] bool has_file(const Revision& revision, const std::string& path) const;
    /// Throws, after showing its output, if the build fails.
    [[nodiscard]] Build build(const Revision& revision, const Recipe& recipe) const;

private:
    /// The first line that a script prints, run at the top of the repository with git writing only to `private_`.
    std::string git(std::string_view script, std::vector<std::string> args = {}) const;
    void compile(const Revision& revision, const Recipe& recipe, const Build& build) const;

    Console& console_;
    std::filesystem::path cache_;
    std::filesystem::path top_;
    std::filesystem::path private_;  ///< An index and an object store of our own.
};

}  // namespace assay::runner
