#pragma once

#include "kinds/spsa/spsa.hpp"
#include "players/profile.hpp"

namespace assay::runner {

inline constexpr std::string_view parameter_format = "NAME, int|float, VALUE, MIN, MAX, C_END, R_END";

/// Throws, naming the line, for one that is not a parameter.
[[nodiscard]] std::vector<SpsaParameter> read_parameters(const std::string& path);

/// The engine must take every value that the tuner might send. `path` is for the message.
void check_parameters(const std::vector<SpsaParameter>& parameters, const std::string& path, const Entrant& engine,
                      const EngineProfile& profile);

}  // namespace assay::runner
