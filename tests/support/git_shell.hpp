#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "support/scratch_folder.hpp"

namespace assay::testing {

inline constexpr const char* list_all_files = "find . -type f | sort | xargs cksum; find . | sort";

/// Runs a script in a folder, and returns what it prints. In it, `commit` commits everything.
inline std::string git_shell(const std::filesystem::path& folder, const std::string& script) {
    const std::filesystem::path home = folder.parent_path();
    write_in(home, "script", R"(set -e
        git() { command git -c user.name=a -c user.email=a@b -c commit.gpgsign=false -c protocol.file.allow=always "$@"; }
        commit() { git add --all; git commit -qm change; }
    )" + script);
    const std::string command = "cd '" + folder.string() + "' && sh ../script > ../printed";
    EXPECT_EQ(std::system(command.c_str()), 0) << script;
    return read_file(home / "printed");
}

}  // namespace assay::testing
