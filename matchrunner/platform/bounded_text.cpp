#include "platform/bounded_text.hpp"

namespace assay::runner {

void BoundedText::append(std::string_view text) {
    text_ += text;
    if (text_.size() <= limit_) return;
    // The cut always starts at the same place, so it takes the last notice with it.
    const std::size_t quarter = limit_ / 4;
    text_.replace(quarter, text_.size() - 2 * quarter, "\n[... the middle is left out ...]\n");
}

}  // namespace assay::runner
