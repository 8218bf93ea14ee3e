#include "kinds/spsa/parameter_file.hpp"

#include <fmt/format.h>

#include <cmath>

#include "support/arguments.hpp"
#include "support/small_file.hpp"
#include "support/words.hpp"

namespace assay::runner {
namespace {

constexpr double largest_value = 1e15;

SpsaParameter parse_parameter(std::string_view line) {
    std::vector<std::string> fields = split(line, ',');
    for (std::string& field : fields) field = std::string(without_blanks(field));
    while (fields.size() > 7 && fields.back().empty()) fields.pop_back();
    if (fields.size() != 7 || fields[0].empty() ||
        !(equal_in_any_case(fields[1], "int") || equal_in_any_case(fields[1], "float"))) {
        throw std::runtime_error(fmt::format("a line must be {}", parameter_format));
    }
    const auto number = [&fields](std::size_t field) {
        const std::optional<double> value = parse_number(fields[field]);
        if (!value || std::abs(*value) > largest_value)
            throw std::runtime_error('"' + fields[field] + "\" is not a usable number");
        return *value;
    };
    SpsaParameter parameter{fields[0], equal_in_any_case(fields[1], "int"), number(2), number(3), number(4), number(5),
                            number(6)};
    if (parameter.min >= parameter.max) throw std::runtime_error("MIN must be below MAX");
    if (parameter.start < parameter.min || parameter.start > parameter.max)
        throw std::runtime_error("VALUE must be from MIN to MAX");
    if (parameter.c_end <= 0 || parameter.r_end <= 0) throw std::runtime_error("C_END and R_END must be above 0");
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
        if (line.find_first_not_of(", ") == std::string_view::npos || line.starts_with('#')) continue;
        try {
            SpsaParameter parameter = parse_parameter(line);
            for (const SpsaParameter& earlier : parameters) {
                if (equal_in_any_case(earlier.name, parameter.name))
                    throw std::runtime_error(parameter.name + " is given twice");
            }
            parameters.push_back(std::move(parameter));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("{}:{}: {}", path, line_number, error.what()));
        }
    }
    if (parameters.empty())
        throw std::runtime_error(fmt::format("{} has no parameter: a line is {}", path, parameter_format));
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
