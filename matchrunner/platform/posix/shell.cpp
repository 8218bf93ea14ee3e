#include "platform/shell.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace assay::runner {

Invocation shell_command(const std::string& line) {
    return {"/bin/sh", {"-c", line}, {}};
}

std::string shell_quoted(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@%";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
    return '\'' + boost::replace_all_copy(std::string(text), "'", R"('\'')") + '\'';
}

}  // namespace assay::runner
