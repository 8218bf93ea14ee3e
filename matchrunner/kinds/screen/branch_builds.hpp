#pragma once

#include <map>

#include "builds/build_cache.hpp"
#include "kinds/screen/deal.hpp"
#include "report/console.hpp"

namespace assay::runner {

/// Merges sets of a screen's branches onto its base, and builds them.
class BranchBuilds {
public:
    struct Made {
        Build build;  ///< Its binary is not there if there is a flaw.
        std::optional<FileStamp> stamp;
        std::string flaw;
    };

    /// Keeps a reference to the screen, which must have a source, and to the console. Throws unless builds would be
    /// made as the base's was.
    BranchBuilds(const Screen& screen, const EngineSpec& base, Console& console);

    [[nodiscard]] bool can_merge(const ChangeSet& branches) { return merged(branches).has_value(); }
    /// Whether `part` changes something, and all of it is in `whole` already.
    [[nodiscard]] bool includes(const ChangeSet& whole, const ChangeSet& part);
    /// Whether `get` has already given these.
    [[nodiscard]] bool has(const ChangeSet& branches) const { return made_.contains(branches); }
    /// Builds them unless the cache has them. A build that fails is shown with its output.
    const Made& get(const ChangeSet& branches);
    /// Makes a whole set of builds, after saying how many. An interrupt leaves the rest unmade.
    void make_all(const std::vector<ChangeSet>& builds, std::string_view purpose);

private:
    [[nodiscard]] const std::optional<Revision>& merged(const ChangeSet& branches);
    [[nodiscard]] Made make(const ChangeSet& branches);

    const Screen& screen_;
    Console& console_;
    Repository repository_;
    BuildCache cache_;
    Revision base_;
    std::map<ChangeSet, std::optional<Revision>> merged_;
    std::map<ChangeSet, Made> made_;
};

/// The base's engine, but from this build.
[[nodiscard]] EngineSpec spec_of(const Build& build, EngineSpec base);

}  // namespace assay::runner
