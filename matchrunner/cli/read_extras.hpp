#pragma once

#include "model/run_config.hpp"
#include "support/arguments.hpp"

/// The flags that fastchess's command line has too. Each reads only those that the command has.
namespace assay::runner {

/// The longest text that PGN allows in a tag.
inline constexpr std::size_t longest_tag = 255;

/// "3,5,7-11", or nothing if it is no such list or names a CPU twice.
[[nodiscard]] std::vector<int> parse_cpu_list(std::string_view text);

/// Sets the fields of the PGN's comments, and has the games keep what they need.
void set_pgn_fields(RunConfig& config, std::vector<PgnField> fields);

void read_opening_order(const Arguments& arguments, OpeningConfig& openings);
/// The fine points of adjudication, the CPUs and the extras of the output.
void read_extras(const Arguments& arguments, RunConfig& config);

}  // namespace assay::runner
