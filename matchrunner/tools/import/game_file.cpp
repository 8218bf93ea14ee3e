#include "tools/import/game_file.hpp"

#include <fmt/format.h>

#include "board/random.hpp"
#include "support/key_set.hpp"
#include "support/text_file.hpp"
#include "tools/import/imported_ending.hpp"
#include "tools/import/imported_game.hpp"

namespace assay::runner {
namespace {

std::optional<std::string> flaw_of(const PgnGame& game) {
    if (game.error && game.error->kind == PgnError::Kind::start) return game.error->message;
    for (const Colour side : both_colours) {
        const std::string_view name = game.tag(name_of(side));
        if (name.empty() || name == "?") return fmt::format("it does not say who had {}", name_of(side));
    }
    return std::nullopt;
}

/// Of all its tags and moves. Empty for a bare result without a round, which may well look like another.
std::optional<Key> identity_of(const PgnGame& game, const GameRecord& record) {
    const bool has_round = game.tag("Round").find_first_of("0123456789") != std::string_view::npos;
    if (record.moves.empty() && !has_round) return std::nullopt;
    Key key = 0;
    for (const PgnTag& tag : game.tags) key += std::hash<std::string>()(tag.name + '"' + tag.value);
    for (const PgnMove& move : game.moves) key = Random(key ^ move.move.bits()).next();
    return key + static_cast<Key>(game.result);
}

/// Warnings of one kind about single games, of which only the first few are given.
class GameWarnings {
public:
    GameWarnings(std::string file, Console* console, std::int64_t most_named)
        : file_(std::move(file)), console_(console), most_named_(most_named) {}

    void add(std::uint64_t line, std::string_view text) {
        if (++count_ <= most_named_ && console_) console_->warn_of_result(fmt::format("{}:{}: {}", file_, line, text));
    }

    /// "FILE: `before` 12 games`after`", if there were at least `fewest`.
    void sum_up(std::int64_t fewest, std::string_view before, std::string_view after = "") const {
        if (count_ < fewest || !console_) return;
        console_->warn_of_result(fmt::format("{}: {} {}{}", file_, before, counted(count_, "game"), after));
    }
    void sum_up_unnamed(std::string_view before) const { sum_up(most_named_ + 1, before, " in all"); }

private:
    std::string file_;
    Console* console_;
    std::int64_t most_named_;
    std::int64_t count_ = 0;
};

class GameSieve {
public:
    GameSieve(const std::string& file, Console* console)
        : skipped_(file, console, 5),
          copies_(file, console, 0),
          faults_(file, console, 10),
          two_results_(file, console, 5),
          unread_(file, console, 5) {}

    void sift(const PgnGame& game, const TakeGame& take) {
        const std::uint64_t line = game.error ? game.error->line : game.line;
        if (const std::optional<std::string> flaw = flaw_of(game))
            return skipped_.add(line, "skipped a game: " + *flaw);
        GameRecord record = import_game(game);
        if (const auto key = identity_of(game, record); key && !seen_.insert(*key)) return copies_.add(line, "");

        const auto* fault = std::get_if<Fault>(&record.ending);
        if (fault && !fault->detail.empty()) {
            const bool is_blamed = fault->kind != FaultKind::unfinished;
            faults_.add(line, fmt::format("a fault of {}: {}",
                                          is_blamed ? game.tag(name_of(fault->side)) : "either side", fault->detail));
        } else if (game.closing_result && has_two_results(game)) {
            two_results_.add(game.line,
                             fmt::format("the Result tag says {} but the moves end in {}: the game counts as aborted",
                                         to_string(game.tagged_result), to_string(*game.closing_result)));
        } else if (game.error) {
            unread_.add(line, game.error->message + ": the rest of the moves are left out, and the result stands");
        }
        take(game, std::move(record));
    }

    void sum_up() const {
        skipped_.sum_up(1, "skipped");
        copies_.sum_up(1, "left out", " that it repeats, tags and all");
        faults_.sum_up_unnamed("a fault ended");
        two_results_.sum_up_unnamed("two results are given for");
        unread_.sum_up_unnamed("moves are left out of");
    }

private:
    KeySet seen_;
    GameWarnings skipped_;
    GameWarnings copies_;
    GameWarnings faults_;
    GameWarnings two_results_;
    GameWarnings unread_;
};

}  // namespace

void read_game_file(const std::filesystem::path& path, const TakeGame& take, Console* console) {
    GameSieve sieve(path.string(), console);
    try {
        PgnReader reader(open_text(path));
        for (PgnGame game; reader.next(game);) sieve.sift(game, take);
    } catch (const TextLimitError& error) {
        throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
    }
    sieve.sum_up();
}

}  // namespace assay::runner
