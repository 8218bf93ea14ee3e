#include "platform/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace assay::runner {
namespace {

/// Null unless one was chosen. It stays open for as long as the process lives.
std::atomic<std::FILE*>& trace_file() {
    static std::atomic<std::FILE*> file = nullptr;
    return file;
}

bool tracing_is_on() {
    if (trace_file() != nullptr) return true;
    const char* value = std::getenv("MATCH_DEBUG");
    return value != nullptr && *value != '\0' && std::string_view(value) != "0";
}

void trace(std::string_view name, Transcript::Direction direction, std::string_view line) {
    static const auto start = std::chrono::steady_clock::now();
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    // One write, so that the lines of several workers do not mix.
    const std::string text =
        fmt::format("{:9.3f} {} {} {}\n", time.count(), name, static_cast<char>(direction), escaped(line, line.size()));
    std::FILE* const stream = trace_file() != nullptr ? trace_file().load() : stderr;
    std::fputs(text.c_str(), stream);
    std::fflush(stream);
}

}  // namespace

void trace_to(const std::string& path) {
    trace_file() = path == "-" ? stdout : std::fopen(path.c_str(), "ab");
    if (trace_file() == nullptr) throw std::system_error(errno, std::generic_category(), "cannot write " + path);
}

std::string escaped(std::string_view text, std::size_t limit) {
    std::string result;
    for (const char letter : text.substr(0, limit)) {
        if (letter >= ' ' && letter <= '~') {
            result += letter;
        } else {
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
        }
    }
    if (text.size() > limit) result += "...";
    return result;
}

Transcript::Transcript(std::string name) : name_(std::move(name)), traced_(tracing_is_on()) {}

void Transcript::add(Direction direction, std::string_view line) {
    if (traced_) trace(name_, direction, line);

    Ring& ring = rings_[direction == Direction::sent ? 0 : direction == Direction::received ? 1 : 2];
    const Entry& latest = ring.entries[(ring.next + ring.entries.size() - 1) % ring.entries.size()];
    if (count_ > 0 && latest.number == count_ && latest.text == line) return;
    Entry& entry = ring.entries[ring.next++ % ring.entries.size()];
    entry.number = ++count_;
    entry.direction = direction;
    // Both ends of a long line are kept: a list of moves ends with the ones that matter.
    constexpr std::size_t half = 150;
    if (line.size() <= 2 * half) {
        entry.text.assign(line);
    } else {
        entry.text.assign(line.substr(0, half)).append(" ... ").append(line.substr(line.size() - half));
    }
}

std::vector<std::string> Transcript::lines() const {
    std::vector<const Entry*> entries;
    for (const Ring& ring : rings_) {
        for (const Entry& entry : ring.entries) {
            if (entry.number > 0) entries.push_back(&entry);
        }
    }
    std::ranges::sort(entries, {}, &Entry::number);

    std::vector<std::string> lines;
    lines.reserve(entries.size());
    for (const Entry* entry : entries) {
        lines.push_back(
            fmt::format("{} {}", static_cast<char>(entry->direction), escaped(entry->text, entry->text.size())));
    }
    return lines;
}

}  // namespace assay::runner
