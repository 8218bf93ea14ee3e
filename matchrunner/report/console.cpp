#include "report/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <nlohmann/json.hpp>
#include <utility>

#include "platform/terminal.hpp"

namespace assay::runner {
namespace {

void write_stream(std::FILE* stream, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stream);
    std::fflush(stream);
}

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);
    return value ? value : "";
}

bool can_redraw() {
    const bool tracing = !environment("MATCH_DEBUG").empty() && environment("MATCH_DEBUG") != "0";
    return platform::stderr_is_terminal() && environment("TERM") != "dumb" && !tracing;
}

}  // namespace

Console::Console(bool json) : json_(json), live_(can_redraw()) {}

void Console::open_log(const std::filesystem::path& path) {
    log_.emplace(path);
    log_->append(std::exchange(unlogged_, {}));
}

void Console::log(const Lines& lines) {
    const std::string stamp = time_text(std::time(nullptr), "%Y-%m-%d %H:%M:%S ");
    for (const std::string& line : lines) unlogged_ += stamp + printable(line) + '\n';
    try {
        if (log_) log_->append(std::exchange(unlogged_, {}));
    } catch (const WriteError&) {
        log_error_ = std::current_exception();
    }
}

void Console::check_log() {
    if (log_error_) std::rethrow_exception(std::exchange(log_error_, nullptr));
}

void Console::note(std::string_view text) {
    if (!is_hushed_) write_above_panel(stderr, printable(text) + '\n');
    log({std::string(text)});
}

void Console::say(std::string_view kind, std::string_view text) {
    note(fmt::format("{}: {}", kind, text));
    event(kind, {{"message", text}});
}

void Console::warn(std::string_view text) {
    say("warning", text);
}

void Console::warn_of_result(std::string_view text) {
    if (std::ranges::count(result_warnings_, text) > 0) return;
    result_warnings_.emplace_back(text);
    warn(text);
}

void Console::error(std::string_view text) {
    is_hushed_ = false;
    say("error", text);
}

void Console::print(const Lines& lines) {
    log(lines);
    std::string text;
    for (const std::string& line : lines) text += printable(line) + '\n';
    if (!json_) write_above_panel(stdout, text);
}

void Console::event(std::string_view name, Json members) {
    if (!json_) return;
    members["event"] = name;
    write_above_panel(stdout, json_text(members) + '\n');
}

void Console::write_above_panel(std::FILE* stream, const std::string& text) {
    write_stream(stderr, panel_eraser());
    write_stream(stream, text);
    write_stream(stderr, panel_text());
}

std::string Console::panel_eraser() const {
    return rows_drawn_ == 0 ? "" : fmt::format("\r\x1b[{}A\x1b[J", rows_drawn_);
}

std::string Console::panel_text() {
    rows_drawn_ = 0;
    if (panel_.empty()) return {};
    // A line that wrapped, or a panel that scrolled, could not be erased.
    const platform::TerminalSize size = platform::terminal_size();
    rows_drawn_ = std::min(panel_.size(), size.rows - 1);
    std::string text;
    for (std::size_t row = 0; row < rows_drawn_; ++row) {
        const std::string line = printable(panel_[row]);
        std::size_t length = std::min(line.size(), size.columns - 1);
        while (length > 0 && (line[length] & 0xc0) == 0x80) --length;
        text.append(line, 0, length).push_back('\n');
    }
    return text;
}

void Console::show_panel(Lines lines) {
    if (lines == panel_) return;
    const std::string eraser = panel_eraser();
    panel_ = std::move(lines);
    write_stream(stderr, eraser + panel_text());
}

void Console::release_panel() {
    panel_.clear();
    rows_drawn_ = 0;
}

}  // namespace assay::runner
