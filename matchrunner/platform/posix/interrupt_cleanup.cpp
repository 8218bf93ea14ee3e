#include "platform/interrupt_cleanup.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace assay::runner {
namespace {

std::atomic<const char*> path_to_remove = nullptr;

/// Dying of the signal itself tells a shell to stop its script too.
void remove_and_die(int signal) {
    if (const char* const path = path_to_remove) ::unlink(path);
    std::signal(signal, SIG_DFL);
    ::raise(signal);
}

}  // namespace

RemovedOnInterrupt::RemovedOnInterrupt(std::filesystem::path path) : path_(std::move(path)) {
    path_to_remove = path_.c_str();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) {
        struct sigaction present{};
        if (::sigaction(signal, nullptr, &present) != 0 || present.sa_handler != SIG_DFL) continue;
        std::signal(signal, remove_and_die);
        caught_.push_back(signal);
    }
}

RemovedOnInterrupt::~RemovedOnInterrupt() {
    for (const int signal : caught_) std::signal(signal, SIG_DFL);
    path_to_remove = nullptr;
}

}  // namespace assay::runner
