#include "support/small_file.hpp"

#include <cstdlib>
#include <stdexcept>

#include "notation/text.hpp"
#include "platform/paths.hpp"
#include "platform/system.hpp"
#include "support/text_file.hpp"

namespace assay::runner {
namespace {

/// Windows itself resolves "..", by the text alone. MinGW's std::filesystem misreads a path that starts with two
/// backslashes: it takes a share for a folder of the current drive, and crashes on making a device's folder.
std::string absolute_on_windows(std::filesystem::path path) {
    if (path.make_preferred().string().starts_with(R"(\\)")) {
        throw std::runtime_error(path.string() + ": a network share needs a drive letter");
    }
    const std::string whole = std::filesystem::absolute(path).string();
    constexpr std::string_view devices = R"(\\.\)";
    return whole.starts_with(devices) ? whole.substr(devices.size()) : whole;
}

}  // namespace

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
    if (platform::is_windows) return absolute_on_windows(path);
    std::filesystem::path whole;
    for (const std::filesystem::path& part : std::filesystem::absolute(path)) {
        if (part != ".") whole /= part;
        if (part == "..") whole = std::filesystem::weakly_canonical(whole);
    }
    return whole.string();
}

}  // namespace assay::runner
