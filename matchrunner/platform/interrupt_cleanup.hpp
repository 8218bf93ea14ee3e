#pragma once

#include <filesystem>
#include <vector>

namespace assay::runner {

/// While this lives, a signal that would end the process removes a file first: SIGINT, SIGTERM, SIGHUP or SIGXFSZ,
/// unless it is ignored or handled, or on Windows an interrupt from the console. There may be one at a time.
class RemovedOnInterrupt {
public:
    explicit RemovedOnInterrupt(std::filesystem::path path);
    RemovedOnInterrupt(const RemovedOnInterrupt&) = delete;
    RemovedOnInterrupt& operator=(const RemovedOnInterrupt&) = delete;
    ~RemovedOnInterrupt();

private:
    std::filesystem::path path_;
    std::vector<int> caught_;
};

}  // namespace assay::runner
