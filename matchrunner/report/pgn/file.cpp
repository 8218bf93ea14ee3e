#include "report/pgn/file.hpp"

#include <utility>

#include "report/fastchess/pgn.hpp"
#include "report/pgn/text.hpp"
#include "results/ending.hpp"

namespace assay::runner {
namespace {

constexpr std::size_t member_text_size = std::size_t{1} << 20;
constexpr std::chrono::seconds longest_member_wait{30};

}  // namespace

PgnFile::PgnFile(const std::filesystem::path& path, const RunConfig& config, std::int64_t journalled,
                 const std::function<void()>& before_dropping_games)
    : config_(config), compression_(compression_for(path)), file_(path) {
    if (!std::filesystem::is_regular_file(path)) return;
    file_.shorten([&] {
        survey_ = survey_pgn(path, pgn_event_line(config), journalled, config.output.event.empty() ? "" : config.id);
        if (survey_.drops_games && before_dropping_games) before_dropping_games();
        return survey_.sound_size;
    });
    waiting_ = survey_.separator;
}

void PgnFile::add(const GameRecord& record) {
    if (is_lopsided(record) || (record.number < std::ssize(survey_.has_game) && survey_.has_game[record.number]))
        return;
    waiting_ +=
        config_.output.style == OutputStyle::own ? pgn_text(record, config_) : fastchess::pgn_text(record, config_);
    if (compression_ == Compression::none || waiting_.size() >= member_text_size ||
        std::chrono::steady_clock::now() - last_flush_ >= longest_member_wait) {
        flush();
    }
}

void PgnFile::flush() {
    if (waiting_.empty()) return;
    last_flush_ = std::chrono::steady_clock::now();
    file_.append(compress_member(std::exchange(waiting_, {}), compression_, Content::games));
}

}  // namespace assay::runner
