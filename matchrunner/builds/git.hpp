#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/program.hpp"

namespace assay::runner {

/// Runs git on one repository, which it only reads: new objects and the index go to a scratch folder instead.
class Git {
public:
    using Args = std::vector<std::string>;

    /// The repository around the current folder.
    [[nodiscard]] static Git around_here();
    /// The submodule or clone whose top is `folder`, if it is one. It shares this one's scratch objects.
    [[nodiscard]] std::optional<Git> nested_at(const std::filesystem::path& folder) const;
    /// Where a submodule that is not checked out may still be kept.
    [[nodiscard]] std::optional<Git> module_named(const std::string& name) const;

    /// Must precede any call.
    void write_to(const std::filesystem::path& scratch);
    /// The same repository, with another folder as its working tree.
    [[nodiscard]] Git working_in(const std::filesystem::path& folder) const;

    [[nodiscard]] const std::filesystem::path& top() const { return top_; }
    void clear_index() const;
    /// Makes the scratch index a copy of the user's.
    void copy_index() const;

    [[nodiscard]] ProgramOutcome attempt(const Args& args, std::string_view input = {}) const;
    /// What git prints, without the last line break. Throws, in git's words, if it fails.
    std::string run(const Args& args, std::string_view input = {}) const;
    /// The same, cut at each `terminator`. NUL suits a command with -z.
    [[nodiscard]] std::vector<std::string> list(const Args& args, char terminator = '\0') const;

    /// The hash of the commit that a name stands for.
    [[nodiscard]] std::optional<std::string> find_commit(const std::string& name) const;
    [[nodiscard]] std::string tree_of(const std::string& commit) const;
    /// A scratch commit, whose hash depends on nothing but the arguments.
    [[nodiscard]] std::string make_commit(const std::string& tree, const std::vector<std::string>& parents) const;

private:
    [[nodiscard]] static Git discover(const std::filesystem::path& folder, const Environment& environment);

    std::filesystem::path top_;
    std::filesystem::path git_dir_;
    std::filesystem::path common_dir_;  ///< Differs from `git_dir_` in a linked worktree.
    std::filesystem::path objects_;
    std::filesystem::path index_;
    std::filesystem::path scratch_;
};

/// Unsets the variables by which a hook of git's would lead a child back to the user's repository.
[[nodiscard]] Environment outside_any_hook();

/// A line of `git ls-files --stage`, which is also one for `git update-index --index-info`.
struct IndexEntry {
    explicit IndexEntry(std::string_view line);

    [[nodiscard]] bool is_submodule() const { return mode == submodule_mode; }

    static constexpr std::string_view submodule_mode = "160000";
    std::string mode;
    std::string object;
    std::string path;
};

}  // namespace assay::runner
