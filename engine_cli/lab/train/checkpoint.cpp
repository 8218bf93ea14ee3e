#include "lab/train/checkpoint.hpp"

#include <bit>

#include "eval/nnue/bytes.hpp"
#include "lab/command/output.hpp"

namespace assay::lab {
namespace {

constexpr nnue::FileFormat checkpoint_format{"ASSAYCKP", 3, "a checkpoint"};

}  // namespace

void Checkpoint::save(const Trainer& trainer, const std::vector<EpochLoss>& history) const {
    std::string content = recipe + '\n';
    nnue::append_integer(content, static_cast<std::uint32_t>(history.size()));
    for (const EpochLoss& epoch : history) {
        nnue::append_integer(content, std::bit_cast<std::uint64_t>(epoch.training));
        nnue::append_integer(content, std::bit_cast<std::uint64_t>(epoch.held_out));
    }
    trainer.save(content);
    write_file(path, checkpoint_format.seal(content));
}

std::vector<EpochLoss> Checkpoint::restore(Trainer& trainer) const {
    std::string bytes;
    runner::read_blocks(path, [&](std::string_view block) { bytes += block; });
    try {
        std::string_view content = checkpoint_format.unseal(bytes);
        if (!content.starts_with(recipe + '\n')) {
            throw std::runtime_error("it was made with\n  " + std::string(content.substr(0, content.find('\n'))) +
                                     "\nand this run has\n  " + recipe);
        }
        content.remove_prefix(recipe.size() + 1);
        std::vector<EpochLoss> history;
        const auto take_loss = [&] { return std::bit_cast<double>(nnue::take_integer<std::uint64_t>(content)); };
        for (auto left = nnue::take_integer<std::uint32_t>(content); left > 0; --left) {
            history.push_back({take_loss(), take_loss()});
        }
        trainer.restore(content);
        return history;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot resume from " + path.string() + ": " + error.what());
    }
}

}  // namespace assay::lab
