#include "lab/corpus/reader.hpp"

#include <fmt/format.h>

#include <chrono>
#include <ostream>
#include <stdexcept>

#include "lab/corpus/corpus_file.hpp"

namespace assay::lab {
namespace {

constexpr std::size_t batch_bytes = 1 << 20;
constexpr std::uint64_t max_broken_warnings = 5;
/// A sound corpus has next to no contradictions; one with a fault in its labels has them in proportion.
constexpr double max_contradicted_share = 0.05;
constexpr std::uint64_t tolerated_contradictions = 2;

double percent_of(std::uint64_t part, std::uint64_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

class CorpusReader {
public:
    CorpusReader(std::size_t threads, std::ostream& progress,
                 const std::function<void(std::span<const LabelledGame>)>& take)
        : threads_(threads), progress_(progress), take_(take) {}

    void read(const CorpusSource& file) {
        if (file.view) audit_.scores_need_a_tag = false;
        const CorpusAudit before = audit_;
        CorpusFile records(file.path);
        while (fill_batch(records)) digest_batch(file, records.format());

        const std::uint64_t contradicted = audit_.contradicted - before.contradicted;
        const std::uint64_t checked = contradicted + audit_.confirmed - before.confirmed;
        if (contradicted > tolerated_contradictions &&
            percent_of(contradicted, checked) > 100 * max_contradicted_share) {
            throw std::runtime_error(fmt::format(
                "{}: the labels look inverted: in {} of {} decided games, the loser is the side that was clearly "
                "ahead at the end",
                file.path, contradicted, checked));
        }
    }

    [[nodiscard]] const CorpusAudit& audit() const { return audit_; }

private:
    bool fill_batch(CorpusFile& records) {
        batch_.clear();
        TextRecord record;
        for (std::size_t bytes = 0; bytes < batch_bytes && records.next(record); bytes += record.text.size()) {
            batch_.emplace_back(record.text, record.place);
        }
        return !batch_.empty();
    }

    void digest_batch(const CorpusSource& file, RecordFormat format) {
        std::vector<LabelledGame> games(batch_.size());
        parallel_for(threads_, games.size(), [&](Chunk chunk) {
            for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
                const TextRecord record{batch_[i].first, batch_[i].second};
                games[i] = format == RecordFormat::pgn ? label_game(record, file.view) : label_line(record);
            }
        });
        for (const LabelledGame& game : games) {
            audit_.add(game);
            if (game.status == LabelledGame::Status::broken && audit_.broken <= max_broken_warnings) {
                progress_ << "warning: " << file.path << ":" << game.problem << " (skipped)\n";
            }
        }
        std::erase_if(games, [](const LabelledGame& game) { return game.status != LabelledGame::Status::usable; });
        take_(games);

        if (const auto now = std::chrono::steady_clock::now(); now > last_report_ + std::chrono::seconds(5)) {
            progress_ << fmt::format("read {} games, {} quiet positions\n", audit_.games(), audit_.quiet_positions);
            last_report_ = now;
        }
    }

    std::size_t threads_;
    std::ostream& progress_;
    const std::function<void(std::span<const LabelledGame>)>& take_;
    std::vector<std::pair<std::string, TextPlace>> batch_;
    CorpusAudit audit_;
    std::chrono::steady_clock::time_point last_report_ = std::chrono::steady_clock::now();
};

}  // namespace

void CorpusAudit::add(const LabelledGame& game) {
    if (game.status != LabelledGame::Status::usable) {
        ++(game.status == LabelledGame::Status::broken ? broken : without_result);
        return;
    }
    ++(game.white_points == 1 ? draws : game.white_points == 2 ? white_wins : black_wins);
    without_scores += !game.has_scores;
    positions += game.white_scores.size();
    quiet_positions += game.quiet.size();
    if (game.favourite && game.white_points != 1) {
        ++((game.favourite == Colour::white) == (game.white_points == 2) ? confirmed : contradicted);
    }
}

std::string CorpusAudit::summary() const {
    return fmt::format(
        "Games: {} (White won {:.1f}%, drawn {:.1f}%, Black won {:.1f}%); {} have no scores{}\n"
        "Skipped: {} without a result on the board, {} broken\n"
        "Results that contradict the final score: {} of {}\n"
        "Positions: {}, of which {} are quiet\n",
        games(), percent_of(white_wins, games()), percent_of(draws, games()), percent_of(black_wins, games()),
        without_scores, scores_need_a_tag ? " or no ScorePOV tag" : "", without_result, broken, contradicted,
        confirmed + contradicted, positions, quiet_positions);
}

CorpusAudit read_corpus(std::span<const CorpusSource> files, std::size_t threads, std::ostream& progress,
                        const std::function<void(std::span<const LabelledGame>)>& take) {
    CorpusReader reader(threads, progress, take);
    for (const CorpusSource& file : files) reader.read(file);
    if (reader.audit().quiet_positions == 0) {
        throw std::runtime_error("no quiet position with a known result was found\n" + reader.audit().summary());
    }
    return reader.audit();
}

}  // namespace assay::lab
