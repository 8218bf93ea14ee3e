#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/read_config.hpp"
#include "cli/read_engine.hpp"
#include "cli/read_limits.hpp"
#include "cli/start_run.hpp"
#include "support/small_file.hpp"
#include "support/words.hpp"

namespace assay::runner {
namespace {

constexpr std::string_view parameter_format = "NAME, int|float, VALUE, MIN, MAX, C_END, R_END";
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

/// The engine must take every value that the tuner might send.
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

int run_spsa(const Arguments& arguments) {
    if (!arguments.has("params")) {
        throw std::runtime_error(
            fmt::format("spsa needs --params FILE, with a line for each option: {}", parameter_format));
    }
    const std::string path = arguments.text("params");
    const std::vector<SpsaParameter> parameters = read_parameters(path);
    RunConfig config = read_config(RunKind::spsa, arguments);
    config.spsa = {parameters, config.games / 2, arguments.small_integer("lag", 1, 100'000)};
    config.engines.assign(2, make_entrant(read_engines(arguments)[0], read_limits(arguments)));
    config.engines[0].spec.name += " (minus)";
    config.engines[1].spec.name += " (plus)";
    return start_run(std::move(config), arguments, [&](const Entrant& engine, const EngineProfile& profile) {
        check_parameters(parameters, path, engine, profile);
    });
}

}  // namespace

Command spsa_command() {
    const FlagGroup tuning{"Tuning",
                           {{"params", "FILE", "A line an option: NAME, int|float, VALUE, MIN, MAX, C_END, R_END"},
                            {"lag", "N", "Pairs that may be under way at once; keep it above half the workers", "32"}}};
    return {"spsa",
            "ENGINE",
            1,
            1,
            "Tune an engine's numeric options by playing it against itself",
            {tuning, limit_flags(), run_flags().with_fallback("games", "20000"), pair_flags().only({"on-fault"}),
             engine_flags(), opening_flags(), game_flags(), output_flags()},
            run_spsa};
}

}  // namespace assay::runner
