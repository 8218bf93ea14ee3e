#pragma once

#include <memory>
#include <optional>

#include "model/game_job.hpp"
#include "model/game_record.hpp"

namespace assay::runner {

/// Plays one game at a time, and keeps its two engines running from one game to the next.
/// Engines die with the thread that started them, so it is used and destroyed on one thread.
class GameRunner {
public:
    /// The most descriptors that it holds at once, which is while it starts its second engine.
    static constexpr int descriptors = 18;

    GameRunner();
    GameRunner(const GameRunner&) = delete;
    GameRunner& operator=(const GameRunner&) = delete;
    ~GameRunner();

    /// Blocks until the game is over; whatever an engine does wrong is in the record. Empty once abandoned.
    /// Throws for the runner's own troubles, such as no descriptors or a scratch folder that cannot be made, and
    /// FileChanged if a process is to be started from files that no longer have the stamps of its seat.
    [[nodiscard]] std::optional<GameRecord> play(const GameJob& job);

    /// Ends the game in progress, and every later one, at once. Any thread may call it.
    void abandon();

private:
    class Engines;
    std::unique_ptr<Engines> engines_;
};

}  // namespace assay::runner
