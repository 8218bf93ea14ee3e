#include "builds/build_cache.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "builds/bench.hpp"
#include "builds/build_log.hpp"
#include "journal/stamps.hpp"
#include "notation/content_hash.hpp"
#include "platform/file_lock.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"
#include "platform/shell.hpp"

namespace assay::runner {
namespace {

namespace fs = std::filesystem;

/// Written last, so it shows that a build is whole. It lists the gaps in the files that were built.
fs::path receipt_path(const Build& build) {
    return build.folder.string() + ".built";
}

fs::path build_log_path(const Build& build) {
    return build.folder.string() + ".log";
}

std::string receipt_text(const Lines& gaps) {
    return fmt::format("{}", fmt::join(gaps, "\n"));
}

Lines gap_warnings(const Revision& revision, Lines gaps) {
    for (std::string& gap : gaps) gap = fmt::format("in {}, {}", revision.label, gap);
    return gaps;
}

std::vector<fs::path> files_named(const std::vector<std::string>& names, const fs::path& top) {
    std::vector<fs::path> files;
    for (const std::string& name : names) {
        if (fs::is_regular_file(top / name)) {
            files.emplace_back(name);
            continue;
        }
        if (!fs::is_directory(top / name)) {
            throw std::runtime_error(fmt::format("cannot include {}: there is no such file in {}", name, top.string()));
        }
        for (fs::recursive_directory_iterator entry(top / name, fs::directory_options::follow_directory_symlink), end;
             entry != end; ++entry) {
            if (entry->path().filename() == ".git") {
                entry.disable_recursion_pending();
            } else if (entry->is_regular_file()) {
                files.push_back(entry->path().lexically_relative(top));
            }
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace

BuildCache::BuildCache(const Repository& repository, Recipe recipe)
    : repository_(repository),
      recipe_(std::move(recipe)),
      included_files_(files_named(recipe_.includes, repository.top())) {
    constexpr int layout_version = 2;
    ContentHash hash;
    hash.add(fmt::format("{}\n{}\n{}\n", layout_version, recipe_.command, recipe_.binary));
    for (const char* name : {"CC", "CXX", "CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "RUSTFLAGS"}) {
        if (const char* value = std::getenv(name)) hash.add(fmt::format("{}={}\n", name, value));
    }
    for (const fs::path& file : included_files_) {
        hash.add(fmt::format("{} {}\n", stamp_file(repository.top() / file).hash, file.string()));
    }
    recipe_hash_ = hash.text().substr(0, 8);
}

Build BuildCache::place_of(const Revision& revision) const {
    const fs::path folder = repository_.cache() / (revision.tree.substr(0, 20) + '-' + recipe_hash_);
    return {folder, platform::as_program(folder / recipe_.binary)};
}

std::optional<Build> BuildCache::find(const Revision& revision) const {
    Build build = place_of(revision);
    std::ifstream receipt(receipt_path(build));
    if (!receipt || !fs::exists(build.binary)) return std::nullopt;
    if (std::string old_gaps; std::getline(receipt, old_gaps, '\0')) {
        // What was missing may have been fetched since.
        const Lines gaps = repository_.gaps(revision);
        if (receipt_text(gaps) != old_gaps) return std::nullopt;
        build.warnings = gap_warnings(revision, gaps);
    }
    return build;
}

void BuildCache::copy_includes(const fs::path& folder) const {
    for (const fs::path& file : included_files_) {
        if (fs::exists(fs::symlink_status(folder / file))) continue;
        fs::create_directories((folder / file).parent_path());
        fs::copy_file(repository_.top() / file, folder / file);
    }
}

void BuildCache::compile(const Revision& revision, const Build& build) const {
    Invocation command = shell_command(recipe_.command);
    command.folder = build.folder.string();
    command.environment = outside_any_hook();
    // So that ccache sees the same sources in the folders of different revisions.
    if (std::getenv("CCACHE_BASEDIR") == nullptr) command.environment["CCACHE_BASEDIR"] = command.folder;
    const fs::path log = build_log_path(build);
    const ProgramOutcome outcome = run_logged(command, log);
    if (outcome.exited_with(0) && fs::is_regular_file(build.binary)) return;

    platform::remove_folder(build.folder);
    std::string what = fmt::format("the build of {} {}; all its output is in {}", revision.label,
                                   outcome.exited_with(0) ? fmt::format("left no {} (see --binary)", recipe_.binary)
                                                          : "failed: it " + outcome.fate,
                                   log.string());
    for (const std::string& warning : build.warnings) what += "; " + warning;
    throw BuildError(what, log, last_lines_of(log));
}

Build BuildCache::build(const Revision& revision, const Announce& announce) const {
    // It is built where it stays, since a binary may have its folder compiled in.
    Build build = place_of(revision);
    // Another runner may be building the same thing.
    const FileLock lock = FileLock::acquire(build.folder.string() + ".lock");
    if (std::optional<Build> found = find(revision)) return std::move(*found);

    if (announce) announce(build_log_path(build));
    for (const fs::path& stale : {receipt_path(build), bench_path(build)}) fs::remove(stale);
    platform::remove_folder(build.folder);
    fs::remove(build.folder);  // Throws if anything is left.
    const Lines gaps = repository_.unpack(revision, build.folder);
    build.warnings = gap_warnings(revision, gaps);
    copy_includes(build.folder);
    compile(revision, build);
    replace_file(receipt_path(build), receipt_text(gaps));
    return build;
}

}  // namespace assay::runner
