#include "tools/import/imported_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "journal/journal.hpp"
#include "journal/positions.hpp"
#include "report/output.hpp"
#include "results/ending.hpp"
#include "run/exit_status.hpp"
#include "stats/ratings.hpp"
#include "tools/import/conditions.hpp"
#include "tools/import/game_file.hpp"
#include "tools/import/imported_game.hpp"

namespace assay::runner {
namespace {

/// Holds each game until the one with the same key and the colours swapped turns up. Other runners write games as
/// they finish, so the two need not be neighbours.
template <typename Game>
class Pairer {
public:
    [[nodiscard]] std::optional<Game> partner_of(const std::string& key, std::array<int, 2> engines, Game& game) {
        const auto found = waiting_.find({key, {engines[1], engines[0]}});
        if (found == waiting_.end()) {
            waiting_.emplace(std::pair(key, engines), std::move(game));
            return std::nullopt;
        }
        return std::move(waiting_.extract(found).mapped());
    }

    [[nodiscard]] std::int64_t unpaired() const { return std::ssize(waiting_); }

    [[nodiscard]] std::vector<Game> take_unpaired() {
        std::vector<Game> games;
        games.reserve(waiting_.size());
        for (auto& entry : waiting_) games.push_back(std::move(entry.second));
        waiting_.clear();
        return games;
    }

private:
    std::multimap<std::pair<std::string, std::array<int, 2>>, Game> waiting_;
};

std::string bond_key(const PgnGame& game, const GameRecord& record, bool with_round) {
    return fmt::format("{:x}{}", position_after(record.start).key(), with_round ? game.tag("Round") : "");
}

bool is_stated_fault(const GameRecord& record) {
    const auto* fault = std::get_if<Fault>(&record.ending);
    return fault && !fault->detail.empty();
}

}  // namespace

ImportedRun::ImportedRun(const ImportRequest& request, Console& console) : paths_(request.paths) {
    for (const std::filesystem::path& path : paths_) {
        if (!std::filesystem::is_regular_file(path)) {
            throw std::runtime_error(path.string() + " must be a regular file, since it is read twice");
        }
        source_ += (source_.empty() ? "" : " with ") + path.string();
    }
    config_.scoring = request.scoring;
    survey(console);
    if (places_.size() == 2) {
        place_candidate(request);
    } else if (config_.scoring.gate || config_.scoring.sprt) {
        throw std::runtime_error(
            fmt::format("--gate and --sprt need two players, and {} has {}", source_, places_.size()));
    }
    set_anchors(field_, request.anchors, config_);
    score(console);
}

void ImportedRun::seat_players(const PgnGame& game, GameRecord& record) const {
    for (const Colour side : both_colours) {
        const auto place = places_.find(game.tag(name_of(side)));
        if (place == places_.end()) throw std::runtime_error(source_ + " changed while it was being read");
        record.engines[index_of(side)] = place->second;
    }
}

void ImportedRun::survey(Console& console) {
    std::array<Pairer<bool>, 2> pairers;
    Conditions conditions;
    const auto take = [&](const PgnGame& game, GameRecord record) {
        for (const Colour side : both_colours) {
            const auto [place, is_new] = places_.emplace(game.tag(name_of(side)), static_cast<int>(places_.size()));
            if (!is_new) continue;
            config_.engines.push_back(make_entrant({}, imported_limits(game, side)));
            config_.engines.back().spec.name = place->first;
        }
        if (places_.size() > most_rated_players) {
            throw std::runtime_error(fmt::format("{} has more than {} players", source_, most_rated_players));
        }
        seat_players(game, record);
        conditions.add(game);
        for (const Bond bond : {Bond::round_and_opening, Bond::opening}) {
            bool is_fault = is_stated_fault(record);
            std::ignore = pairers[index_of(bond)].partner_of(bond_key(game, record, bond == Bond::round_and_opening),
                                                             record.engines, is_fault);
        }
        ++config_.games;
    };
    for (const std::filesystem::path& path : paths_) read_game_file(path, take, &console);
    for (const std::string& warning : conditions.warnings()) console.warn_of_result(source_ + ": " + warning);
    if (config_.games == 0) throw std::runtime_error(source_ + " has no game between named players");

    bond_ = pairers[0].unpaired() <= pairers[1].unpaired() ? Bond::round_and_opening : Bond::opening;
    const std::vector<bool> unpaired = pairers[index_of(bond_)].take_unpaired();
    const std::int64_t lone_faults = std::ranges::count(unpaired, true);
    const bool mostly_paired = 4 * (std::ssize(unpaired) - lone_faults) <= config_.games - lone_faults;
    // A match that was cut short, or had faults, leaves a few halves of pairs. A rating list must count every game.
    config_.paired = places_.size() == 2 ? mostly_paired : places_.size() > 2 && unpaired.empty();
}

void ImportedRun::place_candidate(const ImportRequest& request) {
    const auto place_of = [&](std::string_view flag, const PlayerName& player) -> std::optional<int> {
        const auto found = places_.find(player.name);
        if (found != places_.end()) return found->second;
        if (!player.is_given) return std::nullopt;
        throw std::runtime_error(fmt::format(R"(--{} {}: the players are "{}" and "{}")", flag, player.name,
                                             config_.engines[0].spec.name, config_.engines[1].spec.name));
    };
    const std::optional<int> candidate = place_of("candidate-name", request.candidate);
    const std::optional<int> head = place_of("baseline-name", request.head);
    const bool by_head = head && (!candidate || (request.head.is_given && !request.candidate.is_given));
    // Unless the names say otherwise, the candidate has White in the first game.
    if ((by_head ? 1 - *head : candidate.value_or(0)) == candidate_engine) return;
    std::swap(config_.engines[0], config_.engines[1]);
    for (auto& [name, place] : places_) place = 1 - place;
}

void ImportedRun::score(Console& console) {
    const Experiment kind = places_.size() == 1   ? Experiment(Selfplay())
                            : places_.size() == 2 ? Experiment(Match())
                                                  : field_;
    standings_ = std::make_unique<Standings>(RunSetup(config_, kind));
    Pairer<GameRecord> pairer;
    std::int64_t number = 0;
    std::int64_t against_itself = 0;
    const auto take = [&](const PgnGame& game, GameRecord record) {
        seat_players(game, record);
        record.number = number++;
        if (record.engines[0] == record.engines[1] && !config_.is_selfplay()) {
            ++against_itself;
        } else if (!config_.paired) {
            standings_->add({&record, 1});
        } else if (auto first = pairer.partner_of(bond_key(game, record, bond_ == Bond::round_and_opening),
                                                  record.engines, record)) {
            standings_->add(std::array{std::move(*first), std::move(record)});
        }
    };
    for (const std::filesystem::path& path : paths_) read_game_file(path, take, nullptr);
    if (against_itself > 0) {
        console.warn_of_result("left out " + counted(against_itself, "game") + " of a player against itself");
    }
    add_unpaired(pairer.take_unpaired(), console);
    standings_->progress().warnings = console.result_warnings();
}

void ImportedRun::add_unpaired(const std::vector<GameRecord>& games, Console& console) {
    std::int64_t left_out = 0;
    for (const GameRecord& game : games) {
        // A fault spoils the verdict even if the other game of its pair was never played.
        if (is_stated_fault(game) && !counted_result(game, config_)) {
            standings_->add({&game, 1});
        } else {
            ++left_out;
        }
    }
    if (left_out > 0)
        console.warn_of_result("left out " + counted(left_out, "game") + " without the other of the pair");
}

int report_imported(const ImportRequest& request, Console& console) {
    const ImportedRun run(request, console);
    const Totals& totals = run.standings().totals();
    const Summary summary = run.standings().summary(RunState::finished);
    std::optional<RatingList> ratings;
    if (summary.verdict) {
        console.note(fmt::format(R"(the candidate is "{}" and the head "{}")", totals.engine_name(candidate_engine),
                                 totals.engine_name(head_engine)));
        ratings = TournamentState(run.field(), totals).ratings();
    }
    console.print({summary.heading});
    if (ratings) console.event("ratings", {{"ratings", ratings_json(totals, *ratings)}});
    print_results(console, summary);
    if (ratings) console.print(rating_lines(totals, *ratings));
    if (!request.folder.empty()) {
        if (std::filesystem::exists(journal_path(request.folder))) {
            throw std::runtime_error(fmt::format("--out {}: that folder holds a run", request.folder.string()));
        }
        std::filesystem::create_directories(request.folder);
        write_results(request.folder, summary, run.standings().findings(summary));
    }
    return request.scoring.gate ? exit_status_of(*summary.verdict) : 0;
}

}  // namespace assay::runner
