#include "kinds/spsa/parameter_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "kinds/spsa/parameter_row.hpp"
#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "support/arguments.hpp"
#include "support/small_file.hpp"
#include "support/text.hpp"

namespace assay::runner {
namespace {

constexpr double largest_value = 1e15;

using Fields = std::vector<std::string>;

bool is_type(std::string_view field) {
    return equal_ignoring_case(field, "int") || equal_ignoring_case(field, "float");
}

/// With a decimal point or a decimal comma.
double parameter_number(const std::string& field) {
    std::string text = field;
    if (text.starts_with("\u2212")) text.replace(0, 3, "-");
    if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        const int whole_part = to_number<int>(std::string_view(text).substr(0, comma)).value_or(0);
        if (whole_part != 0 && text.size() - comma == 4) {
            throw std::runtime_error('"' + field + "\" is ambiguous: write it with a decimal point, or with no comma");
        }
        text[comma] = '.';
    }
    const std::optional<double> value = parse_number(text);
    if (!value || std::abs(*value) > largest_value) throw std::runtime_error('"' + field + "\" is not a usable number");
    return *value;
}

/// A title, or the names of the columns. A parameter's line, even a broken one, has its type or several numbers.
bool is_heading(const Fields& fields) {
    const auto is_number = [](const std::string& field) { return parse_number(field).has_value(); };
    return (fields.size() < 2 || !is_type(fields[1])) && std::ranges::count_if(fields, is_number) < 3;
}

void check_column_order(const Fields& heading) {
    constexpr std::array<std::string_view, 7> columns{"name", "type", "value", "min", "max", "cend", "rend"};
    for (std::size_t place = 0; heading.size() >= columns.size() && place < heading.size(); ++place) {
        std::string name = heading[place];
        std::erase_if(name, [](char symbol) { return !is_letter(symbol); });
        const auto is_named = [&name](std::string_view column) { return equal_ignoring_case(name, column); };
        if (std::ranges::any_of(columns, is_named) && (place >= columns.size() || !is_named(columns[place]))) {
            throw std::runtime_error(fmt::format("the columns must be in the order {}", parameter_format));
        }
    }
}

SpsaParameter parse_parameter(Fields fields) {
    constexpr std::size_t needed = 7;
    // A spreadsheet may have empty columns, and notes after the numbers.
    while (fields.size() > needed && !parse_number(fields.back()) && !parse_number(fields.back().substr(0, 1))) {
        fields.pop_back();
    }
    if (fields.size() > needed) std::erase(fields, "");
    if (fields.size() != needed || !is_type(fields[1])) {
        throw std::runtime_error(fmt::format(
            "a line must be {}, and this has {}", parameter_format,
            fields.size() == needed ? "the type \"" + fields[1] + '"' : counted(std::ssize(fields), "field")));
    }
    const auto number = [&fields](std::size_t field) { return parameter_number(fields[field]); };
    SpsaParameter parameter{
        fields[0], equal_ignoring_case(fields[1], "int"), number(2), number(3), number(4), number(5), number(6)};
    if (parameter.min >= parameter.max && !parameter.is_held()) throw std::runtime_error("MIN must be below MAX");
    if (parameter.start < parameter.min || parameter.start > parameter.max)
        throw std::runtime_error("VALUE must be from MIN to MAX");
    if (parameter.c_end < 0 || (parameter.r_end <= 0 && !parameter.is_held())) {
        throw std::runtime_error("C_END and R_END must be above 0; a C_END of 0 holds the value");
    }
    if (parameter.is_integer &&
        (std::trunc(parameter.min) != parameter.min || std::trunc(parameter.max) != parameter.max)) {
        throw std::runtime_error("MIN and MAX of an int must be whole numbers");
    }
    return parameter;
}

}  // namespace

std::vector<SpsaParameter> read_parameters(const std::string& path) {
    std::vector<SpsaParameter> parameters;
    int line_number = 0;
    for (const std::string& text : split(read_small_file(path), '\n')) {
        ++line_number;
        const std::string_view line = without_blanks(text);
        const Fields fields = parameter_fields(line);
        if (fields.empty() || fields[0].starts_with('#') || line.starts_with("```")) continue;
        try {
            if (parameters.empty() && is_heading(fields)) {
                check_column_order(fields);
                continue;
            }
            SpsaParameter parameter = parse_parameter(fields);
            for (const SpsaParameter& earlier : parameters) {
                if (equal_ignoring_case(earlier.name, parameter.name))
                    throw std::runtime_error(parameter.name + " is given twice");
            }
            parameters.push_back(std::move(parameter));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}:{}: {}", path, line_number, error.what()));
        }
    }
    if (parameters.empty())
        throw std::runtime_error(fmt::format("{} has no parameter: a line is {}", path, parameter_format));
    if (std::ranges::all_of(parameters, &SpsaParameter::is_held)) {
        throw std::runtime_error(path + " leaves nothing to tune: every C_END is 0");
    }
    return parameters;
}

void check_parameters(const std::vector<SpsaParameter>& parameters, const std::string& path, const Entrant& engine,
                      const EngineProfile& profile) {
    for (const SpsaParameter& parameter : parameters) {
        for (const double value : {parameter.min, parameter.max}) {
            const EngineOption option{parameter.name, fmt::format("{}", value), path + ":"};
            check_options(profile, engine.spec.label, std::span(&option, 1));
        }
        if (!parameter.is_integer && profile.find(parameter.name)->type == DeclaredOption::Type::spin) {
            throw std::runtime_error(fmt::format("{}: {} is a float, and {} takes only whole numbers for it", path,
                                                 parameter.name, engine.spec.label));
        }
    }
}

}  // namespace assay::runner
