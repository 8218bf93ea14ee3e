#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "model/run_config.hpp"
#include "support/text.hpp"

namespace assay::runner {

/// A stored run, as one line of a list.
struct ListedRun {
    std::filesystem::path folder;  ///< Relative to the folder that was listed.
    std::int64_t started_at = 0;   ///< Seconds since 1970.
    std::optional<RunConfig> config{};
    std::string title{};
    std::string state{};  ///< As in result.json, or "damaged".
    std::int64_t games = 0;
    std::optional<double> elo{};
    std::optional<double> elo_error{};
    std::optional<double> llr{};
    std::string verdict{};  ///< Only once it has ended.
    std::string damage{};
    bool has_report = false;

    /// "1a2b3c4..5d6e7f8", if the engines were built from git.
    [[nodiscard]] std::string commits() const;
    /// Of the candidate's commit.
    [[nodiscard]] std::string subject() const;
    [[nodiscard]] std::string limit() const;
    /// The verdict, or else how far it has come.
    [[nodiscard]] std::string outcome() const;
};

/// Every run in the folder or below it, oldest first. Their figures are taken from result.json, where that is sound.
[[nodiscard]] std::vector<ListedRun> find_runs(const std::filesystem::path& folder);

}  // namespace assay::runner
