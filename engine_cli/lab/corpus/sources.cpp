#include "lab/corpus/sources.hpp"

#include <fmt/ostream.h>

#include <algorithm>

#include "lab/corpus/corpus_file.hpp"

namespace assay::lab {
namespace {

/// The two views differ only in Black's scores. So each won game has a vote: for the view in which Black's last
/// score, if it shows a lead, favours the winner.
class ViewPoll {
public:
    explicit ViewPoll(const std::string& path) {
        constexpr int most_games = 2000;
        CorpusFile file(path);
        if (file.format() != RecordFormat::pgn) return;
        TextRecord record;
        PgnGame game;
        for (int games = 0; games < most_games && file.next(record); ++games) {
            parse_game(record, game);
            if (!tagged_view(game)) add(game);
        }
    }

    [[nodiscard]] bool saw_scores() const { return saw_scores_; }

    [[nodiscard]] std::optional<ScoreView> clear_view() const {
        constexpr int least_votes = 10;
        constexpr double least_share = 0.95;
        const int votes = for_white_ + for_mover_;
        if (votes < least_votes || std::max(for_white_, for_mover_) < least_share * votes) return std::nullopt;
        return for_white_ > for_mover_ ? ScoreView::white : ScoreView::mover;
    }

    [[nodiscard]] std::string votes() const {
        return fmt::format("of the won games, {} fit White's view and {} the mover's", for_white_, for_mover_);
    }

private:
    void add(const PgnGame& game) {
        constexpr Score least_lead = 200;
        const std::vector<std::optional<Score>> written = white_scores_of(game, ScoreView::white);
        Score last_of_black = 0;
        Colour mover = game.start.side_to_move();
        for (const std::optional<Score> score : written) {
            saw_scores_ = saw_scores_ || score;
            if (score && mover == Colour::black) last_of_black = *score;
            mover = ~mover;
        }
        if (!has_usable_result(game) || game.result == PgnResult::draw || std::abs(last_of_black) < least_lead) return;
        ++((last_of_black > 0) == (game.result == PgnResult::white_wins) ? for_white_ : for_mover_);
    }

    bool saw_scores_ = false;
    int for_white_ = 0;
    int for_mover_ = 0;
};

std::optional<ScoreView> view_of_file(const std::string& path, const Arguments& arguments, std::ostream& notes) {
    const ViewPoll poll(path);
    const std::optional<ScoreView> shown = poll.clear_view();
    if (arguments.has("scores")) {
        const ScoreView stated = arguments.text("scores") == "white" ? ScoreView::white : ScoreView::mover;
        if (shown && shown != stated) {
            throw arguments.refusal("scores", fmt::format("the results in {} say otherwise: {}", path, poll.votes()));
        }
        return stated;
    }
    if (shown) {
        fmt::print(notes, "{}: reading with --scores {}: {}\n", path, shown == ScoreView::white ? "white" : "mover",
                   poll.votes());
    } else if (poll.saw_scores()) {
        fmt::print(notes,
                   "warning: {}: scores without a ScorePOV tag are ignored, since their view is not clear: {}. "
                   "Give --scores white or --scores mover\n",
                   path, poll.votes());
    }
    return shown;
}

}  // namespace

std::vector<CorpusSource> sources_without_view(std::span<const std::string> paths) {
    std::vector<CorpusSource> sources;
    for (const std::string& path : paths) sources.push_back({path});
    return sources;
}

std::vector<CorpusSource> corpus_sources(std::span<const std::string> paths, const Arguments& arguments,
                                         std::ostream& notes) {
    std::vector<CorpusSource> sources;
    for (const std::string& path : paths) sources.push_back({path, view_of_file(path, arguments, notes)});
    return sources;
}

}  // namespace assay::lab
