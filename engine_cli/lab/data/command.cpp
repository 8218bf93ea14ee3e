#include "lab/data/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <fstream>
#include <iostream>
#include <optional>
#include <stdexcept>

#include "lab/command/output.hpp"
#include "lab/corpus/reader.hpp"
#include "lab/corpus/training_file.hpp"
#include "lab/data/rescorer.hpp"
#include "lab/data/shuffler.hpp"
#include "lab/optimise/targets.hpp"

namespace assay::lab {
namespace {

constexpr std::size_t records_in_step = 1 << 16;

/// How the games' positions are labelled, and which are kept.
struct Labelling {
    double held_out_fraction;
    bool needs_scores;
    float score_share;
    int horizon;
};

/// Scores are averaged as expected results, so that one mate does not swamp the rest. The constant is fixed, so
/// that a game gets the same labels in any corpus.
constexpr float hindsight_constant = 200;

Score score_expecting(float expected) {
    const float least = sigmoid(-max_label_score / hindsight_constant);
    expected = std::clamp(expected, least, 1 - least);
    const auto score = static_cast<Score>(std::lround(hindsight_constant * std::log(expected / (1 - expected))));
    return std::clamp(score, -max_label_score, max_label_score);
}

void add_game(Shuffler& shuffler, const LabelledGame& game, const Labelling& labelling) {
    // A lone line of EPD has no later scores.
    const bool is_blended = labelling.horizon > 0 && game.white_scores.size() > 1;
    const std::vector<float> expected =
        is_blended ? targets_along(game.white_scores, static_cast<float>(game.white_points) / 2, hindsight_constant,
                                   labelling.score_share, labelling.horizon)
                   : std::vector<float>();
    const bool held_out = is_held_out(game, labelling.held_out_fraction);
    for (const auto& [position, white_score, ply] : game.quiet) {
        if (labelling.needs_scores && !white_score) continue;
        const Score score = is_blended ? score_expecting(expected[ply]) : white_score.value_or(0);
        const Record record(position, score, game.white_points);
        // A record drops the en passant square, and must have the same key when it is read back from a file.
        const Key key = position.en_passant() == Square::none ? position.key() : record.position().key();
        shuffler.add(key, record, held_out);
    }
}

void add_training_file(Shuffler& shuffler, const std::string& path) {
    TrainingFile(path).for_each([&](const Record& record, const Position& position, bool held_out) {
        shuffler.add(position.key(), record, held_out);
    });
}

/// Writes the shuffler's records a step at a time, through the rescorer if there is one.
class RecordWriter {
public:
    RecordWriter(runner::AppendFile& out, std::optional<Rescorer>& rescorer, std::ostream& progress)
        : out_(out), rescorer_(rescorer), progress_(progress) {}

    /// Returns the number written.
    std::uint64_t write_part(Shuffler& shuffler, bool held_out) {
        const std::uint64_t before = written_;
        shuffler.for_each(held_out, [&](const Record& record) {
            step_.push_back(record);
            if (step_.size() == records_in_step) flush(shuffler.size());
        });
        flush(shuffler.size());
        return written_ - before;
    }

    [[nodiscard]] std::uint64_t distinct() const { return distinct_; }

private:
    void flush(std::uint64_t at_most) {
        distinct_ += step_.size();
        if (rescorer_) {
            rescorer_->rescore(step_);
            progress_ << fmt::format("re-scored {} of at most {} positions\n", distinct_, at_most);
        }
        out_.append(bytes_in(step_));
        written_ += step_.size();
        step_.clear();
    }

    runner::AppendFile& out_;
    std::optional<Rescorer>& rescorer_;
    std::ostream& progress_;
    std::vector<Record> step_;
    std::uint64_t distinct_ = 0;
    std::uint64_t written_ = 0;
};

int run_data(const Arguments& arguments) {
    const std::string out_path = arguments.required("out");
    const Labelling labelling{arguments.number("held-out", 0, 0.5), !arguments.has("rescore"),
                              static_cast<float>(arguments.number("score-share", 0, 1)),
                              static_cast<int>(arguments.integer("horizon", 0, 10'000))};
    const std::int64_t nodes = arguments.integer("rescore-nodes", 1, 1'000'000'000);
    const std::size_t threads = threads_of(arguments);
    std::optional<Rescorer> rescorer;
    if (const auto network = network_of(arguments, "rescore")) rescorer.emplace(Evaluator(network), nodes, threads);
    check_writable(out_path, arguments.operands());
    Shuffler shuffler(std::filesystem::absolute(out_path).parent_path(), arguments.integer("memory", 1, 1 << 20) << 20,
                      seed_of(arguments));

    std::vector<std::string> texts;
    for (const std::string& path : arguments.operands()) {
        TrainingFile::is_one(path) ? add_training_file(shuffler, path) : texts.push_back(path);
    }
    if (!texts.empty()) {
        const auto take = [&](auto games) {
            for (const LabelledGame& game : games) add_game(shuffler, game, labelling);
        };
        std::cout << read_corpus(corpus_sources(texts, arguments, std::cerr), threads, std::cerr, take).summary()
                  << std::flush;
    }
    if (shuffler.size() == 0) throw std::runtime_error("no position has a score; --rescore NET would give them one");

    TrainingHeader header;
    std::uint64_t distinct = 0;
    write_file(out_path, [&](runner::AppendFile& out) {
        out.append(header.encode());
        RecordWriter writer(out, rescorer, std::cerr);
        header.training = writer.write_part(shuffler, false);
        header.held_out = writer.write_part(shuffler, true);
        distinct = writer.distinct();
        // The counts are known only now.
        std::fstream start(out.path(), std::ios::in | std::ios::out | std::ios::binary);
        if (!(start << header.encode() << std::flush)) throw runner::WriteError(out_path, errno);
    });
    const std::uint64_t duplicates = shuffler.size() - distinct;
    std::cout << fmt::format("Duplicates: {} ({:.1f}%)\nWrote {}: {} positions to train on, {} held out\n", duplicates,
                             100.0 * static_cast<double>(duplicates) / static_cast<double>(shuffler.size()), out_path,
                             header.training, header.held_out);
    return 0;
}

}  // namespace

Command data_command() {
    const runner::FlagGroup options{
        "Options",
        {{"out", "FILE", "The training file (required)"},
         {"held-out", "X", "The fraction of games kept for measuring the loss", "0.02"},
         {"horizon", "PLIES", "Blend each score with the later ones, fading over this many plies; 0 does not", "2"},
         {"score-share", "X", "How much of that blend is the position's own score", "0.5"},
         {"memory", "MB", "Memory for sorting; the rest goes through the disk", "256"},
         {"rescore", "NET", "Replace every score by that of a search with this net"},
         {"rescore-nodes", "N", "Nodes of that search", "1000"},
         scores_flag,
         threads_flag,
         seed_flag}};
    return {"data",
            "FILE...",
            1,
            runner::any_number,
            "Audit, filter and shuffle games (PGN, EPD or older training files) into a training file",
            {options},
            run_data};
}

}  // namespace assay::lab
