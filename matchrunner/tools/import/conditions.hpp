#pragma once

#include <map>
#include <set>
#include <string>

#include "notation/pgn.hpp"
#include "support/text.hpp"

namespace assay::runner {

/// Notices that a file's games were not all played in one run, or at one limit.
class Conditions {
public:
    void add(const PgnGame& game);
    /// Each follows the file's name.
    [[nodiscard]] Lines warnings() const;

private:
    using Names = std::set<std::string>;

    Names events_;
    Names own_runs_;
    std::map<std::string, Names> limits_;  ///< By player.
};

}  // namespace assay::runner
