#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"

namespace assay::runner {

/// `xboard1` is xboard as spoken by an engine that declares no features, so that none are waited for.
enum class Protocol { automatic, uci, xboard, xboard1 };

struct EngineOption {
    std::string name;
    std::string value;
    /// Where the user gave it, for messages: "--candidate-option", or the name of an engine file.
    std::string origin;

    bool operator==(const EngineOption&) const = default;
};

/// Without regard to case; null if there is none.
[[nodiscard]] const EngineOption* find_option(std::span<const EngineOption> options, std::string_view name);
/// Gives the option of that name the new value, or else adds it at the end.
void set_option(std::vector<EngineOption>& options, const EngineOption& option);

/// How to start an engine and set it up.
struct EngineSpec {
    std::string name;     ///< As shown in the PGN and in reports.
    std::string label;    ///< As the user typed it, for messages.
    std::string command;  ///< An absolute path.
    std::vector<std::string> args;
    std::string dir;  ///< The working folder; empty for the runner's own, or one below the scratch folder.
    Protocol protocol = Protocol::automatic;  ///< Settled before game 1, so never automatic in a job.
    std::vector<EngineOption> options;        ///< Sent in order, after the hash size and the threads.
    std::vector<std::string> init;            ///< Raw lines sent after the handshake.
    int hash_mb = 64;
    int threads = 1;
    /// Whether its scores are from White's view rather than its own, if its file says.
    std::optional<bool> white_scores{};
    /// From its file. `make_entrant` puts it in place of the run's.
    std::optional<Limits> own_limits{};
    bool ponders = false;
    bool restarts = false;                  ///< As `GameRules::restart`, for this engine alone.
    std::optional<Duration> time_margin{};  ///< In place of that of the rules.
    std::string stderr_file{};              ///< In place of the one in the run's folder.

    bool operator==(const EngineSpec&) const = default;
};

/// The threads that it is told to use: its option Threads, or else `threads`.
[[nodiscard]] int thread_count(const EngineSpec& spec);

/// Its name, made safe for a file's.
[[nodiscard]] std::string file_stem(const EngineSpec& spec);

}  // namespace assay::runner
