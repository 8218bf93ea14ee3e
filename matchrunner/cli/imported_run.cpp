#include "cli/imported_run.hpp"

#include <fmt/format.h>

#include "cli/read_config.hpp"
#include "journal/positions.hpp"
#include "stats/ratings.hpp"
#include "support/text_file.hpp"
#include "tools/import/imported_game.hpp"

namespace assay::runner {
namespace {

constexpr std::int64_t most_skips_shown = 5;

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

private:
    std::multimap<std::pair<std::string, std::array<int, 2>>, Game> waiting_;
};

std::string bond_key(const PgnGame& game, const GameRecord& record, bool with_round) {
    return fmt::format("{:x}{}", position_after(record.start).key(), with_round ? game.tag("Round") : "");
}

std::optional<std::string> flaw_of(const PgnGame& game) {
    if (game.error) return game.error->message;
    for (const Colour side : both_colours) {
        const std::string_view name = game.tag(name_of(side));
        if (name.empty() || name == "?") return fmt::format("it does not say who had {}", name_of(side));
    }
    return std::nullopt;
}

}  // namespace

ImportedRun::ImportedRun(std::filesystem::path path, const Arguments& arguments, Console& console)
    : path_(std::move(path)) {
    if (!std::filesystem::is_regular_file(path_)) {
        throw std::runtime_error(path_.string() + " must be a regular file, since it is read twice");
    }
    config_.scoring = read_scoring(arguments);
    survey(console);
    if (config_.kind == RunKind::match) {
        place_candidate(arguments);
    } else if (config_.scoring.gate || config_.scoring.sprt) {
        throw std::runtime_error(
            fmt::format("--gate and --sprt need two players, and {} has {}", path_.string(), places_.size()));
    }
    read_anchor(arguments, config_);
    score(console);
}

std::int64_t ImportedRun::read_games(const std::function<void(const PgnGame&)>& take, Console* console) const {
    std::int64_t skipped = 0;
    try {
        PgnReader reader(open_text(path_));
        for (PgnGame game; reader.next(game);) {
            const std::optional<std::string> flaw = flaw_of(game);
            if (!flaw) take(game);
            if (!flaw || ++skipped > most_skips_shown || !console) continue;
            console->warn(fmt::format("{}:{}: skipped a game: {}", path_.string(),
                                      game.error ? game.error->line : game.line, *flaw));
        }
    } catch (const TextLimitError& error) {
        throw std::runtime_error(fmt::format("{}: {}", path_.string(), error.what()));
    }
    return skipped;
}

GameRecord ImportedRun::record_of(const PgnGame& game) const {
    GameRecord record = import_game(game);
    for (const Colour side : both_colours) {
        const auto place = places_.find(game.tag(name_of(side)));
        if (place == places_.end()) throw std::runtime_error(path_.string() + " changed while it was being read");
        record.engines[index_of(side)] = place->second;
    }
    return record;
}

void ImportedRun::survey(Console& console) {
    std::array<Pairer<bool>, 2> pairers;
    const auto take = [&](const PgnGame& game) {
        for (const Colour side : both_colours) {
            const auto [place, is_new] = places_.emplace(game.tag(name_of(side)), static_cast<int>(places_.size()));
            if (!is_new) continue;
            config_.engines.push_back(make_entrant({}, imported_limits(game, side)));
            config_.engines.back().spec.name = place->first;
        }
        if (places_.size() > most_rated_players) {
            throw std::runtime_error(fmt::format("{} has more than {} players", path_.string(), most_rated_players));
        }
        const GameRecord record = record_of(game);
        for (const Bond bond : {Bond::round_and_opening, Bond::opening}) {
            bool unused = false;
            std::ignore = pairers[index_of(bond)].partner_of(bond_key(game, record, bond == Bond::round_and_opening),
                                                             record.engines, unused);
        }
        ++config_.games;
    };
    if (const std::int64_t skipped = read_games(take, &console)) {
        console.warn(fmt::format("{}: skipped {}", path_.string(), counted(skipped, "game")));
    }
    if (config_.games == 0) throw std::runtime_error(path_.string() + " has no game between named players");

    config_.kind = places_.size() == 1 ? RunKind::selfplay : places_.size() == 2 ? RunKind::match : RunKind::tournament;
    bond_ = pairers[0].unpaired() <= pairers[1].unpaired() ? Bond::round_and_opening : Bond::opening;
    const std::int64_t unpaired = pairers[index_of(bond_)].unpaired();
    // A match that was cut short leaves a few halves of pairs. A rating list must count every game.
    config_.paired = config_.kind == RunKind::match ? 4 * unpaired <= config_.games
                                                    : config_.kind == RunKind::tournament && unpaired == 0;
}

void ImportedRun::place_candidate(const Arguments& arguments) {
    const auto place_of = [&](std::string_view flag) -> std::optional<int> {
        const auto found = places_.find(arguments.text(flag));
        if (found != places_.end()) return found->second;
        if (!arguments.has(flag)) return std::nullopt;
        throw arguments.refusal(flag, fmt::format(R"(the players are "{}" and "{}")", config_.engines[0].spec.name,
                                                  config_.engines[1].spec.name));
    };
    const std::optional<int> candidate = place_of("candidate-name");
    const std::optional<int> head = place_of("baseline-name");
    const bool by_head = head && (!candidate || (arguments.has("baseline-name") && !arguments.has("candidate-name")));
    // Unless the names say otherwise, the candidate has White in the first game.
    if ((by_head ? 1 - *head : candidate.value_or(0)) == candidate_engine) return;
    std::swap(config_.engines[0], config_.engines[1]);
    for (auto& [name, place] : places_) place = 1 - place;
}

void ImportedRun::score(Console& console) {
    standings_ = make_standings(config_);
    Pairer<GameRecord> pairer;
    std::int64_t number = 0;
    std::int64_t against_itself = 0;
    const auto take = [&](const PgnGame& game) {
        GameRecord record = record_of(game);
        record.number = number++;
        if (record.engines[0] == record.engines[1] && config_.kind != RunKind::selfplay) {
            ++against_itself;
        } else if (!config_.paired) {
            standings_->add({&record, 1});
        } else if (auto first = pairer.partner_of(bond_key(game, record, bond_ == Bond::round_and_opening),
                                                  record.engines, record)) {
            standings_->add(std::array{std::move(*first), std::move(record)});
        }
    };
    read_games(take, nullptr);
    if (against_itself > 0) console.warn("left out " + counted(against_itself, "game") + " of a player against itself");
    if (pairer.unpaired() > 0)
        console.warn("left out " + counted(pairer.unpaired(), "game") + " without the other of the pair");
}

}  // namespace assay::runner
