#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "platform/local_time.hpp"

namespace assay::runner {
namespace {

std::size_t letters_in(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

}  // namespace

std::string printable(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(result, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return result;
}

std::string time_text(std::int64_t seconds_since_1970, const char* format) {
    return platform::local_time(seconds_since_1970, format).value_or("?");
}

std::string fixed_text(std::optional<double> value, int decimals) {
    return value ? fmt::format("{:.{}f}", *value, decimals) : "n/a";
}

std::string signed_text(double value, int decimals) {
    std::string text = fmt::format("{:+.{}f}", value, decimals);
    if (text.find_first_not_of("-0.") == std::string::npos) text[0] = '+';
    return text;
}

std::string interval_text(double value, double error) {
    return fmt::format("{}+/-{:.1f}", signed_text(value, 1), error);
}

std::string rounded_count(double count) {
    if (count < 9999.5) return fmt::format("{:.0f}", count);
    return count < 999'950 ? fmt::format("{:.1f}k", count / 1e3) : fmt::format("{:.2f}M", count / 1e6);
}

std::string duration_text(double seconds) {
    const std::int64_t whole = std::llround(std::clamp(seconds, 0.0, 1e15));
    if (whole < 60) return fmt::format("{}s", whole);
    if (whole < 3600) return fmt::format("{}m {:02}s", whole / 60, whole % 60);
    if (whole < 86400) return fmt::format("{}h {:02}m", whole / 3600, whole / 60 % 60);
    return fmt::format("{}d {:02}h", whole / 86400, whole / 3600 % 24);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Lines aligned(const std::vector<Lines>& rows, std::size_t name_column) {
    std::vector<std::size_t> widths;
    for (const Lines& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], letters_in(row[column]));
        }
    }
    Lines lines;
    for (const Lines& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - letters_in(row[column]), ' ');
            line += (column == name_column ? row[column] + padding : padding + row[column]) + "  ";
        }
        lines.push_back(line.erase(line.find_last_not_of(' ') + 1));
    }
    return lines;
}

std::string plain_number(double value) {
    std::string text = fmt::format("{:.6f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::string decimal(double value) {
    const std::string text = plain_number(value);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

}  // namespace assay::runner
