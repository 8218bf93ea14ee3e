#include "builds/git.hpp"

#include <fmt/format.h>

#include <iomanip>
#include <sstream>

#include "notation/text.hpp"
#include "platform/paths.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

ProgramOutcome call_git(Git::Args args, const fs::path& folder, Environment environment, std::string_view input) {
    for (const fs::path& home : platform::program_folders()) {
        const std::optional<fs::path> git = platform::program_at(platform::as_program(home / "git"));
        if (!git) continue;
        return run_program({fs::absolute(*git).string(), std::move(args), folder.string(), std::move(environment)},
                           input);
    }
    throw std::runtime_error("git is needed, and is not on PATH");
}

std::vector<std::string> terminated_parts(const std::string& text, char terminator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, terminator);) parts.push_back(part);
    return parts;
}

}  // namespace

Environment outside_any_hook() {
    Environment environment;
    for (const char* name : {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"}) {
        environment[name] = std::nullopt;
    }
    return environment;
}

IndexEntry::IndexEntry(std::string_view line) : path(line.substr(line.find('\t') + 1)) {
    std::istringstream(std::string(line)) >> mode >> object;
}

Git Git::discover(const fs::path& folder, const Environment& environment) {
    const ProgramOutcome outcome = call_git({"rev-parse", "--path-format=absolute", "--show-toplevel", "--git-dir",
                                             "--git-common-dir", "--git-path", "objects", "--git-path", "index"},
                                            folder, environment, {});
    const std::vector<std::string> paths = terminated_parts(outcome.output, '\n');
    if (!outcome.exited_with(0)) {
        throw std::runtime_error(fmt::format("{} is not inside a git working tree: {}",
                                             folder.empty() ? "the current folder" : folder.string(),
                                             trim_spaces(outcome.errors)));
    }
    if (paths.size() != 5) throw std::runtime_error("git 2.31 or later is needed");
    Git git;
    git.top_ = paths[0];
    git.git_dir_ = paths[1];
    git.common_dir_ = paths[2];
    git.objects_ = paths[3];
    git.index_ = paths[4];
    return git;
}

Git Git::around_here() {
    return discover({}, {});
}

std::optional<Git> Git::nested_at(const fs::path& folder) const {
    if (!fs::exists(folder / ".git")) return std::nullopt;
    Git git = discover(folder, outside_any_hook());
    // Git passes over a .git that is no repository, and finds the one around it.
    if (!fs::equivalent(git.top_, folder)) return std::nullopt;
    git.scratch_ = scratch_;
    return git;
}

std::optional<Git> Git::module_named(const std::string& name) const {
    for (const fs::path& holder : {git_dir_, common_dir_}) {
        const fs::path folder = holder / "modules" / name;
        if (!fs::exists(folder / "HEAD")) continue;
        Git git = working_in(folder);
        git.git_dir_ = git.common_dir_ = folder;
        git.objects_ = folder / "objects";
        git.index_ = folder / "index";
        return git;
    }
    return std::nullopt;
}

void Git::write_to(const fs::path& scratch) {
    scratch_ = scratch;
    fs::create_directories(scratch_ / "objects");
}

Git Git::working_in(const fs::path& folder) const {
    Git git = *this;
    git.top_ = folder;
    return git;
}

void Git::clear_index() const {
    fs::remove(scratch_ / "index");
}

void Git::copy_index() const {
    clear_index();
    if (!fs::exists(index_)) return;
    fs::copy_file(index_, scratch_ / "index");
    // By the index's own time, git knows which files were changed too soon after it for their times to show that.
    fs::last_write_time(scratch_ / "index", fs::last_write_time(index_));
}

ProgramOutcome Git::attempt(const Args& args, std::string_view input) const {
    Args all{"-c", "core.hooksPath=/dev/null", "-c", "lfs.storage=" + (scratch_ / "lfs").string()};
    for (const char* feature : {"core.splitIndex", "core.sparseCheckout", "core.fsmonitor", "core.ignoreStat",
                                "core.safecrlf", "index.sparse", "submodule.recurse"}) {
        all.insert(all.end(), {"-c", fmt::format("{}=false", feature)});
    }
    all.insert(all.end(), args.begin(), args.end());

    Environment environment = outside_any_hook();
    environment["GIT_DIR"] = git_dir_.string();
    environment["GIT_WORK_TREE"] = top_.string();
    environment["GIT_INDEX_FILE"] = (scratch_ / "index").string();
    environment["GIT_OBJECT_DIRECTORY"] = (scratch_ / "objects").string();
    // Git LFS looks for the user's large files beside these too.
    environment["GIT_ALTERNATE_OBJECT_DIRECTORIES"] = (std::ostringstream() << std::quoted(objects_.string())).str();
    environment["GIT_LFS_SKIP_SMUDGE"] = std::nullopt;
    environment["GIT_OPTIONAL_LOCKS"] = "0";
    environment["GIT_TERMINAL_PROMPT"] = "0";
    for (const std::string role : {"GIT_AUTHOR", "GIT_COMMITTER"}) {
        environment[role + "_NAME"] = environment[role + "_EMAIL"] = "matchrunner";
        environment[role + "_DATE"] = "2000-01-01T00:00:00Z";
    }
    return call_git(std::move(all), top_, std::move(environment), input);
}

std::string Git::run(const Args& args, std::string_view input) const {
    ProgramOutcome outcome = attempt(args, input);
    if (!outcome.exited_with(0)) {
        throw std::runtime_error(fmt::format("git {} {}: {}", args.front(), outcome.fate, trim_spaces(outcome.errors)));
    }
    if (outcome.output.ends_with('\n')) outcome.output.pop_back();
    return std::move(outcome.output);
}

std::vector<std::string> Git::list(const Args& args, char terminator) const {
    return terminated_parts(run(args), terminator);
}

std::optional<std::string> Git::find_commit(const std::string& name) const {
    // In two steps, since a name such as ":/fix" would swallow the suffix.
    std::string object = name;
    for (const char* suffix : {"", "^{commit}"}) {
        const ProgramOutcome found = attempt({"rev-parse", "--quiet", "--verify", "--end-of-options", object + suffix});
        if (!found.exited_with(0)) return std::nullopt;
        object = trim_spaces(found.output);
    }
    return object;
}

std::string Git::tree_of(const std::string& commit) const {
    return run({"rev-parse", commit + "^{tree}"});
}

std::string Git::make_commit(const std::string& tree, const std::vector<std::string>& parents) const {
    Args args{"commit-tree", "--no-gpg-sign", "-m", "scratch", tree};
    for (const std::string& parent : parents) args.insert(args.end(), {"-p", parent});
    return run(args);
}

}  // namespace assay::runner
