#include <gmock/gmock.h>

#include <set>

#include "eval/nnue/accumulators.hpp"
#include "games.hpp"
#include "lab/corpus/training_file.hpp"
#include "lab/data/shuffler.hpp"
#include "lab/train/checkpoint.hpp"
#include "run_lab.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

using ::testing::HasSubstr;
using testing::read_file;
using testing::run_lab;

/// Labelled by the classical evaluation.
std::vector<Record> random_records(std::uint64_t games) {
    std::vector<Record> records;
    Evaluator evaluator;
    testing::for_random_positions(games, [&](const Position& position) {
        const Score score = evaluator.evaluate(position) * (position.side_to_move() == Colour::white ? 1 : -1);
        records.emplace_back(position, score, 1 + (score > 200) - (score < -200));
    });
    return records;
}

float output_of(const FloatNet& net, const Record& record) {
    Backpropagation pass;
    return pass.forward(net, std::array{Example(record, net.king_buckets())}).front();
}

TrainerSettings with_threats(TrainerSettings settings, std::span<const Record> sample) {
    settings.threats = {Standardiser(sample), 1};
    return settings;
}

std::vector<Record> records_in(const std::filesystem::path& path) {
    TrainingFile file(path);
    return file.read(0, file.header().total(), file.header().total());
}

TEST(TrainingRecord, KeepsAllButEnPassantAndTheMoveNumber) {
    testing::for_random_positions(10, [](const Position& position) {
        const Record record(position, -123, 2);
        auto setup = position.setup();
        setup.en_passant = Square::none;
        setup.fullmove_number = 1;
        ASSERT_TRUE(record.is_well_formed());
        ASSERT_EQ(to_fen(record.position()), to_fen(Position(setup)));
        ASSERT_EQ(record.white_score(), -123);
        ASSERT_EQ(record.white_points(), 2);
    });
    EXPECT_FALSE(Record().is_well_formed());
}

TEST(Shuffling, GivesEachPositionOnceInAnOrderThatMemoryDoesNotChange) {
    const testing::ScratchFolder folder;
    constexpr int size = 1000;
    const auto shuffled = [&](std::size_t memory, std::uint64_t seed) {
        Shuffler shuffler(folder.path(), memory, seed);
        for (int i = 0; i < 2 * size; ++i) shuffler.add(i % size, Record(Position(), i % size, 1), i % 7 == 0);
        std::vector<Score> order;
        for (const bool held_out : {false, true}) {
            shuffler.for_each(held_out, [&](const Record& record) { order.push_back(record.white_score()); });
        }
        return order;
    };
    const std::vector<Score> order = shuffled(4000, 1);
    EXPECT_EQ(order.size(), size);
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), size);
    int rises = 0;
    for (int i = 1; i < size; ++i) rises += order[i] > order[i - 1];
    EXPECT_NEAR(rises, size / 2.0, 50);
    EXPECT_EQ(order, shuffled(1 << 20, 1));
    EXPECT_NE(order, shuffled(1 << 20, 2));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Training, GradientMatchesFiniteDifferences) {
    const std::vector<Record> records = random_records(3);
    ASSERT_GT(records.size(), Backpropagation::tile_size);
    const std::size_t threads = 1;
    Backpropagation pass;
    for (const auto& [width, count] : {std::pair(32, 4), std::pair(96, 1)}) {
        const auto king_buckets = nnue::KingBuckets::standard(count);
        Trainer trainer({width, 200, 0.5F, 0, 1, nullptr, king_buckets}, threads);
        // Larger weights put some units beyond each end of the activation.
        for (float& value : trainer.net().values()) value *= 3;
        FloatNet gradient(width, king_buckets);
        trainer.measure(records, pass, &gradient);

        const auto check_steepest = [&](std::span<const float> slopes) {
            const float& steepest = *std::ranges::max_element(slopes, {}, [](float slope) { return std::abs(slope); });
            const std::ptrdiff_t index = &steepest - gradient.values().data();
            float& value = trainer.net().values()[index];
            const float original = value;
            const auto loss_at = [&](float change) {
                value = original + change;
                const double loss = trainer.measure(records, pass, nullptr);
                value = original;
                return loss;
            };
            EXPECT_NE(steepest, 0);
            EXPECT_NEAR(steepest, (loss_at(2e-4F) - loss_at(-2e-4F)) / 4e-4, 0.02 * std::abs(steepest)) << index;
        };
        const std::array layers{0,
                                128,
                                384,
                                640,
                                gradient.bias_row() - 64,
                                gradient.bias_row(),
                                gradient.output_row(0, 0),
                                gradient.row_count()};
        for (std::size_t slice = 0; slice < gradient.slice_count(); ++slice) {
            for (std::size_t layer = 0; layer + 1 < layers.size(); ++layer) {
                check_steepest(gradient.slice(slice)
                                   .first(layers[layer + 1] * FloatNet::slice_width)
                                   .subspan(layers[layer] * FloatNet::slice_width));
            }
        }
        check_steepest(gradient.output_biases());
    }
}

TEST(Training, LearnsAndTheQuantisedEngineAgrees) {
    const std::vector<Record> records = random_records(4);
    const std::size_t threads = 2;
    Trainer trainer({32, 200, 1, 0.01F, 1, nullptr, nnue::KingBuckets::standard(4)}, threads);
    const double before = trainer.summed_loss(records);
    for (int step = 0; step < 40; ++step) trainer.step(records, 0.005F);
    EXPECT_LT(trainer.summed_loss(records), before / 5);

    const auto network = std::make_shared<nnue::Network>(trainer.net().quantised(200));
    nnue::Accumulators engine(network, 1, nnue::supported_kernels().front());
    for (const Record& record : records) {
        const float exact = 200 * output_of(trainer.net(), record);
        ASSERT_NEAR(engine.evaluate(record.position(), 0, 0), exact, 12 + 0.02 * std::abs(exact));
    }
}

TEST(Training, StartsFromAParentsScoresWhateverTheShapeAndScale) {
    const std::vector<Record> records = random_records(2);
    const std::size_t threads = 1;
    Trainer first({32, 200, 1, 0.01F, 1, nullptr, nnue::KingBuckets::standard(2)}, threads);
    for (int step = 0; step < 20; ++step) first.step(records, 0.005F);
    const auto parent = std::make_shared<const nnue::Network>(first.net().quantised(200));
    nnue::Accumulators engine(parent, 1, nnue::supported_kernels().front());

    Trainer child({96, 300, 1, 0.01F, 2, parent, nnue::KingBuckets::standard(8)}, threads);
    for (const Record& record : records) {
        ASSERT_NEAR(300 * output_of(child.net(), record), engine.evaluate(record.position(), 0, 0), 1.1);
    }
    // The new units come into use.
    const float& weight = child.net().weight(child.net().output_row(nnue::bucket_count - 1, 0), 95);
    EXPECT_EQ(weight, 0);
    child.step(records, 0.005F);
    EXPECT_NE(weight, 0);
}

TEST(ThreatTraining, GradientMatchesFiniteDifferences) {
    const std::vector<Record> records = random_records(2);
    Trainer trainer(with_threats({32, 200, 0.5F, 0, 1}, records), 1);
    for (int step = 0; step < 3; ++step) trainer.step(records, 0.01F);
    Backpropagation pass;
    // Large enough that much of the main layer's slope comes through the leads.
    for (const int lead : {nnue::first_lead_input, nnue::first_lead_input + 1}) {
        for (int unit = 0; unit < ThreatNet::width; unit += 2) {
            trainer.threat_net().values()[lead * ThreatNet::width + unit] = lead % 2 == 0 ? 0.2F : -0.1F;
        }
    }
    FloatNet main_gradient(32);
    ThreatNet gradient;
    trainer.measure(records, pass, &main_gradient, &gradient);

    const auto check_steepest = [&](std::span<float> values, std::span<const float> slopes) {
        const float& steepest = *std::ranges::max_element(slopes, {}, [](float slope) { return std::abs(slope); });
        float& value = values[&steepest - slopes.data()];
        const auto loss_after = [&](float change) {
            value += change;
            const double loss = trainer.measure(records, pass, nullptr);
            value -= change;
            return loss;
        };
        EXPECT_NEAR(steepest, (loss_after(1e-3F) - loss_after(-1e-3F)) / 2e-3, 0.02 * std::abs(steepest));
    };
    // Rows of counts, of leads, of biases, and of the first and last output layers.
    for (const std::size_t row : {1, 70, 96, 97, 98, 100, 106}) {
        SCOPED_TRACE(row);
        check_steepest(trainer.threat_net().values().subspan(row * ThreatNet::width, ThreatNet::width),
                       gradient.values().subspan(row * ThreatNet::width, ThreatNet::width));
    }
    check_steepest(trainer.net().output_biases(), main_gradient.output_biases());
}

TEST(ThreatTraining, StartsFromAParentsScoresLearnsAndSurvivesQuantising) {
    const std::vector<Record> records = random_records(3);
    Backpropagation pass;
    Trainer plain({32, 200, 1, 0.01F, 1}, 1);
    const auto parent = std::make_shared<const nnue::Network>(plain.quantised());
    TrainerSettings settings = with_threats({32, 200, 1, 0.01F, 1, parent}, records);
    settings.threats.value().rate_share = 1e4;
    Trainer trainer(settings, 2);
    nnue::Accumulators before(parent, 1, nnue::supported_kernels().front());
    for (const Record& record : records) {
        ASSERT_NEAR(200 * trainer.output(record, pass), before.evaluate(record.position(), 0, 0), 1.1);
    }

    // The rest of the net all but stands still.
    const double loss = trainer.summed_loss(records);
    for (int step = 0; step < 40; ++step) trainer.step(records, 1e-6F);
    EXPECT_LT(trainer.summed_loss(records), loss / 3);

    const auto trained = std::make_shared<const nnue::Network>(trainer.quantised());
    nnue::Accumulators engine(trained, 1, nnue::supported_kernels().front());
    // Other data standardises the inputs differently.
    const Trainer child(with_threats({32, 300, 1, 0.01F, 2, trained}, std::span(records).first(50)), 1);
    for (const Record& record : records) {
        const Score score = engine.evaluate(record.position(), 0, 0);
        ASSERT_NEAR(200 * trainer.output(record, pass), score, 12 + 0.02 * std::abs(score));
        ASSERT_NEAR(300 * child.output(record, pass), score, 8 + 0.01 * std::abs(score));
    }
}

TEST(Training, ARowThatWasNeverSeenMovesWithItsRankAndFile) {
    FloatNet net(64);
    FloatNet gradient = net;
    const auto weight = [](FloatNet& of, Piece piece, Square square) -> float& {
        return of.weight(64 * index_of(piece) + index_of(square), 40);
    };
    weight(gradient, Piece::white_rook, Square::c3) = 1;
    Factoriser steps(net);
    steps.adam().advance(0.01F);
    for (std::size_t slice = 0; slice < net.slice_count(); ++slice) steps.apply(net, gradient, slice);
    EXPECT_NEAR(weight(net, Piece::white_rook, Square::c3), -0.03, 1e-5);
    EXPECT_NEAR(weight(net, Piece::white_rook, Square::c7), -0.02, 1e-5);
    EXPECT_NEAR(weight(net, Piece::white_rook, Square::h3), -0.02, 1e-5);
    EXPECT_NEAR(weight(net, Piece::white_rook, Square::h8), -0.01, 1e-5);
    EXPECT_NEAR(weight(net, Piece::black_rook, Square::c3), 0, 1e-5);
}

TEST(Training, AKingBucketThatWasNeverSeenMovesWithTheOthers) {
    FloatNet net(32, nnue::KingBuckets::standard(2));
    FloatNet gradient = net;
    constexpr int feature = 300;
    gradient.weight(feature, 5) = 1;
    Factoriser steps(net);
    steps.adam().advance(0.01F);
    steps.apply(net, gradient, 0);
    EXPECT_NEAR(net.weight(nnue::feature_count + feature, 5), -0.04, 1e-5);
    EXPECT_NEAR(net.weight(nnue::feature_count + feature + 1, 5), -0.02, 1e-5);
}

TEST(Training, ACheckpointGoesOnExactlyWhereItWasMade) {
    const testing::ScratchFolder folder;
    const std::vector<Record> records = random_records(1);
    const std::size_t threads = 1;
    Trainer first(with_threats({32, 200, 1, 0.01F, 1}, records), threads);
    Trainer second(with_threats({32, 200, 1, 0.01F, 2}, records), threads);
    const Checkpoint checkpoint{folder / "checkpoint", "recipe"};
    first.step(records, 0.01F);
    checkpoint.save(first, {{0.25, 0.5}});
    EXPECT_EQ(checkpoint.restore(second).at(0).held_out, 0.5);
    first.step(records, 0.01F);
    second.step(records, 0.01F);
    EXPECT_TRUE(std::ranges::equal(first.net().values(), second.net().values()));
    EXPECT_TRUE(std::ranges::equal(first.threat_net().values(), second.threat_net().values()));
}

struct Pipeline : ::testing::Test {
    testing::LabRun make_data(const std::string& input, const std::string& output,
                              std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"data", input, "--out", output, "--held-out", "0.2"});
        return run_lab(options);
    }

    testing::LabRun train(std::vector<std::string> options) {
        options.insert(options.begin(), {"train", data, "--out", net, "--width", "32", "--batch", "64"});
        return run_lab(options);
    }

    const testing::ScratchFolder folder;
    const std::string games = folder.write("games.pgn", testing::scored_games(30));
    const std::string data = folder / "data.bin";
    const std::string net = folder / "net.nnue";
};

TEST_F(Pipeline, DataAuditsAndDropsDuplicates) {
    const testing::LabRun run = make_data(games, data);
    ASSERT_EQ(run.status, 0) << run.progress;
    EXPECT_THAT(run.out, AllOf(HasSubstr("Games: 30 (White won"), HasSubstr("contradict the final score: 0 of")));

    const testing::LabRun doubled = make_data(games, folder / "merged.bin", {data});
    ASSERT_EQ(doubled.status, 0) << doubled.progress;
    EXPECT_EQ(records_in(folder / "merged.bin").size(), records_in(data).size());
    EXPECT_THAT(doubled.out, ::testing::ContainsRegex("Duplicates: [0-9]+ \\(5[0-9]"));
}

TEST_F(Pipeline, DataBlendsEachScoreWithTheLaterOnes) {
    const std::string game = folder.write(
        "game.pgn", "[ScorePOV \"mover\"]\n\n1. Nf3 {+0.00/5} Nf6 {-2.00/5} 2. Nc3 {+2.00/5} Nc6 {-2.00/5} 1-0\n");
    const auto first_score = [&](const std::string& horizon) {
        EXPECT_EQ(make_data(game, data, {"--horizon", horizon, "--score-share", "0.5"}).status, 0);
        return std::ranges::min(records_in(data), {}, &Record::white_score).white_score();
    };
    EXPECT_EQ(first_score("0"), 0);
    // Halfway from 50% to the next search's 73.1%.
    EXPECT_EQ(first_score("1"), 94);
    // Halfway to the win.
    EXPECT_EQ(first_score("10000"), 220);
}

TEST_F(Pipeline, DataRefusesInvertedLabelsAndLeavesNothingBehind) {
    const std::string inverted = folder.write("inverted.pgn", testing::scored_games(15, true));
    const testing::LabRun run = make_data(games, data, {inverted, "--memory", "1"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.progress, HasSubstr("inverted.pgn: the labels look inverted"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

TEST_F(Pipeline, DataNeitherInventsScoresNorReplacesItsInput) {
    EXPECT_THAT(make_data(folder.write("bare.pgn", "1. e4 e5 1-0"), data).progress,
                HasSubstr("no position has a score"));
    EXPECT_THAT(make_data(games, games).progress, HasSubstr("it is also an input"));
}

TEST_F(Pipeline, RescoringGivesTheNetsScoresFromWhitesView) {
    // The square of the pawns of the side to move, less that of the other side.
    nnue::Network counting(32);
    counting.scale = 1000;
    for (int square = 0; square < 64; ++square) counting.feature_weights[square * 32] = 60;
    for (int bucket = 0; bucket < nnue::bucket_count; ++bucket) {
        counting.output_weights[bucket * 64] = 64;
        counting.output_weights[bucket * 64 + 32] = -64;
    }
    folder.write("net.nnue", nnue::encode(counting));
    const std::string lines = "7k/7p/8/8/8/8/PPP5/K7 w - - [1.0]\n7k/7p/8/8/8/8/PPP5/K7 b - - [1.0]\n";
    const testing::LabRun run =
        make_data(folder.write("in.epd", lines), data, {"--rescore", net, "--rescore-nodes", "50"});
    ASSERT_EQ(run.status, 0) << run.progress;
    const std::vector<Record> records = records_in(data);
    ASSERT_EQ(records.size(), 2);
    for (const Record& record : records) EXPECT_NEAR(record.white_score(), 440, 40);
}

TEST_F(Pipeline, TrainWritesANetAndResumesOnlyItsOwnRecipe) {
    ASSERT_EQ(make_data(games, data).status, 0);
    const testing::LabRun run = train({"--epochs", "2", "--resume"});
    ASSERT_EQ(run.status, 0) << run.progress;
    EXPECT_THAT(run.progress, HasSubstr("epoch 2/2"));
    EXPECT_THAT(run.out, HasSubstr("Quantisation"));
    EXPECT_THAT(read_file(net + ".svg"), HasSubstr("held out"));
    EXPECT_EQ(nnue::load_network(net)->width, 32);

    const std::string first = read_file(net);
    std::filesystem::remove(net);
    EXPECT_EQ(train({"--epochs", "2", "--resume"}).progress, "");
    EXPECT_TRUE(read_file(net) == first);
    EXPECT_THAT(train({"--epochs", "3", "--resume"}).progress, HasSubstr("it was made with\n  --width 32 --epochs 2"));
}

TEST_F(Pipeline, TrainTakesTheScaleThatItIsGiven) {
    ASSERT_EQ(make_data(games, data).status, 0);
    ASSERT_EQ(train({"--epochs", "1", "--scale", "777"}).status, 0);
    EXPECT_EQ(nnue::load_network(net)->scale, 777);
}

TEST_F(Pipeline, TrainGoesOnFromANetAndNeverNarrowsIt) {
    ASSERT_EQ(make_data(games, data).status, 0);
    nnue::Network wide(64);
    wide.scale = 200;
    const std::string parent = folder.write("parent.nnue", nnue::encode(wide));
    EXPECT_THAT(train({"--from", parent}).progress, HasSubstr("--width 32 is less than the 64 of"));
    EXPECT_THAT(run_lab({"train", data, "--from", parent, "--out", parent}).progress, HasSubstr("also an input"));
    ASSERT_EQ(run_lab({"train", data, "--from", parent, "--out", net, "--epochs", "1"}).status, 0);
    EXPECT_EQ(nnue::load_network(net)->width, 64);
}

TEST_F(Pipeline, TrainSplitsKingBucketsAndNeverMergesThem) {
    ASSERT_EQ(make_data(games, data).status, 0);
    ASSERT_EQ(train({"--epochs", "1", "--king-buckets", "2"}).status, 0);
    EXPECT_THAT(train({"--epochs", "1", "--resume"}).progress, HasSubstr("made with\n  --width 32 --king-buckets 2"));
    const std::string parent = folder.write("parent.nnue", read_file(net));
    EXPECT_THAT(train({"--from", parent, "--king-buckets", "1"}).progress, HasSubstr("would merge some of the 2"));
    ASSERT_EQ(train({"--from", parent, "--epochs", "1"}).status, 0);
    EXPECT_EQ(nnue::load_network(net)->king_buckets.count(), 2);
    ASSERT_EQ(train({"--from", parent, "--epochs", "1", "--king-buckets", "8"}).status, 0);
    EXPECT_EQ(nnue::load_network(net)->king_buckets.count(), 8);
}

TEST_F(Pipeline, TrainAddsAThreatLayerAndNeverDropsIt) {
    ASSERT_EQ(make_data(games, data).status, 0);
    EXPECT_THAT(train({"--threat-rate", "0.001"}).progress, HasSubstr("add --threats"));
    ASSERT_EQ(train({"--epochs", "1", "--threats"}).status, 0);
    EXPECT_THAT(train({"--epochs", "1", "--resume"}).progress, HasSubstr("made with\n  --width 32 --threats"));
    const std::string parent = folder.write("parent.nnue", read_file(net));
    ASSERT_EQ(train({"--from", parent, "--epochs", "1", "--threat-rate", "0.001"}).status, 0);
    EXPECT_TRUE(nnue::load_network(net)->threats.has_value());
    EXPECT_FALSE(nnue::load_network(net)->threats == nnue::load_network(parent)->threats);
}

TEST_F(Pipeline, TrainCanHoldItsParentsScale) {
    ASSERT_EQ(make_data(games, data).status, 0);
    ASSERT_EQ(train({"--epochs", "2", "--scale", "200"}).status, 0);
    // A parent that scores a quarter of what the labels ask.
    nnue::Network timid = *nnue::load_network(net);
    timid.scale = 50;
    const std::string parent = folder.write("parent.nnue", nnue::encode(timid));
    const auto size_of_scores = [&](const std::string& path) {
        nnue::Accumulators engine(nnue::load_network(path), 1, nnue::supported_kernels().front());
        double sum = 0;
        for (const Record& record : records_in(data)) sum += std::abs(engine.evaluate(record.position(), 0, 0));
        return sum;
    };
    ASSERT_EQ(train({"--from", parent, "--epochs", "2", "--scale", "200"}).status, 0);
    EXPECT_GT(size_of_scores(net) / size_of_scores(parent), 2);
    ASSERT_EQ(train({"--from", parent, "--epochs", "2", "--scale", "200", "--hold-scale"}).status, 0);
    EXPECT_NEAR(size_of_scores(net) / size_of_scores(parent), 1, 0.25);
    // It starts from the parent at the labels' scale, and need not learn that.
    ASSERT_EQ(train({"--from", parent, "--epochs", "1", "--rate", "0.000001", "--scale", "200", "--hold-scale"}).status,
              0);
    EXPECT_LT(nnue::load_network(net)->scale, 100);
}

TEST_F(Pipeline, TrainNamesWhatIsWrongWithItsFile) {
    ASSERT_EQ(make_data(games, data).status, 0);
    const std::string good = read_file(data);
    const auto complaint = [&](const std::string& bytes) {
        folder.write("data.bin", bytes);
        return train({}).progress;
    };
    EXPECT_THAT(complaint(read_file(games)), HasSubstr("not a training file"));
    EXPECT_THAT(complaint(good.substr(0, good.size() - 1)), HasSubstr("its size is not that of"));
    EXPECT_THAT(complaint(std::string(good).replace(36, 8, 8, '\xff')), HasSubstr("position 0 is damaged"));
    // Two kings, and a pawn on the first rank.
    const std::string men("\x05\0\0\0\0\0\0\x80\x0a\x0b", 10);
    folder.write("data.bin", std::string(good).replace(36, men.size(), men));
    EXPECT_THAT(train({"--threats"}).progress, HasSubstr("data.bin: a position is damaged: White has a pawn"));
}

TEST(SpeedCommand, ComparesEveryKernelWithTheScalarOne) {
    const testing::LabRun run = run_lab({"speed", "--width", "32", "--threats", "--seconds", "0.001"});
    for (const nnue::Kernel& kernel : nnue::supported_kernels()) {
        EXPECT_THAT(run.out, HasSubstr(std::string(kernel.name) + " kernel"));
    }
    EXPECT_THAT(run.out, HasSubstr("positions/s"));
}

}  // namespace
}  // namespace assay::lab
