#pragma once

#include "stats/verdict.hpp"

namespace assay::runner {

/// Under --gate.
[[nodiscard]] inline int exit_status_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::pass: return 0;
        case Verdict::fail: return 1;
        case Verdict::inconclusive: return 3;
        case Verdict::invalid: break;
    }
    return 4;
}

}  // namespace assay::runner
