#include "support/spelling.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "notation/text.hpp"

namespace assay::runner {
namespace {

std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (to_lower(letter) == to_lower(b[i - 1]) ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string> closest_name(std::string_view typed, std::span<const std::string> names) {
    const auto edits = [typed](const std::string& name) { return edits_between(typed, name); };
    const auto nearest = std::ranges::min_element(names, {}, edits);
    if (nearest == names.end() || edits(*nearest) > std::max<std::size_t>(2, typed.size() / 3)) return std::nullopt;
    return *nearest;
}

}  // namespace assay::runner
