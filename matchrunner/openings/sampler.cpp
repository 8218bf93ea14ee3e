#include "openings/sampler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "openings/dfrc.hpp"
#include "openings/line.hpp"
#include "openings/shuffle.hpp"
#include "support/key_set.hpp"

namespace assay::runner {
namespace {

/// Up to this many entries, checking them all takes no time that anyone would notice.
constexpr std::uint64_t most_entries_checked_whole = 5000;
constexpr std::uint64_t most_skips_named = 5;

/// Otherwise ordinary chess would be played, and tagged Chess960. A large pool is judged by a sample.
void require_chess960(const Pool& pool) {
    const Shuffle order(pool.size(), 0);
    for (std::uint64_t turn = 0; turn < std::min(pool.size(), most_entries_checked_whole); ++turn) {
        if (is_chess960(pool.entry(order[turn]), pool.format())) return;
    }
    throw std::runtime_error(fmt::format(
        "--chess960: found no Chess960 start in {}: give a pool of them, --pool dfrc, or no --pgn for all 960",
        pool.name()));
}

}  // namespace

/// Goes through all entries in a random order, round after round. On its turn an entry gives one of its positions that
/// is not yet drawn. The last round is the one after which none has any left.
class OpeningSampler::Draws {
public:
    Draws(OpeningRequest request, Warn warn)
        : request_(std::move(request)), warn_(std::move(warn)), random_(request_.seed) {
        if (request_.reader > newest_pool_reader) throw std::runtime_error("the run's pools need a newer matchrunner");
        for (const auto& path : request_.pools) {
            entries_ += pools_.emplace_back(path, request_.pools.size(), request_.reader).size();
            if (request_.chess960 && request_.reader > 1 && !request_.takes_whole_lines)
                require_chess960(pools_.back());
        }
        if (request_.dfrc) entries_ = dfrc_starts;
        entries_ = std::max<std::uint64_t>(entries_, 1);
        round_seed_ = random_.next();
        if (is_checked_whole()) {
            for (std::uint64_t entry = 0; entry < entries_; ++entry) line_of(entry, true);
        }
        if (available(1) == 0) refuse_pools();
        is_started_ = true;
        for (const std::string& skip : named_skips_) warn_(skip);
        if (is_checked_whole()) report_skipped();
    }

    std::uint64_t available(std::uint64_t wanted) {
        while (drawn_.size() < wanted && !is_exhausted_) take_turn();
        return std::min<std::uint64_t>(wanted, drawn_.size());
    }

    /// For a number that is available.
    Opening opening(std::uint64_t number) {
        const Draw draw = drawn_[number];
        const std::optional<OpeningLine> line = line_of(draw.entry, false);
        if (!line || line->game.moves().size() < draw.plies ||
            !seen_.contains(line->game.positions()[draw.plies].key())) {
            throw std::runtime_error("an opening pool has changed since the run began");
        }
        return line->opening(draw.plies);
    }

    [[nodiscard]] const std::vector<Pool>& pools() const { return pools_; }

    void report_skipped() {
        if (skipped_ == reported_) return;
        reported_ = skipped_;
        const bool saw_all = is_checked_whole() || !is_first_round_;
        warn_(fmt::format("skipped {} of the {} {} {}", skipped_, saw_all ? entries_ : turn_, plural_noun(),
                          saw_all ? "in the pools" : "read so far"));
    }

private:
    struct Draw {
        std::uint64_t entry : 48;
        std::uint64_t plies : 16;
    };

    [[nodiscard]] bool is_checked_whole() const { return entries_ <= most_entries_checked_whole; }

    [[nodiscard]] std::string_view plural_noun() const {
        const auto is_list = [](const Pool& pool) { return pool.format() == PoolFormat::positions; };
        return std::ranges::all_of(pools_, is_list) ? "positions" : "games";
    }

    std::optional<OpeningLine> line_of(std::uint64_t entry, bool is_first_look) {
        if (request_.dfrc) return OpeningLine{Game(dfrc_start(entry))};
        if (pools_.empty()) return OpeningLine();
        auto pool = pools_.begin();
        for (; entry >= pool->size(); ++pool) entry -= pool->size();
        auto line = read_line(pool->entry(entry), pool->format(), request_);
        const PgnError* error = std::get_if<PgnError>(&line);
        if (!error) return std::get<OpeningLine>(std::move(line));

        if (is_first_look && ++skipped_ <= most_skips_named) {
            named_skips_.push_back(fmt::format("{}:{}: skipped a {}: {}", pool->name(), error->line,
                                               pool->format() == PoolFormat::positions ? "position" : "game",
                                               error->message));
            if (is_started_) warn_(named_skips_.back());
        }
        return std::nullopt;
    }

    void take_turn() {
        if (turn_ == entries_) {
            is_exhausted_ = !has_plies_left_;
            has_plies_left_ = false;
            is_first_round_ = false;
            round_seed_ = random_.next();
            turn_ = 0;
            return;
        }
        const std::uint64_t place = (request_.skipped + turn_++) % entries_;
        const std::uint64_t entry = request_.is_sequential ? place : Shuffle(entries_, round_seed_)[place];
        const std::optional<OpeningLine> line = line_of(entry, is_first_round_ && !is_checked_whole());
        if (!line) return;

        const auto positions = line->game.positions();
        if (request_.takes_whole_lines) {
            seen_.insert(positions.back().key());
            return drawn_.push_back({entry & 0xffff'ffff'ffff, static_cast<std::uint16_t>(positions.size() - 1)});
        }
        std::vector<std::uint16_t> fresh;
        for (std::size_t plies = line->min_plies; plies < positions.size(); ++plies) {
            if (!seen_.contains(positions[plies].key())) fresh.push_back(static_cast<std::uint16_t>(plies));
        }
        if (fresh.empty()) return;
        has_plies_left_ |= fresh.size() > 1;
        const std::uint16_t plies = fresh[random_.below(fresh.size())];
        seen_.insert(positions[plies].key());
        drawn_.push_back({entry & 0xffff'ffff'ffff, plies});
    }

    [[noreturn]] void refuse_pools() const {
        std::string message = "the pools give no opening";
        for (const std::string& skip : named_skips_) message += (skipped_ == 1 ? ": " : "\n  ") + skip;
        if (skipped_ > named_skips_.size()) message += fmt::format("\n  and {} more", skipped_ - named_skips_.size());
        throw std::runtime_error(message);
    }

    OpeningRequest request_;
    Warn warn_;
    std::vector<Pool> pools_;
    std::uint64_t entries_ = 0;

    Random random_;
    std::uint64_t round_seed_ = 0;
    std::uint64_t turn_ = 0;
    bool is_first_round_ = true;
    bool has_plies_left_ = false;
    bool is_exhausted_ = false;
    std::deque<Draw> drawn_;
    KeySet seen_;

    bool is_started_ = false;
    std::uint64_t skipped_ = 0;
    std::uint64_t reported_ = 0;
    std::vector<std::string> named_skips_;
};

OpeningSampler::OpeningSampler(OpeningRequest request, Warn warn)
    : draws_(std::make_unique<Draws>(std::move(request), std::move(warn))) {}
OpeningSampler::OpeningSampler(OpeningSampler&&) noexcept = default;
OpeningSampler& OpeningSampler::operator=(OpeningSampler&&) noexcept = default;
OpeningSampler::~OpeningSampler() = default;

std::optional<Opening> OpeningSampler::at(std::uint64_t number) {
    return available(number + 1) > number ? std::optional(draws_->opening(number)) : std::nullopt;
}

Opening OpeningSampler::cyclic(std::uint64_t number) {
    return draws_->opening(number % available(number + 1));
}

std::uint64_t OpeningSampler::available(std::uint64_t wanted) {
    return draws_->available(wanted);
}

std::vector<std::string> OpeningSampler::pool_hashes() const {
    std::vector<std::string> hashes;
    for (const Pool& pool : draws_->pools()) hashes.push_back(pool.hash());
    return hashes;
}

void OpeningSampler::report_skipped() {
    draws_->report_skipped();
}

}  // namespace assay::runner
