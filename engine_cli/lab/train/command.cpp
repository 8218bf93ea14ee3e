#include "lab/train/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <numeric>

#include "eval/nnue/accumulators.hpp"
#include "eval/nnue/bytes.hpp"
#include "lab/command/output.hpp"
#include "lab/corpus/training_file.hpp"
#include "lab/optimise/adam.hpp"
#include "lab/optimise/shuffle.hpp"
#include "lab/train/checkpoint.hpp"
#include "lab/train/scales.hpp"
#include "support/plot.hpp"

namespace assay::lab {
namespace {

/// The file is shuffled already; each epoch reads these stretches in a new order, and shuffles within each.
constexpr std::uint64_t records_in_stretch = 1 << 20;
constexpr std::uint64_t records_in_sample = 200'000;
constexpr int default_width = 128;

struct Schedule {
    int epochs;
    std::size_t batch_size;
    float rate;
    std::uint64_t seed;
};

/// Returns the mean loss.
double train_epoch(Trainer& trainer, TrainingFile& data, const Schedule& schedule, std::size_t epoch) {
    const std::uint64_t size = data.header().training;
    std::vector<std::uint64_t> stretches((size + records_in_stretch - 1) / records_in_stretch);
    std::iota(stretches.begin(), stretches.end(), 0);
    Random random(Random(schedule.seed).next() + epoch);
    shuffle(std::span(stretches), random);

    double loss = 0;
    auto seen = static_cast<double>(epoch * size);
    for (const std::uint64_t stretch : stretches) {
        std::vector<Record> records = data.read(stretch * records_in_stretch, records_in_stretch, size);
        shuffle(std::span(records), random);
        const std::size_t batches = (records.size() + schedule.batch_size - 1) / schedule.batch_size;
        for (std::size_t b = 0; b < batches; ++b) {
            const auto batch = Chunk::part(b, batches, records.size()).of(std::span(records));
            loss += trainer.step(batch, annealed(schedule.rate, seen / static_cast<double>(schedule.epochs * size)));
            seen += static_cast<double>(batch.size());
        }
    }
    return loss / static_cast<double>(size);
}

std::string draw_history(const std::vector<EpochLoss>& history) {
    namespace html = runner::html;
    std::vector<html::Point> training;
    std::vector<html::Point> held_out;
    html::Range losses{history.front().training, history.front().training};
    for (const EpochLoss& loss : history) {
        const auto epoch = static_cast<double>(training.size() + 1);
        training.push_back({epoch, loss.training});
        held_out.push_back({epoch, loss.held_out});
        losses.include(loss.training);
        losses.include(loss.held_out);
    }
    html::Plot plot({0, training.back().x}, losses.padded(), 700, 380);
    plot.value_axis();
    plot.count_axis("epoch");
    plot.line(training, "s0");
    plot.legend("training", "s0");
    plot.line(held_out, "s1");
    plot.legend("held out", "s1");
    return html::svg_sheet(std::array{html::TitledPlot{"Loss", plot}}, 1);
}

/// Runs the engine's own inference on the file that was written.
std::string compare_with_engine(const Trainer& trainer, const std::string& path, std::span<const Record> records) {
    const auto network = nnue::load_network(path);
    nnue::Accumulators engine(network, 1, nnue::supported_kernels().front());
    Backpropagation pass;
    double sum = 0;
    double largest = 0;
    for (const Record& record : records) {
        const double exact = double{trainer.output(record, pass)} * network->scale;
        const double difference = std::abs(engine.evaluate(record.position(), 0, 0) - exact);
        sum += difference;
        largest = std::max(largest, difference);
    }
    return fmt::format("Quantisation: the engine differs from the float net by {:.1f} cp on average, {:.0f} at most\n",
                       sum / static_cast<double>(records.size()), largest);
}

int chosen_width(const Arguments& arguments, const nnue::Network* parent) {
    if (!arguments.has("width")) return parent ? parent->width : default_width;
    const nnue::Network shape(static_cast<int>(arguments.integer("width", nnue::width_step, nnue::max_width)));
    if (parent && shape.width < parent->width) {
        throw std::runtime_error(fmt::format("--width {} is less than the {} of {}: a net can only be widened",
                                             shape.width, parent->width, arguments.text("from")));
    }
    return shape.width;
}

nnue::KingBuckets chosen_king_buckets(const Arguments& arguments, const nnue::Network* parent) {
    if (!arguments.has("king-buckets")) return parent ? parent->king_buckets : nnue::KingBuckets();
    const auto buckets =
        nnue::KingBuckets::standard(static_cast<int>(arguments.integer("king-buckets", 1, nnue::max_king_buckets)));
    if (parent && !buckets.refines(parent->king_buckets)) {
        throw std::runtime_error(
            fmt::format("--king-buckets {} would merge some of the {} of {}: they can only be split", buckets.count(),
                        parent->king_buckets.count(), arguments.text("from")));
    }
    return buckets;
}

int train_net(const Arguments& arguments) {
    if (arguments.operands().size() > 1)
        throw std::runtime_error("train takes one file; `assay-lab data` merges several");
    const std::string out_path = arguments.required("out");
    const Schedule schedule{static_cast<int>(arguments.integer("epochs", 1, 100'000)),
                            static_cast<std::size_t>(arguments.integer("batch", 1, records_in_stretch)),
                            static_cast<float>(arguments.number("rate", 1e-6, 0.1)), seed_of(arguments)};
    const auto parent = network_of(arguments, "from");
    const int width = chosen_width(arguments, parent.get());
    const nnue::KingBuckets king_buckets = chosen_king_buckets(arguments, parent.get());
    const bool has_threats = arguments.has("threats") || (parent && parent->threats);
    const auto threat_rate = static_cast<float>(arguments.number("threat-rate", 1e-6, 0.1));
    if (arguments.has("threat-rate") && !has_threats) {
        throw std::runtime_error("--threat-rate is for a net with a threat layer: add --threats");
    }
    const bool holds_scale = parent && arguments.has("hold-scale");
    check_writable(out_path, arguments.operands());
    if (parent) check_writable(out_path, std::array{arguments.text("from")});

    TrainingFile data(arguments.operands().front());
    const TrainingHeader sizes = data.header();
    if (sizes.training == 0 || sizes.held_out == 0) {
        throw std::runtime_error(
            "the file needs positions both to train on and held out: see `assay-lab data --held-out`");
    }
    const std::vector<Record> sample = data.read(0, records_in_sample, sizes.training);
    const std::vector<Record> held_out = data.read(sizes.training, records_in_stretch, sizes.total());
    const int scale =
        arguments.has("scale") ? static_cast<int>(arguments.integer("scale", 50, 1000)) : scale_of(sample);
    TrainerSettings settings{width,
                             scale,
                             static_cast<float>(arguments.number("score-share", 0, 1)),
                             static_cast<float>(arguments.number("weight-decay", 0, 5)),
                             schedule.seed,
                             parent,
                             king_buckets};
    // The labels' larger scale would be taken off again, so no steps are spent on learning it.
    if (holds_scale) settings.parent_scale = scale_fitting(parent, sample, scale);
    if (has_threats) settings.threats = {Standardiser(sample), threat_rate / schedule.rate};
    const Checkpoint checkpoint{
        out_path + ".checkpoint",
        fmt::format(
            "--width {}{}{} --epochs {} --batch {} --rate {} --score-share {} --weight-decay {} --seed {} on {} "
            "positions ({:016x}), scaling constant {}{}",
            width, king_buckets.count() > 1 ? fmt::format(" --king-buckets {}", king_buckets.count()) : "",
            has_threats ? fmt::format(" --threats --threat-rate {}", threat_rate) : "", schedule.epochs,
            schedule.batch_size, schedule.rate, settings.score_share, settings.weight_decay, schedule.seed,
            sizes.training, nnue::checksum(bytes_in(sample)), settings.scale,
            parent ? fmt::format(", from the net {:016x}", nnue::checksum(nnue::encode(*parent))) : "")};
    std::cout << "Training with " << checkpoint.recipe << "\n" << std::flush;

    const std::size_t threads = threads_of(arguments);
    Trainer trainer(settings, threads);
    std::vector<EpochLoss> history;
    if (arguments.has("resume") && std::filesystem::exists(checkpoint.path)) history = checkpoint.restore(trainer);
    while (std::ssize(history) < schedule.epochs) {
        const auto start = std::chrono::steady_clock::now();
        const double loss = train_epoch(trainer, data, schedule, history.size());
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        history.push_back({loss, trainer.summed_loss(held_out) / static_cast<double>(held_out.size())});
        checkpoint.save(trainer, history);
        write_file(out_path + ".svg", draw_history(history));
        std::cerr << fmt::format("epoch {}/{}: loss {:.6f}, held out {:.6f}, {:.0f} positions/s\n", history.size(),
                                 schedule.epochs, loss, history.back().held_out,
                                 static_cast<double>(sizes.training) / elapsed.count());
    }

    const auto checked = std::span(held_out).first(std::min<std::size_t>(held_out.size(), records_in_sample));
    nnue::Network network = trainer.quantised();
    if (holds_scale) {
        network.scale = scale_like(parent, network, checked);
        std::cout << fmt::format("Held the scale: an output of 1 is {} cp, not {}\n", network.scale, settings.scale);
    }
    write_file(out_path, nnue::encode(network));
    const auto best = std::ranges::min_element(history, {}, &EpochLoss::held_out);
    std::cout << fmt::format("Held-out loss: {:.6f}; the lowest was {:.6f}, after epoch {}\n", history.back().held_out,
                             best->held_out, best - history.begin() + 1)
              << compare_with_engine(trainer, out_path, checked) << fmt::format("Wrote {0} and {0}.svg\n", out_path);
    return 0;
}

/// Reading a record checks only what is quick to check.
int run_train(const Arguments& arguments) {
    try {
        return train_net(arguments);
    } catch (const InvalidPosition& error) {
        throw std::runtime_error(
            fmt::format("{}: a position is damaged: {}", arguments.operands().front(), error.what()));
    }
}

}  // namespace

Command train_command() {
    const runner::FlagGroup options{
        "Options",
        {{"out", "NET", "The net (required); the plot goes to NET.svg, the checkpoint to NET.checkpoint"},
         {"from", "NET", "Start from this net's weights"},
         {"width", "N", "Hidden units for each side, a multiple of 32: 128, or as many as --from has"},
         {"king-buckets", "N",
          "Sets of input weights, chosen by where the king stands: 1, 2, 4, 8 or 16; 1, or those of --from"},
         {"threats", "", "Add a threat layer, if --from has none"},
         {"epochs", "N", "Passes over the positions", "12"},
         {"batch", "N", "Positions in a step", "4096"},
         {"rate", "X", "The first learning rate", "0.002"},
         {"threat-rate", "X", "The same, for the threat layer", "0.004"},
         {"score-share", "X", "How much of the target is the search's score, and not the result", "1"},
         {"scale", "CP", "The score that stands for a logit of 1; fitted to the file's results if not given"},
         {"hold-scale", "", "Scale the net so that its scores are as large as those of --from, if there is one"},
         {"weight-decay", "X", "AdamW's weight decay", "0.05"},
         {"resume", "", "Go on from the checkpoint, if there is one"},
         threads_flag,
         seed_flag}};
    return {"train", "FILE", 1, runner::any_number, "Train a net on a training file", {options}, run_train};
}

}  // namespace assay::lab
