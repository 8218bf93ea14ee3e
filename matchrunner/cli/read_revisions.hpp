#pragma once

#include <array>

#include "builds/build_cache.hpp"
#include "model/run_config.hpp"
#include "report/console.hpp"
#include "support/arguments.hpp"

namespace assay::runner {

/// One side of a match between revisions.
struct BuiltRevision {
    Revision revision;
    std::string branch;  ///< Empty if it was not named by one.
    Lines message{};     ///< Empty if the files are not a commit's.
    Build build{};
    std::optional<std::uint64_t> bench{};

    [[nodiscard]] Facts facts() const;
};

/// The head and the candidate that the operands name, built, and unless --no-bench says otherwise, benched.
[[nodiscard]] std::array<BuiltRevision, 2> build_revisions(const Arguments& arguments, Console& console);

}  // namespace assay::runner
