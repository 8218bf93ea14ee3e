#include "tools/builds/repository.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <deque>
#include <fstream>

#include "notation/content_hash.hpp"
#include "platform/channel.hpp"
#include "platform/file_lock.hpp"
#include "platform/paths.hpp"
#include "support/words.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct ShellOutcome {
    std::deque<std::string> last_lines;  ///< Of its standard output.
    std::string complaint;               ///< The last line of its standard error.
    std::string fate;                    ///< Empty if it ran out of time.

    [[nodiscard]] bool succeeded() const { return fate == "exited with status 0"; }
};

/// Users' text goes in `args`, which are $1, $2 and so on, and never into the script.
ShellOutcome run_shell(std::string_view script, std::vector<std::string> args, const fs::path& folder,
                       Duration patience = 24h) {
    constexpr std::size_t most_lines = 100;
    args.insert(args.begin(), {"-c", fmt::format("exec </dev/null; set -e\n{}", script), "sh"});
    EventLoop loop;
    Channel shell(loop, {"/bin/sh", std::move(args), folder}, "sh");
    ShellOutcome outcome;
    const TimePoint deadline = shell.now() + patience;
    while (const auto line = shell.read_line(deadline)) {
        outcome.last_lines.emplace_back(*line);
        if (outcome.last_lines.size() > most_lines) outcome.last_lines.pop_front();
    }
    outcome.fate = shell.close(std::chrono::duration_cast<std::chrono::milliseconds>(deadline - shell.now()));
    for (const std::string& line : shell.last_lines()) {
        if (line.starts_with("! ")) outcome.complaint = line.substr(2);
    }
    return outcome;
}

/// "N nodes M nps", or "Nodes searched : N".
std::optional<std::uint64_t> bench_nodes(std::string_view line) {
    if (starts_in_any_case(line, "Nodes searched")) {
        return as_number<std::uint64_t>(without_blanks(line.substr(line.find(':') + 1)));
    }
    if (line.starts_with("info")) return std::nullopt;
    for (Words words(line); !words.empty();) {
        const auto number = as_number<std::uint64_t>(words.next());
        if (number && equal_in_any_case(words.peek(), "nodes")) return number;
    }
    return std::nullopt;
}

std::optional<std::uint64_t> run_bench(const Build& build) {
    std::optional<std::uint64_t> nodes;
    const ShellOutcome outcome = run_shell(R"(exec "$1" bench 2>&1)", {build.binary}, build.folder, 60s);
    for (const std::string& line : outcome.last_lines) {
        if (const auto found = bench_nodes(line)) nodes = found;
    }
    return outcome.fate.empty() ? std::nullopt : nodes;
}

std::string build_key(const Revision& revision, const Recipe& recipe) {
    ContentHash hash;
    hash.add(fmt::format("1\n{}\n{}\n", recipe.command, recipe.binary));
    for (const char* name : {"CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "RUSTFLAGS"}) {
        if (const char* value = std::getenv(name)) hash.add(fmt::format("{}={}\n", name, value));
    }
    return revision.tree.substr(0, 20) + '-' + hash.text().substr(0, 8);
}

}  // namespace

std::string Revision::id() const {
    return has_changes ? commit + '+' + tree.substr(0, 12) : commit;
}

Repository::Repository(fs::path cache, Console& console) : console_(console), cache_(std::move(cache)) {
    const ShellOutcome top = run_shell("git rev-parse --show-toplevel", {}, "");
    if (!top.succeeded() || top.last_lines.empty()) {
        throw std::runtime_error("revisions must be run inside a git working tree: " + top.complaint);
    }
    top_ = top.last_lines.front();
    cache_ = fs::weakly_canonical(fs::absolute(cache_));
    if (std::ranges::mismatch(top_, cache_).in1 == top_.end()) {
        throw std::runtime_error(
            fmt::format("the cache {} is inside the working tree: name another with --cache", cache_.string()));
    }
    private_ = platform::make_unique_folder(cache_, "git");
}

Repository::~Repository() {
    std::error_code ignored;
    fs::remove_all(private_, ignored);
}

std::string Repository::git(std::string_view script, std::vector<std::string> args) const {
    constexpr std::string_view prelude = R"sh(
        own_index=$(git rev-parse --git-path index)
        mkdir -p "$1/objects/info"
        (cd "$(git rev-parse --git-path objects)" && pwd) > "$1/objects/info/alternates"
        export GIT_INDEX_FILE="$1/index" GIT_OBJECT_DIRECTORY="$1/objects"
        rm -f "$GIT_INDEX_FILE"
        shift
        git() { command git -c core.splitIndex=false -c core.sparseCheckout=false -c core.hooksPath=/dev/null "$@"; }
    )sh";
    args.insert(args.begin(), private_);
    const ShellOutcome outcome = run_shell(fmt::format("{}{}", prelude, script), std::move(args), top_);
    if (!outcome.succeeded()) throw std::runtime_error(fmt::format("git {}: {}", outcome.fate, outcome.complaint));
    return outcome.last_lines.empty() ? "" : outcome.last_lines.front();
}

Revision Repository::commit(const std::string& name) const {
    const std::string commit = git(R"(
        object=$(git rev-parse --quiet --verify --end-of-options "$1") || exit 0
        git rev-parse --quiet --verify "$object^{commit}" || true)",
                                   {name});
    if (commit.empty()) throw std::runtime_error(fmt::format("{} is not a commit in {}", name, top_.string()));
    return {name, commit, git(R"(git rev-parse "$1^{tree}")", {commit})};
}

Revision Repository::working_tree() const {
    Revision revision = commit("HEAD");
    // The user's index says which files are tracked though ignored. The results of matches are no part of a revision.
    const std::string tree = git(R"(
        cp -p "$own_index" "$GIT_INDEX_FILE"
        git add --update
        git ls-files -z --others --exclude-standard --exclude=matches/ > "$GIT_INDEX_FILE.new"
        git update-index -z --add --stdin < "$GIT_INDEX_FILE.new"
        git write-tree)");
    return {"the working tree", revision.commit, tree, tree != revision.tree};
}

bool Repository::has_file(const Revision& revision, const std::string& path) const {
    return !git(R"(git ls-tree --name-only "$1" -- "$2")", {revision.tree, path}).empty();
}

void Repository::compile(const Revision& revision, const Recipe& recipe, const Build& build) const {
    fs::remove_all(build.folder);
    fs::create_directories(build.folder);
    git(R"(git read-tree "$1"; git checkout-index --all --prefix="$2/")", {revision.tree, build.folder});
    if (has_file(revision, ".gitmodules")) {
        console_.warn(revision.label + " has submodules, which are left empty: --build must fetch them");
    }

    const std::string log = build.folder.string() + ".log";
    console_.note(fmt::format("building {} (output in {})", revision.label, log));
    // Under a hook of git's, its variables would lead a build back to the user's repository.
    const ShellOutcome outcome = run_shell(R"(
        unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
        export CCACHE_BASEDIR="${CCACHE_BASEDIR:-$PWD}"
        /bin/sh -c "$1" > "$2" 2>&1)",
                                           {recipe.command, log}, build.folder);
    if (outcome.succeeded() && fs::is_regular_file(build.binary)) return;

    for (const std::string& line : run_shell(R"(cat "$1")", {log}, "").last_lines) console_.note(line);
    fs::remove_all(build.folder);
    throw std::runtime_error(fmt::format(
        "the build of {} {}; all its output is in {}", revision.label,
        outcome.succeeded() ? fmt::format("left no {} (see --binary)", recipe.binary) : "failed: it " + outcome.fate,
        log));
}

Build Repository::build(const Revision& revision, const Recipe& recipe) const {
    // It is built where it stays, since a binary may have its folder compiled in.
    const fs::path folder = cache_ / build_key(revision, recipe);
    Build build{folder, folder / recipe.binary, {}};
    // Another runner may be building the same thing.
    const FileLock lock = FileLock::acquire(folder.string() + ".lock");
    const fs::path receipt = folder.string() + ".bench";
    if (std::string bench; fs::exists(build.binary) && std::getline(std::ifstream(receipt), bench)) {
        console_.note(fmt::format("{} is already built", revision.label));
        build.bench = as_number<std::uint64_t>(bench);
        return build;
    }
    fs::remove(receipt);
    compile(revision, recipe, build);
    build.bench = run_bench(build);
    replace_file(receipt, (build.bench ? std::to_string(*build.bench) : "n/a") + '\n');
    return build;
}

}  // namespace assay::runner
