#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assay::runner {

struct IniEntry {
    std::string key;
    std::string value;
    std::string place;  ///< "matchrunner.ini:12"
};

struct IniSection {
    std::string name;
    std::vector<IniEntry> entries{};
};

/// The sections in order, the first being the nameless top. Names and keys are put in lower case, and a value loses
/// the quotes around it. Throws, with the file's name and the line, for anything but a key, a section or a comment.
[[nodiscard]] std::vector<IniSection> parse_ini(const std::string& text, std::string_view file_name);

}  // namespace assay::runner
