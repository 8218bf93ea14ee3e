#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "journal/codec.hpp"
#include "platform/files.hpp"
#include "report/text.hpp"

namespace assay::runner {

/// Stdout, stderr and the log. Results go to stdout, as text or as JSON events; everything else goes to stderr.
class Console {
public:
    explicit Console(bool json = false);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// The log also gets what was said before it was opened.
    void open_log(const std::filesystem::path& path);
    /// To the log alone.
    void log(const Lines& lines);

    /// From now on, notes and warnings go to the log alone.
    void hush() { is_hushed_ = true; }
    void note(std::string_view text);
    void warn(std::string_view text);
    /// A warning that bears on a result, given once. A run stores it, and every report of the run shows it again.
    void warn_of_result(std::string_view text);
    [[nodiscard]] const Lines& result_warnings() const { return result_warnings_; }
    void error(std::string_view text);

    /// To stdout, unless that takes JSON.
    void print(const Lines& lines);
    [[nodiscard]] bool wants_events() const { return json_; }
    /// To stdout, if that takes JSON.
    void event(std::string_view name, Json members);

    /// Whether stderr is a terminal that can be redrawn.
    [[nodiscard]] bool is_live() const { return live_; }
    /// Replaces the lines at the foot of the terminal. Other output goes above them.
    void show_panel(Lines lines);
    /// Leaves the panel where it is, as ordinary text.
    void release_panel();

    /// Throws if the log could not be written. Nothing else here throws for that, so that a summary always gets out.
    void check_log();

private:
    void say(std::string_view kind, std::string_view text);
    void write_above_panel(std::FILE* stream, const std::string& text);
    [[nodiscard]] std::string panel_eraser() const;
    [[nodiscard]] std::string panel_text();

    bool json_;
    bool live_;
    bool is_hushed_ = false;
    Lines result_warnings_;
    Lines panel_;
    std::size_t rows_drawn_ = 0;
    std::optional<AppendFile> log_;
    std::string unlogged_;
    std::exception_ptr log_error_;
};

}  // namespace assay::runner
