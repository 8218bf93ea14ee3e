#include "support/small_file.hpp"

#include <cstdlib>
#include <stdexcept>

#include "notation/text.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "support/text_file.hpp"

namespace assay::runner {

std::string read_small_file(const std::filesystem::path& path) {
    constexpr std::size_t largest = std::size_t{1} << 20;
    const ByteSource source = open_text(path);
    std::string bytes(largest + 1, '\0');
    std::size_t size = 0;
    while (const std::size_t more = source(bytes.data() + size, bytes.size() - size)) {
        size += more;
        if (size > largest)
            throw std::runtime_error(path.string() + " is over a megabyte, so it cannot be the right file");
    }
    std::string text = to_utf8(skip_blanks({bytes.data(), size}));
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        text[at] = text[at + 1] == '\n' ? ' ' : '\n';
    }
    return text;
}

std::filesystem::path with_home(const std::string& path) {
    const char* const home = std::getenv(platform::home_variable());
    const bool is_below_home = path.starts_with("~/") || (platform::is_windows && path.starts_with("~\\"));
    return home && is_below_home ? home + path.substr(1) : path;
}

std::string absolute_path(const std::filesystem::path& path) {
    // Windows itself resolves ".." by the text alone.
    if (platform::is_windows) return std::filesystem::absolute(path).string();
    std::filesystem::path whole;
    for (const std::filesystem::path& part : std::filesystem::absolute(path)) {
        if (part != ".") whole /= part;
        if (part == "..") whole = std::filesystem::weakly_canonical(whole);
    }
    return whole.string();
}

}  // namespace assay::runner
