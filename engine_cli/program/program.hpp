#pragma once

#include <span>
#include <string>

#include "api/engine.hpp"
#include "console/inbox.hpp"
#include "console/output.hpp"

namespace assay::program {

/// Speaks the protocol that the first line belongs to, until `quit` or the end of input.
void serve(Engine& engine, console::Inbox& inbox, console::Output& output);

/// The whole of `assay`, on the standard streams. Throws at a bad command line.
void run(std::span<const std::string> arguments);

}  // namespace assay::program
