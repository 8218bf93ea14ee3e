#include "report/pgn/survey.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <optional>

#include "platform/files.hpp"
#include "report/pgn/text.hpp"

namespace assay::runner {
namespace {

/// Longer than any tag that matters. Of a longer line, the two ends are kept.
constexpr std::size_t surveyed_line_length = 4096;
/// Bounds the memory that a mistyped round could claim.
constexpr std::int64_t most_games_lost = 100'000'000;

bool ends_with_result(std::string_view line) {
    const std::string_view word = line.substr(line.rfind(' ') + 1);
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

/// Follows a file line by line. A line's place is the offset to cut at in order to remove it: its own, or that of
/// its compressed member.
class Surveyor {
public:
    Surveyor(std::string event_line, std::int64_t journalled, std::string run_id)
        : event_line_(std::move(event_line)), run_id_(std::move(run_id)), journalled_(journalled) {}

    void add_text(std::string_view text, std::uint64_t place, bool places_advance) {
        while (!text.empty()) {
            if (line_.empty()) line_place_ = place;
            const std::size_t length = std::min(text.find('\n'), text.size());
            line_ += text.substr(0, length);
            if (line_.size() > surveyed_line_length)
                line_.erase(surveyed_line_length / 2, line_.size() - surveyed_line_length);
            if (length == text.size()) return;
            end_line();
            text.remove_prefix(length + 1);
            if (places_advance) place += length + 1;
        }
    }

    /// Leaves out a last member that was cut short, if it is the runner's to remove.
    [[nodiscard]] bool drop_member(std::uint64_t member) {
        const bool ends_in_foreign_text = !game_ && !may_begin_a_game() && !line_.starts_with(pgn_game_prefix);
        if ((foreign_place_ && *foreign_place_ >= member) || ends_in_foreign_text) return false;
        line_.clear();
        cut_ = std::min(member, cut_.value_or(member));
        return seen_own_ || journalled_ > 0;
    }

    [[nodiscard]] PgnSurvey finish(std::uint64_t size) {
        PgnSurvey survey;
        const bool unterminated = !line_.empty();
        // So short a piece could be anyone's, unless this run has been writing.
        const bool torn_first_line = unterminated && journalled_ > 0 && may_begin_a_game();
        if (torn_first_line && !cut_) cut_ = line_place_;
        if (unterminated && !torn_first_line) end_line();
        survey.sound_size = cut_.value_or(size);
        if (!cut_) survey.separator = unterminated ? "\n\n" : last_line_blank_ ? "" : "\n";
        settle_games_before(survey.sound_size);
        survey.drops_games = !unsettled_.empty();
        survey.has_game = std::move(has_game_);
        return survey;
    }

private:
    /// One of the runner's games, of this run or another.
    struct OwnGame {
        std::uint64_t place = 0;
        bool of_this_run = false;
        bool is_in_doubt = false;  ///< It has the user's Event, and has yet to show an id.
        std::int64_t round = 0;
        bool in_moves = false;
        bool in_comment = false;
    };

    [[nodiscard]] bool may_begin_a_game() const {
        return pgn_game_prefix.starts_with(line_) || event_line_.starts_with(line_);
    }

    void end_line() {
        if (line_.ends_with('\r')) line_.pop_back();
        if (line_.starts_with(pgn_game_prefix) || line_ == event_line_) {
            game_ =
                OwnGame{line_place_, line_ == event_line_ && run_id_.empty(), line_ == event_line_ && !run_id_.empty()};
            seen_own_ |= !game_->is_in_doubt;
            if (!cut_) cut_ = line_place_;
        } else if (game_ && !line_.starts_with("[Event ") && !(game_->in_moves && line_.empty()) &&
                   !(game_->is_in_doubt && !line_.starts_with('['))) {
            continue_game();
        } else if (game_ || !line_.empty()) {
            game_.reset();
            cut_.reset();
            foreign_place_ = line_place_;
        }
        last_line_blank_ = line_.empty();
        line_.clear();
    }

    void continue_game() {
        constexpr std::string_view round_tag = "[Round \"";
        if (line_.starts_with(round_tag)) game_->round = std::strtoll(line_.c_str() + round_tag.size(), nullptr, 10);
        if (game_->is_in_doubt && line_.starts_with(id_tag_)) {
            game_->is_in_doubt = false;
            game_->of_this_run = line_.starts_with(id_tag_ + run_id_ + ' ');
            game_->round = std::strtoll(line_.c_str() + line_.rfind(' '), nullptr, 10);
            seen_own_ = true;
        }
        if (line_.empty() || line_.starts_with('[')) return;
        game_->in_moves = true;
        if (const std::size_t brace = line_.find_last_of("{}"); brace != std::string::npos) {
            game_->in_comment = line_[brace] == '{';
        }
        if (game_->in_comment || !ends_with_result(line_)) return;

        if (!game_->of_this_run || game_->round <= journalled_) {
            cut_.reset();
            settle_games_before(game_->place);
        }
        if (game_->of_this_run && game_->round > 0 && game_->round <= journalled_ + most_games_lost) {
            unsettled_.push_back(*game_);
        }
        game_.reset();
    }

    void settle_games_before(std::uint64_t place) {
        for (; !unsettled_.empty() && unsettled_.front().place < place; unsettled_.pop_front()) {
            const auto round = static_cast<std::size_t>(unsettled_.front().round);
            has_game_.resize(std::max(has_game_.size(), round));
            has_game_[round - 1] = true;
        }
    }

    std::string event_line_;
    std::string run_id_;
    std::string id_tag_ = '[' + std::string(game_id_tag) + " \"";
    std::int64_t journalled_;
    std::string line_;
    std::uint64_t line_place_ = 0;
    bool last_line_blank_ = true;
    bool seen_own_ = false;
    std::optional<OwnGame> game_;
    std::optional<std::uint64_t> cut_;  ///< Where the removable end begins, if the file were to end here.
    std::optional<std::uint64_t> foreign_place_;
    std::deque<OwnGame> unsettled_;  ///< Whole games of this run that a cut may yet remove.
    std::vector<bool> has_game_;
};

}  // namespace

PgnSurvey survey_pgn(const std::filesystem::path& path, const std::string& event_line, std::int64_t journalled,
                     const std::string& run_id) {
    Surveyor surveyor(event_line, journalled, run_id);
    const Compression compression = compression_for(path);
    if (compression == Compression::none) {
        std::uint64_t size = 0;
        read_blocks(path, [&](std::string_view block) {
            surveyor.add_text(block, size, true);
            size += block.size();
        });
        return surveyor.finish(size);
    }
    const std::optional<std::uint64_t> torn =
        read_members(path, compression,
                     [&](std::string_view text, std::uint64_t member) { surveyor.add_text(text, member, false); });
    if (torn && !surveyor.drop_member(*torn)) {
        throw std::runtime_error("cannot append to " + path.string() + ": its compressed data is cut short");
    }
    return surveyor.finish(std::filesystem::file_size(path));
}

}  // namespace assay::runner
