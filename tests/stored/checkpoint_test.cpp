#include <gmock/gmock.h>

#include "lab/run_lab.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

/// The sample was written after the second of five epochs. The figures are those of the release that wrote it.
TEST(CheckpointVersion3, ResumesToTheSameLosses) {
    const testing::ScratchFolder folder;
    std::filesystem::copy_file(STORED_FOLDER "/checkpoint-3.bin", folder / "net.nnue.checkpoint");
    const std::string data = STORED_FOLDER "/training-1.bin";
    const testing::LabRun run =
        testing::run_lab({"train", data, "--out", folder / "net.nnue", "--resume", "--width", "32", "--epochs", "5",
                          "--batch", "2", "--scale", "200", "--threads", "1"});
    ASSERT_EQ(run.status, 0) << run.progress;
    EXPECT_THAT(run.progress, ::testing::StartsWith("epoch 3/5"));
    EXPECT_THAT(run.out, ::testing::HasSubstr("the lowest was 0.125962, after epoch 1"));

    std::vector<double> losses;
    std::istringstream words(run.progress);
    for (std::string word; words >> word;) {
        if (word == "out") words >> losses.emplace_back();
    }
    // Instruction sets round differently.
    EXPECT_THAT(losses, ::testing::Pointwise(::testing::DoubleNear(3e-6), {0.127569, 0.127306, 0.127218}));
}

}  // namespace
}  // namespace assay::lab
