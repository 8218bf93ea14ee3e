#pragma once

#include <memory>
#include <optional>

#include "model/game_job.hpp"
#include "model/game_record.hpp"

namespace assay::runner {

/// Plays one game at a time, and keeps its two engines running from one game to the next.
/// Engines die with the thread that started them, so a table is used and destroyed on one thread.
class Table {
public:
    /// The most descriptors that a table holds at once, which is while it starts its second engine.
    static constexpr int descriptors = 18;

    Table();
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table();

    /// Blocks until the game is over; whatever an engine does wrong is in the record. Empty once abandoned.
    /// Throws for the runner's own troubles, such as no descriptors or a scratch folder that cannot be made.
    [[nodiscard]] std::optional<GameRecord> play(const GameJob& job);

    /// Ends the game in progress, and every later one, at once. Any thread may call it.
    void abandon();

private:
    class Seats;
    std::unique_ptr<Seats> seats_;
};

}  // namespace assay::runner
