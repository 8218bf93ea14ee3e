#include "platform/local_time.hpp"

#include <array>

namespace assay::runner::platform {

std::optional<std::string> local_time(std::time_t time, const char* format) {
    std::tm parts{};
    if (::localtime_r(&time, &parts) == nullptr) return std::nullopt;
    std::array<char, 64> text{};
    return std::string(text.data(), std::strftime(text.data(), text.size(), format, &parts));
}

}  // namespace assay::runner::platform
