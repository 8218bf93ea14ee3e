#pragma once

#include <chrono>
#include <thread>

#ifdef _WIN32
#include "support/windows/processes.hpp"
#else
#include "support/posix/processes.hpp"
#endif

namespace assay::testing {

/// Waits for something that should happen at once, with patience for a loaded machine.
template <typename Condition>
bool comes_true(Condition condition) {
    for (int i = 0; i < 4000 && !condition(); ++i) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return condition();
}

inline bool dies(int id) {
    return comes_true([id] { return !is_alive(id); });
}

}  // namespace assay::testing
