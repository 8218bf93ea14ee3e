#pragma once

#include <gtest/gtest.h>

#include "eval/evaluator.hpp"

namespace assay::testing {

/// Runs a test with the classical evaluation, and again with the net that the build ships.
class WithEachEvaluation : public ::testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        if (GetParam() == "nnue" && !nnue::embedded_network()) GTEST_SKIP() << "built without a net";
    }

    static Evaluator evaluator() { return Evaluator(GetParam() == "nnue" ? nnue::embedded_network() : nullptr); }
};

}  // namespace assay::testing

#define FOR_EACH_EVALUATION(fixture)                                            \
    INSTANTIATE_TEST_SUITE_P(, fixture, ::testing::Values("classical", "nnue"), \
                             [](const auto& each) { return each.param; })
