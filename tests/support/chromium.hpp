#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <vector>

#include "support/scratch_folder.hpp"

namespace assay::testing {

inline bool has_chromium() {
    return std::system("command -v chromium >/dev/null") == 0;
}

/// What a page writes to the browser's console.
inline std::vector<std::string> console_of(const std::string& page) {
    const ScratchFolder folder;
    folder.write("report.html", page);
    const std::string command =
        "cd '" + folder.path().string() +
        "' && HOME=$PWD timeout 200 chromium --headless --disable-gpu --disable-quic "
        "--no-first-run --disable-background-networking --disable-component-update --disable-sync "
        "--disable-dev-shm-usage --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir=profile "
        "--enable-logging=stderr " +
        (geteuid() == 0 ? "--no-sandbox" : "") + " --dump-dom \"file://$PWD/report.html\" >dom 2>log";
    EXPECT_EQ(std::system(command.c_str()), 0) << read_file(folder / "log");
    std::vector<std::string> messages;
    std::ifstream log(folder / "log");
    for (std::string line; std::getline(log, line);) {
        if (line.find(":CONSOLE") != std::string::npos) messages.push_back(line);
    }
    return messages;
}

}  // namespace assay::testing
