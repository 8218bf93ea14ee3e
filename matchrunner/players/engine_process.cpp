#include "players/engine_process.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <span>
#include <system_error>

#include "platform/paths.hpp"

namespace assay::runner {

std::string EngineFault::describe(std::string_view label) const {
    std::string text = fmt::format("{} {}", label, what());
    constexpr std::size_t shown = 8;
    for (const std::string& line : std::span(last_lines_).last(std::min(shown, last_lines_.size())))
        text += "\n    " + line;
    return text;
}

EngineFault FailedHandshake::with_advice(Protocol tried) const {
    if (tried == Protocol::automatic) return {kind(), what(), last_lines()};
    const std::string_view advice = tried == Protocol::uci ? R"(xboard, use --protocol xboard, or "protocol": "xboard")"
                                                           : R"(UCI, use --protocol uci, or "protocol": "uci")";
    return {kind(), fmt::format("{} (if it speaks {} in its file)", what(), advice), last_lines()};
}

EngineProcess::OwnFolder::OwnFolder(const EngineSpec& spec, const std::string& scratch) {
    if (scratch.empty() || !spec.dir.empty()) return;
    path = platform::make_unique_folder(scratch, file_stem(spec)).string();
}

EngineProcess::OwnFolder::~OwnFolder() {
    std::error_code not_empty;
    if (!path.empty()) std::filesystem::remove(path, not_empty);
}

EngineProcess::EngineProcess(EventLoop& loop, const EngineSpec& spec, const std::string& scratch, BoundedText* errors)
    : folder_(spec, scratch) {
    try {
        channel_.emplace(loop, Invocation{spec.command, spec.args, spec.dir.empty() ? folder_.path : spec.dir},
                         spec.name, errors);
    } catch (const LaunchError& error) {
        throw EngineFault(FaultKind::failed_start, fmt::format("cannot be started: {}", error.what()), {});
    }
}

std::optional<std::string_view> EngineProcess::read_prodding(TimePoint deadline) {
    using namespace std::chrono_literals;
    for (auto pause = 250ms; channel_->now() + pause < deadline; pause = 50ms) {
        if (const auto line = channel_->read_line(channel_->now() + pause); line || channel_->ended()) return line;
        channel_->send("easy");
    }
    return channel_->read_line(deadline);
}

void EngineProcess::fail(FaultKind kind, const std::string& detail) {
    throw EngineFault(kind, detail, channel_->last_lines());
}

void EngineProcess::fail_unanswered(std::string_view when, const std::string& silence) {
    if (!channel_->ended()) fail(FaultKind::hang, silence);
    // A dying process closes its output a moment before its status is known.
    const std::string fate = channel_->close(std::chrono::seconds(2));
    fail(FaultKind::crash, fmt::format("{} {}", fate.empty() ? "closed its output" : fate, when));
}

void EngineProcess::fail_handshake(const std::string& silence) {
    try {
        fail_unanswered("before the handshake", silence);
    } catch (const EngineFault& fault) {
        throw FailedHandshake(fault);
    }
}

}  // namespace assay::runner
