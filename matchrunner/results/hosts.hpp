#pragma once

#include <map>
#include <optional>
#include <string>

#include "model/game_record.hpp"
#include "stats/search_statistics.hpp"
#include "stats/tally.hpp"
#include "support/text.hpp"

namespace assay::runner {

/// Results and speed by machine, for games that name one.
class Hosts {
public:
    struct Host {
        Tally tally;  ///< Of single games, from the challenger's side.
        SearchStatistics search;
    };

    void add(const GameRecord& record, Points points);

    [[nodiscard]] const std::map<std::string, Host>& all() const { return hosts_; }
    /// How this host differs from the others by more than chance or a fair match allows, if it does.
    [[nodiscard]] std::optional<std::string> oddity(const std::string& host) const;
    [[nodiscard]] Lines warnings() const;

private:
    std::map<std::string, Host> hosts_;
};

}  // namespace assay::runner
