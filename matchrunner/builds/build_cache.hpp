#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "builds/repository.hpp"
#include "support/text.hpp"

namespace assay::runner {

struct Recipe {
    std::string command;  ///< For the shell, at the top of the files.
    std::string binary;   ///< Below there.
    /// Files and folders below the top of the working tree, which are copied into each revision that lacks them.
    std::vector<std::string> includes{};
};

struct Build {
    std::filesystem::path folder;
    std::filesystem::path binary;
    Lines warnings{};  ///< What it was built without.
};

/// The recipe failed on a revision, or left no binary. A failure of git or of the disk is not one of these.
class BuildError : public std::runtime_error {
public:
    BuildError(const std::string& what, std::filesystem::path log_path, Lines lines)
        : std::runtime_error(what), log(std::move(log_path)), last_lines(std::move(lines)) {}

    std::filesystem::path log;
    Lines last_lines;  ///< Of the build's output.
};

/// Builds revisions by one recipe, and keeps the builds in the repository's cache. It prints nothing.
class BuildCache {
public:
    /// Told where the output will be, when a build really starts.
    using Announce = std::function<void(const std::filesystem::path& log)>;

    /// Throws if an included file cannot be read. The repository must outlive this.
    BuildCache(const Repository& repository, Recipe recipe);

    /// The build, if it has been made.
    [[nodiscard]] std::optional<Build> find(const Revision& revision) const;
    /// Makes it if need be. Throws BuildError.
    [[nodiscard]] Build build(const Revision& revision, const Announce& announce = {}) const;

private:
    [[nodiscard]] Build place_of(const Revision& revision) const;
    void copy_includes(const std::filesystem::path& folder) const;
    void compile(const Revision& revision, const Build& build) const;

    const Repository& repository_;
    Recipe recipe_;
    std::vector<std::filesystem::path> included_files_;  ///< Relative to the top.
    std::string recipe_hash_;
};

}  // namespace assay::runner
