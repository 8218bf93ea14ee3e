#include "kinds/screen/branch_builds.hpp"

#include <fmt/format.h>

#include <set>

#include "platform/interrupt.hpp"
#include "support/small_file.hpp"

namespace assay::runner {

BranchBuilds::BranchBuilds(const Screen& screen, const EngineSpec& base, Console& console)
    : screen_(screen),
      console_(console),
      repository_(screen.source->cache),
      cache_(repository_, {screen.source->build, screen.source->binary, screen.source->includes}),
      base_(repository_.commit(screen.source->commit)) {
    const std::optional<Build> found = cache_.find(base_);
    if (!found || absolute_path(found->binary) != base.command) {
        throw std::runtime_error(
            "the compiler's variables or a file of --include have changed since the base was built, so the rest would "
            "not be the same test");
    }
}

const std::optional<Revision>& BranchBuilds::merged(const ChangeSet& branches) {
    if (const auto found = merged_.find(branches); found != merged_.end()) return found->second;
    std::vector<Revision> commits;
    for (const int change : branches) commits.push_back(repository_.commit(screen_.changes[change].commit));
    std::optional<Revision>& revision = merged_[branches] = repository_.merge(base_, commits);
    if (revision)
        revision->label = screen_.source->base + (branches.empty() ? "" : " with " + screen_.names_of(branches));
    return revision;
}

bool BranchBuilds::includes(const ChangeSet& whole, const ChangeSet& part) {
    ChangeSet both;
    std::ranges::set_union(whole, part, std::back_inserter(both));
    return can_merge(both) && merged(both)->tree == merged(whole)->tree && merged(part)->tree != base_.tree;
}

BranchBuilds::Made BranchBuilds::make(const ChangeSet& branches) {
    Made made{{repository_.cache(), repository_.cache() / "not-built"}, {}, {}};
    const std::optional<Revision>& revision = merged(branches);
    if (!revision) {
        made.flaw = fmt::format("{} cannot be merged onto {}", screen_.names_of(branches), screen_.source->base);
        return made;
    }
    try {
        made.build = cache_.build(
            *revision, [&](const std::filesystem::path& /*log*/) { console_.note("building " + revision->label); });
        made.stamp = stamp_file(made.build.binary);
        for (const std::string& warning : made.build.warnings) console_.warn_of_result(warning);
    } catch (const BuildError& failure) {
        for (const std::string& line : failure.last_lines) console_.note(line);
        made.flaw = failure.what();
    }
    return made;
}

const BranchBuilds::Made& BranchBuilds::get(const ChangeSet& branches) {
    if (!has(branches)) made_.emplace(branches, make(branches));
    return made_.at(branches);
}

void BranchBuilds::make_all(const std::vector<ChangeSet>& builds, std::string_view purpose) {
    const std::set<ChangeSet> distinct(builds.begin(), builds.end());
    const auto missing = std::ranges::count_if(distinct, [this](const ChangeSet& branches) {
        return !has(branches) && merged(branches) && !cache_.find(*merged(branches));
    });
    if (missing > 0) console_.note(fmt::format("{} for {}", counted(missing, "new build"), purpose));
    for (const ChangeSet& branches : distinct) {
        if (has(branches) || was_interrupted()) continue;
        const std::string& flaw = get(branches).flaw;
        if (!flaw.empty() && !was_interrupted()) console_.warn_of_result(flaw);
    }
}

EngineSpec spec_of(const Build& build, EngineSpec base) {
    base.command = build.binary.string();
    // A net that an engine loads by a relative path must be its own build's.
    if (!base.dir.empty()) base.dir = build.folder.string();
    return base;
}

}  // namespace assay::runner
