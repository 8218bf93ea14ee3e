#include <gmock/gmock.h>

#include "eval/classical/trace.hpp"
#include "games.hpp"
#include "lab/corpus/reader.hpp"
#include "lab/optimise/adam.hpp"
#include "lab/optimise/targets.hpp"
#include "lab/tune/components.hpp"
#include "lab/tune/findings.hpp"
#include "lab/tune/fit.hpp"
#include "run_lab.hpp"
#include "support/scratch_folder.hpp"

namespace assay::lab {
namespace {

using ::testing::HasSubstr;
namespace term = classical::term;

LabelledGame game_from(const std::string& tags, const std::string& moves) {
    return label_game({tags + "\n\n" + moves + "\n", {}});
}

std::vector<std::optional<Score>> scores_in(const LabelledGame& game) {
    std::vector<std::optional<Score>> scores;
    scores.reserve(game.quiet.size());
    for (const LabelledPosition& labelled : game.quiet) scores.push_back(labelled.white_score);
    return scores;
}

TEST(Labels, KeepsSearchedQuietPositionsWithWhitesScores) {
    const std::string moves =
        "1. e4 {book} d5 {-0.30/9} 2. exd5 {+0.40/9} Nf6 {-0.50/9} 3. Bb5+ {+0.60/9 Bb5} "
        "Bd7 {-0.70/9} 4. Be2 {+M5/9} 1-0";
    // Left out: the book move, the capture, the side in check, and the mate score.
    EXPECT_THAT(scores_in(game_from("[ScorePOV \"mover\"]", moves)), ::testing::ElementsAre(30, 50, 60));
    EXPECT_THAT(scores_in(game_from("[ScorePOV \"White\"]", moves)), ::testing::ElementsAre(-30, -50, 60));
    // With no search to vouch for it, so is the side that can win a pawn.
    EXPECT_THAT(scores_in(game_from("[Event \"no view\"]", moves)),
                ::testing::AllOf(::testing::SizeIs(3), ::testing::Each(std::nullopt)));
}

TEST(Labels, NeverGuessesAResult) {
    using enum LabelledGame::Status;
    EXPECT_EQ(game_from("[Result \"*\"]", "1. e4 e5 *").status, without_result);
    EXPECT_EQ(game_from("[Result \"1-0\"]", "1. e4 e5").status, without_result);
    EXPECT_EQ(game_from("[Termination \"time forfeit\"]", "1. e4 e5 1-0").status, without_result);
    EXPECT_EQ(game_from("[Result \"1-0\"]", "1. e4 Ka1 1-0").status, broken);
    EXPECT_EQ(label_line({start_fen, {}}).status, without_result);
    EXPECT_EQ(label_line({std::string(start_fen) + " [0.7]", {}}).status, without_result);
    EXPECT_EQ(label_line({"8/8/8/8/8/8/8/8 w - - [1.0]", {}}).status, broken);
}

TEST(Labels, ReadsTheCommonFormsOfEpd) {
    const std::tuple<const char*, int, std::optional<Score>> forms[] = {
        {" c9 \"1-0\";", 2, std::nullopt}, {" c9 \"1/2-1/2\"; ce 35;", 1, -35}, {" 0 1 [0.0]", 0, std::nullopt},
        {" 0 1 [0.5]", 1, std::nullopt},   {" 0 1 | -20 | 1.0", 2, -20},        {" 0 1 [0-1]", 0, std::nullopt}};
    for (const auto& [label, points, score] : forms) {
        const LabelledGame game = label_line({std::string("4k3/pp6/8/8/8/8/PP6/4K3 b - -") + label, {}});
        EXPECT_EQ(game.white_points, points) << label;
        EXPECT_THAT(scores_in(game), ::testing::ElementsAre(score)) << label;
    }
}

TEST(Learning, AdamFindsTheMinimumOfTheRosenbrockFunction) {
    std::vector<float> point{-1.2F, 1};
    Adam adam(2);
    constexpr int steps = 20'000;
    for (int step = 0; step < steps; ++step) {
        const float x = point[0];
        const float valley = point[1] - x * x;
        adam.advance(annealed(0.02F, double(step) / steps));
        adam.apply(point, std::array{-2 * (1 - x) - 400 * x * valley, 200 * valley});
    }
    EXPECT_NEAR(point[0], 1, 0.002);
    EXPECT_NEAR(point[1], 1, 0.002);
}

TEST(Learning, RecoversAKnownScalingConstant) {
    Random random(1);
    std::vector<ScoredResult> observations;
    for (int i = 0; i < 20'000; ++i) {
        const auto score = static_cast<float>(random.fraction() * 1000 - 500);
        observations.push_back({score, random.fraction() < sigmoid(score / 170) ? 1.0F : 0.0F});
    }
    EXPECT_NEAR(fit_scaling_constant(observations), 170, 8);
}

struct Tuner : ::testing::Test {
    /// Every third position of some random games, quiet or not.
    void trace_games(std::uint64_t count) {
        for (std::uint64_t seed = 0; seed < count; ++seed) {
            const Game played = testing::random_game(seed, 300);
            for (std::size_t ply = 0; ply < played.positions().size(); ply += 3) {
                game.quiet.push_back({played.positions()[ply], std::nullopt});
            }
        }
        samples.add({&game, 1}, 0, threads);
    }

    const std::size_t threads = 2;
    LabelledGame game;
    SampleSet samples;
    RealWeights weights = compiled_weights();
};

TEST_F(Tuner, TargetsBlendTheScoreWithTheResultOrTheLaterScores) {
    // Whatever the scaling constant, these scores expect 0.5, then nothing known, then 0; yet White wins.
    game.white_scores = {0, std::nullopt, -mate_score};
    game.white_points = 2;
    game.quiet = {{Position(), 0, 0}};
    samples.add({&game, 1}, 0, threads);
    const auto target_with = [&](float score_share, int horizon) {
        samples.blend_targets(score_share, horizon);
        return samples.training.at(0).target;
    };
    EXPECT_FLOAT_EQ(target_with(0, 0), 1);
    EXPECT_FLOAT_EQ(target_with(0.5F, 0), 0.75F);
    EXPECT_FLOAT_EQ(target_with(0, 4), 0.75F);
    EXPECT_FLOAT_EQ(target_with(0.5F, 4), 0.625F);
}

TEST_F(Tuner, PredictsWhatTheEngineScores) {
    trace_games(15);
    for (std::size_t i = 0; i < game.quiet.size(); ++i) {
        const classical::Trace trace = classical::trace(game.quiet[i].position);
        // The engine rounds the scale, whose step is 1/128 of the lead.
        ASSERT_NEAR(Prediction(samples.training[i], weights).score(), trace.score, 4 + std::abs(trace.lead) / 128.0);
    }
}

TEST_F(Tuner, GradientMatchesFiniteDifferences) {
    trace_games(4);
    // Whole numbers would put some positions exactly on a kink of the formula.
    for (const int index : {2, 3, 4, 5}) weights[2 * term::danger_base() + index] = 50.5F;
    RealWeights gradient(weights.size());
    for (const Sample& sample : samples.training) Prediction(sample, weights).add_gradient(1, gradient);
    const auto total_with = [&](int index, float change) {
        RealWeights changed = weights;
        changed[index] += change;
        double total = 0;
        for (const Sample& sample : samples.training) total += Prediction(sample, changed).score();
        return total;
    };
    for (const int weight : {term::piece_value(1), term::danger_safe_check(3), term::danger_flank(0),
                             term::scale_pawns(2), term::passer(4)}) {
        for (const int index : {2 * weight, 2 * weight + 1}) {
            const double numeric = (total_with(index, 0.02F) - total_with(index, -0.02F)) / 0.04;
            EXPECT_NE(gradient[index], 0) << weight_name(weight);
            EXPECT_NEAR(gradient[index], numeric, 0.2 + 0.03 * std::abs(numeric)) << weight_name(weight);
        }
    }
}

TEST_F(Tuner, RecoversKnownWeights) {
    trace_games(60);
    const int changed[] = {2 * term::bishop_pair(), 2 * term::tempo() + 1, 2 * term::rook_file(0)};
    RealWeights truth = weights;
    for (const int index : changed) truth[index] += 40;
    for (Sample& sample : samples.training) sample.target = sigmoid(Prediction(sample, truth).score() / 1000);

    const double before = mean_error(samples.training, weights, 1000, threads);
    fit_weights(samples.training, weights, {1000, 25, 0.5F, 0, 1}, 1, [](int, double) {});
    EXPECT_LT(mean_error(samples.training, weights, 1000, threads), before / 100);
    for (const int index : changed) EXPECT_NEAR(weights[index], truth[index], 6) << weight_name(index / 2);
}

TEST_F(Tuner, RegularisationHoldsWeightsNearTheirStart) {
    trace_games(3);
    fit_weights(samples.training, weights, {200, 3, 1, 10, 1}, threads, [](int, double) {});
    EXPECT_THAT(weights, ::testing::Pointwise(::testing::FloatNear(0.5F), compiled_weights()));
}

TEST_F(Tuner, AChangeThatTheDataCannotFixAltersNoScore) {
    trace_games(20);
    const PrincipalComponents components = principal_components(samples.training);
    const auto largest_effect = [&](const Component& component) {
        const auto size = [](const Component::Part& part) { return std::abs(part.step); };
        const double unit = 20 / size(std::ranges::max(component.parts, {}, size));
        RealWeights changed = weights;
        for (const Component::Part& part : component.parts) {
            for (const int half : {0, 1}) changed[2 * part.weight + half] += static_cast<float>(part.step * unit);
        }
        float largest = 0;
        for (const Sample& sample : samples.training) {
            largest =
                std::max(largest, std::abs(Prediction(sample, changed).score() - Prediction(sample, weights).score()));
        }
        return largest;
    };
    std::vector<std::string> lines;
    for (const Component& component : components.unfixed) {
        lines.push_back(describe(component));
        EXPECT_LT(largest_effect(component), 0.05) << lines.back();
    }
    EXPECT_GT(largest_effect(components.fixed.back()), 5);
    // Every knight stands on some square.
    EXPECT_THAT(lines, ::testing::Contains(
                           ::testing::ContainsRegex(R"(^\+1.00 knight_square.* more, -1.00 piece_value\[1\]$)")));
}

TEST(PrincipalComponents, AreThoseOfKnownCounts) {
    // Weight 1 always counts twice as often as weight 0, and weight 2 on its own.
    const std::array usages{Usage(0, 1), Usage(1, 2), Usage(2, -3)};
    const std::array samples{Sample{usages.data(), {0, 2, 2, 2, 2, 2}, 0, 0, 0, 0, 0},
                             Sample{usages.data() + 2, {0, 1, 1, 1, 1, 1}, 0, 0, 0, 0, 0}};
    const PrincipalComponents components = principal_components(samples);
    EXPECT_EQ(components.unused, classical::weight_count - 3);
    ASSERT_EQ(components.fixed.size(), 2);
    EXPECT_NEAR(components.fixed[0].variance, 1, 1e-9);
    EXPECT_NEAR(components.fixed[1].variance, 2, 1e-9);
    ASSERT_EQ(components.unfixed.size(), 1);
    const std::vector<Component::Part>& parts = components.unfixed[0].parts;
    ASSERT_EQ(parts.size(), 2);
    EXPECT_NEAR(parts[0].step / parts[1].step, -2, 1e-9);
    EXPECT_THAT(describe(components), HasSubstr("half of the variance: 1; 90%: 2; 99%: 2"));
}

TEST_F(Tuner, WritesTheFileThatTheEngineCompiles) {
    const auto source = std::filesystem::path(ASSAY_SOURCE_DIR) / "libengine/eval/classical/weights.inc";
    EXPECT_EQ(weights_file(weights), testing::read_file(source));
}

TEST(TuneCommand, FitsReportsAndDraws) {
    const testing::ScratchFolder folder;
    const std::string games = folder.write("games.pgn", testing::scored_games(60) + "1. e4 *\n\n1. Ke2 1-0\n");
    const testing::LabRun run = testing::run_lab({"tune", games, "--out", folder / "w.inc", "--epochs", "1"});
    ASSERT_EQ(run.status, 0) << run.progress;
    for (const char* part : {"Games: 60", "1 without a result on the board, 1 broken", "Held-out error", "\nthreats ",
                             "Most correlated weights\n", "Principal components of", "that the data cannot fix"}) {
        EXPECT_THAT(run.out, HasSubstr(part));
    }
    EXPECT_THAT(run.progress, HasSubstr("Ke2 is not legal"));
    EXPECT_THAT(testing::read_file(folder / "w.inc"), HasSubstr("ASSAY_TERM(king, danger, danger_base"));
    EXPECT_THAT(testing::read_file(folder / "w.inc.svg"), HasSubstr("knight_square, eg"));
}

TEST(TuneCommand, NamesWhatIsWrongWithItsInput) {
    const testing::ScratchFolder folder;
    const auto complaint = [&](const std::string& file) {
        return testing::run_lab({"tune", file, "--out", folder / "w.inc"}).progress;
    };
    EXPECT_THAT(complaint(folder / "missing.pgn"), HasSubstr("missing.pgn: No such file"));
    EXPECT_THAT(complaint(folder.write("empty.pgn", "")), HasSubstr("no quiet position"));
    EXPECT_THAT(complaint(folder.write("one.pgn", "1. e4 e5 1-0")), HasSubstr("too few games"));
    EXPECT_THAT(complaint(folder.write("bad.gz", "\x1f\x8bnot gzip at all")), HasSubstr("bad.gz: "));
    EXPECT_FALSE(std::filesystem::exists(folder / "w.inc"));
}

}  // namespace
}  // namespace assay::lab
