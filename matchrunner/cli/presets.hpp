#pragma once

#include <string>
#include <vector>

#include "support/arguments.hpp"

namespace assay::runner {

/// A command that has these reads matchrunner.ini.
[[nodiscard]] FlagGroup preset_flags();

/// The command line, laid over its presets and over the top of the file. Says on stderr which file it read.
[[nodiscard]] Arguments with_presets(const Arguments& typed);

struct NextArguments {
    std::string preset;
    Arguments arguments;
};

/// For each run of --then, in order: the arguments of the run before it, with that preset added.
[[nodiscard]] std::vector<NextArguments> chained_arguments(const Arguments& first);

}  // namespace assay::runner
