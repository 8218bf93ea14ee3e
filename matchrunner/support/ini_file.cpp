#include "support/ini_file.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <sstream>

#include "notation/text.hpp"

namespace assay::runner {
namespace {

/// Without blanks at either end, among them the non-breaking ones of text that was copied from a page.
std::string_view trimmed(std::string_view text) {
    text = skip_blanks(text);
    std::size_t end = 0;
    while (!skip_blanks(text.substr(end)).empty()) end += std::max<std::size_t>(1, utf8_width(text.substr(end)));
    return text.substr(0, end);
}

std::string unquoted(std::string_view value) {
    const bool is_quoted =
        (value.starts_with('"') || value.starts_with('\'')) && value.find(value[0], 1) == value.size() - 1;
    return std::string(is_quoted ? value.substr(1, value.size() - 2) : value);
}

/// Boost tells of a section only through the keys in it, so a nameless one is put after the line.
std::vector<boost::program_options::option> ini_options(std::string_view line) {
    namespace po = boost::program_options;
    std::istringstream stream(std::string(line) + "\n=\n");
    try {
        return po::parse_config_file(stream, po::options_description(), /*allow_unregistered=*/true).options;
    } catch (const po::error&) {
        throw std::runtime_error(
            fmt::format(R"("{}" must be KEY = VALUE, such as "sprt = true", or [PRESET])", excerpt(line)));
    }
}

void add_ini_line(std::string_view line, const std::string& place, std::vector<IniSection>& sections) {
    if (line.empty() || line.starts_with(';') || line.starts_with('#')) return;
    if (const std::size_t mark = line.find('#'); mark != std::string_view::npos) {
        const std::string_view before = line.substr(0, mark);
        if (std::ranges::count(before, '"') % 2 == 1 || (trimmed(before) == before && !before.ends_with(']'))) {
            throw std::runtime_error("a value cannot hold a #: put a blank before it if it begins a comment");
        }
    }
    const auto options = ini_options(line);
    const std::string name = boost::to_lower_copy(options.front().string_key);
    if (options.size() > 1) {
        sections.back().entries.push_back(
            {std::string(trimmed(name)), unquoted(trimmed(options.front().value.front())), place});
        return;
    }
    sections.push_back({std::string(trimmed(name.substr(0, name.size() - 1)))});
    if (sections.back().name.empty()) throw std::runtime_error("a preset needs a name");
}

}  // namespace

std::vector<IniSection> parse_ini(const std::string& text, std::string_view file_name) {
    std::vector<IniSection> sections(1);
    std::istringstream lines(text);
    int number = 0;
    // A line at a time, since Boost does not count them.
    for (std::string line; std::getline(lines, line);) {
        const std::string place = fmt::format("{}:{}", file_name, ++number);
        try {
            add_ini_line(trimmed(line), place, sections);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}: {}", place, error.what()));
        }
    }
    return sections;
}

}  // namespace assay::runner
