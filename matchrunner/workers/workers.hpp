#pragma once

#include <chrono>
#include <optional>

#include "model/game_job.hpp"
#include "model/game_record.hpp"

namespace assay::runner {

/// GameJob in, GameRecord out. Destroying it abandons the games under way, and ends every engine.
class Workers {
public:
    Workers() = default;
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    virtual ~Workers() = default;

    /// The games that can be played at once.
    [[nodiscard]] virtual int count() const = 0;
    [[nodiscard]] virtual bool wants_job() const = 0;
    virtual void submit(GameJob job) = 0;
    /// A finished game, or nothing within the timeout. Throws for the runner's own troubles, never for an engine's.
    [[nodiscard]] virtual std::optional<GameRecord> wait(std::chrono::milliseconds timeout) = 0;
};

}  // namespace assay::runner
