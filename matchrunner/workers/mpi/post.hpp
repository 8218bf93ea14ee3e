#pragma once

#include <chrono>
#include <optional>
#include <string>

/// Messages between ranks. Nothing here blocks, since MPI waits by spinning: callers poll, and sleep in between.
namespace assay::runner::post {

enum class Subject {
    // From the leader.
    config,
    job,
    dismissal,
    // To the leader.
    ready,  ///< The rank's number of workers.
    record,
    trouble,  ///< Why the rank cannot go on.
    heartbeat,
    farewell,
};

struct Message {
    int sender = 0;
    Subject subject = Subject::heartbeat;
    std::string text;
};

inline constexpr int leader = 0;
/// Short against a game, and long against the cost of waking.
inline constexpr std::chrono::milliseconds poll_interval{5};
inline constexpr std::chrono::seconds heartbeat_interval{5};
inline constexpr std::chrono::seconds longest_silence{60};

/// Returns this process's rank.
[[nodiscard]] int open();
/// Waits for every other rank to close too.
void close();

[[nodiscard]] int ranks();
[[nodiscard]] std::string host_name();

void send(int rank, Subject subject, std::string text = {});
[[nodiscard]] std::optional<Message> receive();

}  // namespace assay::runner::post
