#pragma once

#include "platform/descriptor.hpp"

namespace assay::runner {

/// Both ends are closed by exec, and neither has the number of a standard stream.
struct Pipe {
    Pipe();

    Descriptor read_end;
    Descriptor write_end;
};

}  // namespace assay::runner
