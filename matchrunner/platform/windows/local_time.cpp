#include "platform/local_time.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdlib>

namespace assay::runner::platform {

std::optional<std::string> local_time(std::time_t time, const char* format) {
    std::tm parts{};
    if (::localtime_s(&parts, &time) != 0) return std::nullopt;
    std::string pattern = format;
    // For %z, msvcrt.dll gives the zone's name.
    if (const std::size_t zone = pattern.find("%z"); zone != std::string::npos) {
        std::tm as_utc = parts;
        const std::time_t minutes = (::_mkgmtime(&as_utc) - time) / 60;
        pattern.replace(
            zone, 2,
            fmt::format("{}{:02}{:02}", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60));
    }
    std::array<char, 64> text{};
    return std::string(text.data(), std::strftime(text.data(), text.size(), pattern.c_str(), &parts));
}

}  // namespace assay::runner::platform
