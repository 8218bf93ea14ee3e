#include "console/inbox.hpp"

#include "notation/words.hpp"

namespace assay::console {

Inbox::Watch::Watch(Inbox& inbox, std::function<bool(const Arrival&)> on_line, std::function<void()> on_end)
    : inbox_(inbox), on_line_(std::move(on_line)), on_end_(std::move(on_end)) {
    const std::lock_guard lock(inbox_.mutex_);
    auto& lines = inbox_.lines_;
    for (auto line = lines.begin(); line != lines.end() && Words(*line).peek() != "go";) {
        line = on_line_({*line, true, line == lines.begin()}) ? inbox_.remove(line) : line + 1;
    }
    for (const auto& [command, waiting] : inbox_.far_reaching_) {
        if (waiting > 0) on_line_({command, true, false});
    }
    if (inbox_.closed_) on_end_();
    inbox_.watch_ = this;
}

Inbox::Watch::~Watch() {
    const std::lock_guard lock(inbox_.mutex_);
    inbox_.watch_ = nullptr;
}

void Inbox::receive(std::string_view text) {
    {
        const std::lock_guard lock(mutex_);
        for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos; text.remove_prefix(end + 1)) {
            unfinished_.append(text.substr(0, end));
            complete_line();
        }
        unfinished_.append(text);
    }
    changed_.notify_one();
}

void Inbox::close() {
    {
        const std::lock_guard lock(mutex_);
        complete_line();
        closed_ = true;
        if (watch_) watch_->on_end_();
    }
    changed_.notify_one();
}

std::optional<std::string> Inbox::take() {
    std::unique_lock lock(mutex_);
    if (!wait_for_line(lock)) return std::nullopt;
    std::string line = lines_.front();
    remove(lines_.begin());
    return line;
}

std::optional<std::string> Inbox::peek() {
    std::unique_lock lock(mutex_);
    return wait_for_line(lock) ? std::optional(lines_.front()) : std::nullopt;
}

bool Inbox::is_quiet() {
    const std::lock_guard lock(mutex_);
    return lines_.empty() && !closed_;
}

void Inbox::complete_line() {
    // Windows shells put a byte order mark before piped text.
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (unfinished_.starts_with(byte_order_mark)) unfinished_.erase(0, byte_order_mark.size());
    const std::string_view line = Words(unfinished_).rest();
    if (!line.empty() && !(watch_ && watch_->on_line_({line, false, lines_.empty()}))) {
        lines_.emplace_back(line);
        count(line, 1);
    }
    unfinished_.clear();
}

Inbox::Lines::iterator Inbox::remove(const Lines::iterator& line) {
    count(*line, -1);
    return lines_.erase(line);
}

void Inbox::count(std::string_view line, int change) {
    for (auto& [command, waiting] : far_reaching_) waiting += line == command ? change : 0;
}

bool Inbox::wait_for_line(std::unique_lock<std::mutex>& lock) {
    changed_.wait(lock, [this] { return closed_ || !lines_.empty(); });
    return !lines_.empty();
}

}  // namespace assay::console
