#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "model/game_record.hpp"
#include "platform/channel.hpp"

namespace assay::runner {

/// Something that an engine did wrong. The message follows the engine's name: "was killed by signal 11".
class EngineFault : public std::runtime_error {
public:
    EngineFault(FaultKind kind, const std::string& detail, std::vector<std::string> last_lines)
        : std::runtime_error(detail), kind_(kind), last_lines_(std::move(last_lines)) {}

    [[nodiscard]] FaultKind kind() const { return kind_; }
    [[nodiscard]] const std::vector<std::string>& last_lines() const { return last_lines_; }
    /// For a message of its own: the engine's label, the detail, and the last lines below them.
    [[nodiscard]] std::string describe(std::string_view label) const;

private:
    FaultKind kind_;
    std::vector<std::string> last_lines_;
};

/// The engine did not answer as its protocol demands, which may be because it speaks the other.
class FailedHandshake : public EngineFault {
public:
    explicit FailedHandshake(const EngineFault& fault) : EngineFault(fault) {}

    /// With the advice to try the other protocol, unless both have been tried.
    [[nodiscard]] EngineFault with_advice(Protocol tried) const;
};

/// A running engine, in its working folder.
class EngineProcess {
public:
    /// Throws EngineFault if the program cannot be started. `scratch` is as in GameRules, and `errors` as in Channel.
    EngineProcess(EventLoop& loop, const EngineSpec& spec, const std::string& scratch, BoundedText* errors = nullptr);

    [[nodiscard]] Channel& channel() { return *channel_; }

    /// As `Channel::read_line`, but prods a silent xboard engine with a harmless command. GNU Chess often stalls as
    /// it starts, or leaves `protover` unanswered, until more input arrives.
    [[nodiscard]] std::optional<std::string_view> read_prodding(TimePoint deadline);

    [[noreturn]] void fail(FaultKind kind, const std::string& detail);
    /// For a read that gave nothing: a crash `when`, or else a hang, which `silence` describes.
    [[noreturn]] void fail_unanswered(std::string_view when, const std::string& silence);
    /// Likewise, but throws FailedHandshake.
    [[noreturn]] void fail_handshake(const std::string& silence);

private:
    /// A new folder below the scratch folder, removed again if the engine leaves nothing in it.
    struct OwnFolder {
        OwnFolder(const EngineSpec& spec, const std::string& scratch);
        OwnFolder(const OwnFolder&) = delete;
        OwnFolder& operator=(const OwnFolder&) = delete;
        ~OwnFolder();

        std::string path;  ///< Empty if none is needed.
    };

    OwnFolder folder_;
    std::optional<Channel> channel_;
};

}  // namespace assay::runner
