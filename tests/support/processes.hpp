#pragma once

#include <chrono>
#include <fstream>
#include <string>
#include <thread>

namespace assay::testing {

/// A zombie counts as dead: when it goes is up to whoever adopted it.
inline bool is_alive(int id) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(id) + "/stat"), status);
    const std::size_t name_end = status.rfind(')');
    return name_end != std::string::npos && status.at(name_end + 2) != 'Z';
}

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
