#include "cli/read_revisions.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "builds/bench.hpp"
#include "cli/read_builds.hpp"

namespace assay::runner {
namespace {

/// No name stands for the working tree.
BuiltRevision revision_named(const std::string& name, const Repository& repository) {
    return {name.empty() ? repository.working_tree() : repository.commit(name),
            repository.branch_of(name.empty() ? "HEAD" : name)};
}

std::array<BuiltRevision, 2> revisions_named(const std::vector<std::string>& names, const Repository& repository) {
    const std::size_t dots = names.size() == 1 ? names[0].find("...") : std::string::npos;
    if (dots == std::string::npos) {
        if (std::ranges::count(names, "") > 0) throw std::runtime_error("a revision's name is empty");
        return {revision_named(names.empty() ? "HEAD" : names[0], repository),
                revision_named(names.size() < 2 ? "" : names[1], repository)};
    }
    const BuiltRevision trunk = revision_named(dots == 0 ? "HEAD" : names[0].substr(0, dots), repository);
    const BuiltRevision candidate = revision_named(names[0].substr(dots + 3), repository);
    const Revision base = repository.merge_base(trunk.revision, candidate.revision);
    const bool is_tip = base.commit == trunk.revision.commit || trunk.branch.empty();
    return {BuiltRevision{base, is_tip ? trunk.branch : trunk.branch + " (merge base)"}, candidate};
}

/// A binary that does not give its commit's count is not the engine that its author tested.
void check_bench_line(const BuiltRevision& side, bool must_agree, Console& console) {
    const std::optional<std::uint64_t> stated = stated_bench(side.message);
    if (!stated || stated == side.bench) return;
    const std::string complaint =
        fmt::format("the commit of {} says Bench: {}, but its binary gives {}", side.revision.label, *stated,
                    side.bench ? std::to_string(*side.bench) : "no count");
    if (must_agree && side.bench) throw std::runtime_error(complaint + ": amend the commit, or give --no-bench");
    console.warn_of_result(complaint);
}

}  // namespace

Facts BuiltRevision::facts() const {
    Facts facts{{"Revision", revision.id()}};
    if (!branch.empty()) facts["Branch"] = branch;
    if (!message.empty()) facts["Subject"] = message.front();
    if (bench) facts["Bench"] = std::to_string(*bench);
    return facts;
}

std::array<BuiltRevision, 2> build_revisions(const Arguments& arguments, Console& console) {
    const Recipe recipe = read_recipe(arguments);
    const Repository repository(build_cache(arguments));
    std::array<BuiltRevision, 2> sides = revisions_named(arguments.operands(), repository);
    for (const BuiltRevision& side : sides) check_recipe(arguments, repository, side.revision);
    const BuildCache cache(repository, recipe);
    for (BuiltRevision& side : sides) {
        if (!side.revision.has_changes) side.message = repository.message_of(side.revision);
        side.build = build_aloud(cache, side.revision, console);
        for (const std::string& warning : side.build.warnings) console.warn_of_result(warning);
    }
    if (arguments.has("no-bench")) return sides;
    for (BuiltRevision& side : sides) {
        side.bench = bench_of(side.build);
        // The head's line is not the candidate's to mend.
        check_bench_line(side, arguments.has("gate") && &side == &sides[candidate_engine], console);
    }
    return sides;
}

}  // namespace assay::runner
