#include "kinds/spsa/parameter_row.hpp"

#include <algorithm>

#include "notation/text.hpp"
#include "notation/words.hpp"

namespace assay::runner {
namespace {

std::string bare_field(std::string_view field) {
    field = skip_blanks(field);
    while (field.ends_with("\u00a0")) field.remove_suffix(2);
    return std::string(without_blanks(field));
}

std::vector<std::string> fields_parted_by(std::string_view line, char separator) {
    std::vector<std::string> fields(1);
    bool is_quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (is_quoted && line.substr(at).starts_with("\"\"")) {
            fields.back() += line[++at];
        } else if (line[at] == '"' && (is_quoted || bare_field(fields.back()).empty())) {
            is_quoted = !is_quoted;
        } else if (line[at] == separator && !is_quoted) {
            fields.emplace_back();
        } else {
            fields.back() += line[at];
        }
    }
    std::ranges::transform(fields, fields.begin(), bare_field);
    // Spaces and tabs may only be there to align the columns.
    if (is_blank(separator)) std::erase(fields, "");
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    fields.erase(fields.begin(),
                 std::ranges::find_if_not(fields, [](const std::string& field) { return field.empty(); }));
    return fields;
}

}  // namespace

std::vector<std::string> parameter_fields(std::string_view line) {
    constexpr std::size_t fields_of_parameter = 7;
    if (line.find_first_not_of(",;\t \"") == std::string_view::npos) return {};
    std::vector<std::string> most;
    for (const char separator : {',', ';', '\t', ' '}) {
        std::vector<std::string> fields = fields_parted_by(line, separator);
        // Commas may be decimal ones, so the count alone does not show that they part the fields.
        const bool has_type = fields.size() > 1 && std::ranges::all_of(fields[1], is_letter);
        if (fields.size() >= fields_of_parameter && has_type) return fields;
        if (fields.size() > most.size() && (separator != ' ' || most.size() == 1)) most = std::move(fields);
    }
    return most;
}

}  // namespace assay::runner
