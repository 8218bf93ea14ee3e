#pragma once

#include "api/engine.hpp"
#include "console/inbox.hpp"
#include "console/output.hpp"

namespace assay::uci {

/// Speaks UCI until `quit` or the end of input.
void serve(Engine& engine, console::Inbox& inbox, console::Output& output);

}  // namespace assay::uci
