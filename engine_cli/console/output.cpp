#include "console/output.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace assay::console {

std::string decimal(double value, int decimals) {
    std::array<char, 32> digits{};
    char* const first = digits.data();
    return {first, std::to_chars(first, first + digits.size(), value, std::chars_format::fixed, decimals).ptr};
}

std::string right_aligned(std::int64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), ' ') + digits;
}

}  // namespace assay::console
