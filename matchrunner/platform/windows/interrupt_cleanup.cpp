#include "platform/interrupt_cleanup.hpp"

#include <windows.h>

#include <mutex>

namespace assay::runner {
namespace {

std::mutex doomed_mutex;
const wchar_t* doomed_path = nullptr;

void doom(const wchar_t* path) {
    const std::lock_guard lock(doomed_mutex);
    doomed_path = path;
}

/// Runs in a thread of its own. The next handler ends the process.
BOOL WINAPI remove_doomed(DWORD /*event*/) {
    const std::lock_guard lock(doomed_mutex);
    if (doomed_path != nullptr) ::DeleteFileW(doomed_path);
    return FALSE;
}

}  // namespace

RemovedOnInterrupt::RemovedOnInterrupt(std::filesystem::path path) : path_(std::move(path)) {
    doom(path_.c_str());
    ::SetConsoleCtrlHandler(remove_doomed, TRUE);
}

RemovedOnInterrupt::~RemovedOnInterrupt() {
    ::SetConsoleCtrlHandler(remove_doomed, FALSE);
    doom(nullptr);
}

}  // namespace assay::runner
