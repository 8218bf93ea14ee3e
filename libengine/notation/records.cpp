#include "notation/records.hpp"

#include <algorithm>
#include <istream>

#include "notation/record_scanner.hpp"

namespace assay {

ByteSource bytes_of(std::istream& stream) {
    return [&stream](char* buffer, std::size_t size) {
        stream.read(buffer, static_cast<std::streamsize>(size));
        if (stream.bad()) throw std::runtime_error("the input is damaged or cannot be read");
        return static_cast<std::size_t>(stream.gcount());
    };
}

ByteSource bytes_of(std::string_view text) {
    return [text](char* buffer, std::size_t size) mutable {
        const std::size_t copied = text.copy(buffer, size);
        text.remove_prefix(copied);
        return copied;
    };
}

RecordReader::RecordReader(ByteSource source, RecordFormat format, TextPlace start)
    : source_(std::move(source)), format_(format), place_(start) {}

bool RecordReader::next(TextRecord& record) {
    for (;;) {
        const char* const begin = buffer_.data() + begin_;
        const RecordScan scan = scan_record({begin, lines_end_ - begin_}, format_, place_.line, is_drained_);
        const auto scanned = static_cast<std::size_t>(scan.end - begin);
        if (scanned > max_game_bytes) {
            throw TextLimitError(scan.first_line, "a game, or a gap between two, is larger than the limit of " +
                                                      std::to_string(max_game_bytes >> 20) + " MiB");
        }
        if (scan.is_complete) {
            record = {scan.text, {place_.offset + (scan.text.data() - begin), scan.first_line}};
            begin_ += scanned;
            place_ = {place_.offset + scanned, scan.end_line};
            return !scan.text.empty();
        }
        if (end_ - lines_end_ > max_line_bytes + 1) refuse_long_line(scan.end_line);
        read_more();
    }
}

void RecordReader::read_more() {
    if (begin_ > 0) std::copy(buffer_.data() + begin_, buffer_.data() + end_, buffer_.data());
    end_ -= begin_;
    begin_ = 0;

    // Small at first, for those who want one game; then as large as still fits a core's cache. A record that is
    // larger still is scanned again after each read, so each read adds half as much again.
    const std::size_t usual = std::clamp<std::size_t>(2 * buffer_.size(), 4 << 10, 128 << 10);
    const std::size_t wanted = end_ + end_ / 2 + 1;
    buffer_.resize(std::max({buffer_.size(), usual, wanted}));
    while (end_ < wanted && !is_drained_) {
        const std::size_t got = source_(buffer_.data() + end_, buffer_.size() - end_);
        is_drained_ = got == 0;
        end_ += got;
    }

    lines_end_ = end_;
    if (is_drained_) return;
    if (buffer_[lines_end_ - 1] == '\r') --lines_end_;  // its LF may be yet to come
    while (lines_end_ > 0 && !is_line_break(buffer_[lines_end_ - 1])) --lines_end_;
}

}  // namespace assay
