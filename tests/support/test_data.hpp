#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

namespace assay::testing {

/// The folder of public files named by ASSAY_TEST_DATA, or an empty path.
inline std::filesystem::path test_data() {
    const char* folder = std::getenv("ASSAY_TEST_DATA");
    return folder ? folder : "";
}

}  // namespace assay::testing

#define SKIP_WITHOUT_TEST_DATA() \
    if (::assay::testing::test_data().empty()) GTEST_SKIP() << "ASSAY_TEST_DATA is not set"
