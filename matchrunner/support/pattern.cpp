#include "support/pattern.hpp"

#include <boost/regex.hpp>
#include <stdexcept>

namespace assay::runner {

/// Not std::regex, which overflows the stack on a long line.
struct Pattern::Compiled {
    boost::regex expression;
};

Pattern::Pattern(const std::string& text) try : compiled_(std::make_shared<Compiled>(Compiled{boost::regex(text)})) {
} catch (const boost::regex_error&) {
    throw std::invalid_argument("is not a regular expression");
}

bool Pattern::is_in(std::string_view line) const {
    // The library is slow to set out, and most patterns are anchored words that most lines do not begin with.
    const std::string_view text(compiled_->expression.expression(), compiled_->expression.size());
    if (text.starts_with('^') && text.find('|') == std::string_view::npos) {
        const std::size_t end = std::min(text.find_first_of(R"(\.^$*+?()[]{})", 1), text.size());
        if (end > 2 && !line.starts_with(text.substr(1, end - 2))) return false;
    }
    return boost::regex_search(line.data(), line.data() + line.size(), compiled_->expression);
}

}  // namespace assay::runner
