#include "report/pgn/file.hpp"

#include <utility>

#include "report/fastchess/pgn.hpp"
#include "report/pgn/text.hpp"
#include "results/ending.hpp"

namespace assay::runner {
namespace {

/// When a compressed member is closed.
struct MemberLimits {
    std::size_t text_size;
    std::chrono::seconds wait;
};

constexpr MemberLimits match_members{std::size_t{1} << 20, std::chrono::seconds(30)};
/// Each member learns the text afresh, and a corpus is worth keeping small.
constexpr MemberLimits corpus_members{std::size_t{4} << 20, std::chrono::minutes(10)};
/// Each takes a thread and about 60 MB.
constexpr std::size_t most_members_in_hand = 4;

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
    if (compression_ == Compression::none) return file_.append(std::exchange(waiting_, {}));
    const MemberLimits& limits = config_.packs_games ? corpus_members : match_members;
    if (waiting_.size() < limits.text_size && std::chrono::steady_clock::now() - member_start_ < limits.wait) return;
    close_member();
    if (members_.size() > most_members_in_hand) members_.front().wait();
    write_ready();
}

void PgnFile::write_ready() {
    while (!members_.empty() && members_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        write_member();
    }
}

void PgnFile::flush() {
    if (!waiting_.empty()) close_member();
    while (!members_.empty()) write_member();
}

/// Compressing takes seconds, and the caller has jobs to hand out meanwhile.
void PgnFile::close_member() {
    member_start_ = std::chrono::steady_clock::now();
    members_.push_back(
        std::async(std::launch::async, compress_member, std::exchange(waiting_, {}), compression_, Content::games));
}

void PgnFile::write_member() {
    file_.append(members_.front().get());
    members_.pop_front();
}

}  // namespace assay::runner
