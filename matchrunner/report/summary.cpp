#include "report/summary.hpp"

namespace assay::runner {

std::string_view name_of(RunState state) {
    switch (state) {
        case RunState::running: return "running";
        case RunState::finished: return "finished";
        case RunState::interrupted: return "interrupted";
        case RunState::stopped: return "stopped";
    }
    return {};
}

}  // namespace assay::runner
