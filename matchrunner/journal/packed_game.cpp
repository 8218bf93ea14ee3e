#include "journal/packed_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "journal/entropy_coder.hpp"
#include "journal/move_odds.hpp"
#include "journal/positions.hpp"

namespace assay::runner {
namespace {

constexpr std::array packed_terminations{
    Termination::checkmate,         Termination::stalemate,   Termination::dead_material,
    Termination::repetition,        Termination::fifty_moves, Termination::resignation,
    Termination::time_forfeit,      Termination::max_plies,   Termination::resign_adjudication,
    Termination::draw_adjudication, Termination::tablebase,   Termination::lopsided_start};
constexpr std::array<std::uint32_t, 12> termination_weights{4, 1, 2, 4, 2, 1, 1, 1, 12, 4, 2, 12};
constexpr std::array<std::optional<Colour>, 3> packed_winners{std::nullopt, Colour::white, Colour::black};
constexpr std::array<std::optional<EngineScore::Kind>, 4> packed_score_kinds{
    std::nullopt, EngineScore::Kind::centipawns, EngineScore::Kind::mate, EngineScore::Kind::mate_of_unknown_length};

std::size_t place_in(const auto& list, const auto& value) {
    return std::ranges::find(list, value) - list.begin();
}

/// The format, for both ways: each step takes the value if it is encoding, and gives it back in either case.
template <typename Coder>
class GameFormat {
public:
    explicit GameFormat(Coder& coder) : coder_(coder) {}

    void game(GameRecord& record) {
        auto& result = std::get<Result>(record.ending);
        result.termination =
            packed_terminations[coder_.code(termination_weights, place_in(packed_terminations, result.termination))];
        result.winner = packed_winners[one_of<3>({1, 1, 1}, place_in(packed_winners, result.winner))];
        record.started_at = static_cast<std::int64_t>(number(record.started_at, std::uint64_t{1} << 32));

        position_ = first_position(record.start);
        list(record.start.moves, 50, [this](Move& move) { play(move, false); });
        list(record.moves, result.termination == Termination::lopsided_start ? 1 : 350, [this](MoveRecord& searched) {
            play(searched.move, true);
            score(searched.score);
            depth(searched.depth);
        });
        if (!record.search_sums) record.search_sums.emplace();
        sums(*record.search_sums, record.duration, record.moves.size());
    }

private:
    template <std::size_t Count>
    std::size_t one_of(const std::array<std::uint32_t, Count>& weights, std::size_t choice) {
        return coder_.code(weights, choice);
    }

    /// Its odds follow the game.
    bool flag(std::array<std::uint32_t, 2>& counts, bool value) {
        const std::size_t choice = one_of(counts, value ? 1 : 0);
        counts[choice] += 4;
        return choice == 1;
    }

    /// Its length in bits, by a Pareto law whose median is a quarter of `scale`, then the bits. `scale` is above 0.
    std::uint64_t number(std::uint64_t value, std::uint64_t scale) {
        int width = 0;
        for (; width < 64; ++width) {
            const std::uint64_t limit = std::uint64_t{1} << std::min(width, 48);
            const auto ratio = static_cast<std::uint32_t>(((scale + limit / 2) << 10) / (scale + limit));
            const std::uint32_t longer = ratio * ratio * ratio >> 10;
            if (one_of<2>({(1U << 20) - longer, longer}, std::cmp_greater(std::bit_width(value), width) ? 1 : 0) == 0)
                break;
        }
        std::uint64_t coded = width == 0 ? 0 : 1;
        for (int bit = width - 2; bit >= 0; --bit) coded = coded << 1 | one_of<2>({1, 1}, value >> bit & 1);
        return coded;
    }

    /// `sign_weights` are of a value below the guess, and above it.
    template <typename Integer>
    Integer around(Integer guess, Integer value, std::uint64_t scale,
                   std::array<std::uint32_t, 2> sign_weights = {1, 1}) {
        // Unsigned, so that any two values have a distance.
        const auto from = static_cast<std::uint64_t>(guess);
        const auto to = static_cast<std::uint64_t>(value);
        const std::uint64_t distance = number(value > guess ? to - from : from - to, scale);
        const bool is_above = distance != 0 && one_of(sign_weights, value > guess ? 1 : 0) == 1;
        return static_cast<Integer>(is_above ? from + distance : from - distance);
    }

    /// It grows as it is read, so that a damaged length takes no memory.
    template <typename Item>
    void list(std::vector<Item>& items, std::uint64_t scale, auto code_item) {
        const std::uint64_t size = number(items.size(), scale);
        for (std::uint64_t index = 0; index < size; ++index) {
            code_item(index < items.size() ? items[index] : items.emplace_back());
        }
    }

    void play(Move& move, bool is_searched) {
        odds_.reckon(position_, recent_);
        if (odds_.moves.empty()) throw std::runtime_error("the packed game goes on after its end");
        // An opening may have random moves.
        for (std::uint32_t& weight : odds_.weights) weight += is_searched ? 0 : 200;
        move = odds_.moves[coder_.code(odds_.weights, place_in(odds_.moves, move))];
        position_.play(move);
        recent_ = {move, recent_[0]};
    }

    /// Mostly close to the last one, seen from the other side, and by as much as the last few were.
    void score(std::optional<EngineScore>& value) {
        std::array<std::uint32_t, 4> kind_weights{1, 8, 8, 1};
        kind_weights[score_kind_] = 1500;
        const std::size_t kind =
            one_of(kind_weights, place_in(packed_score_kinds, value ? std::optional(value->kind) : std::nullopt));
        if (std::exchange(score_kind_, kind) != kind) last_score_ = 0;
        const std::optional<EngineScore::Kind> score_kind = packed_score_kinds[kind];
        if (!score_kind) return;

        const int guess = -last_score_;
        const bool is_mate = *score_kind != EngineScore::Kind::centipawns;
        // A lead tends to grow, and a mate to come nearer.
        const auto sign_weights = (guess > 0) != is_mate ? std::array{2U, 3U} : std::array{3U, 2U};
        last_score_ = checked(
            around(guess, value.value_or(EngineScore()).value, is_mate ? 3 : 1 + 3 * swing_ / 16, sign_weights));
        const auto miss = static_cast<std::uint64_t>(std::abs(std::int64_t{last_score_} - guess));
        swing_ = std::min<std::uint64_t>((3 * swing_ + 16 * std::min(miss, swing_ / 4 + 8)) / 4, 1 << 20);
        value = {*score_kind, last_score_};
    }

    /// Mostly within one of the mean of the last few.
    void depth(std::optional<int>& value) {
        if (!flag(has_depth_, value.has_value())) return;
        const auto guess = static_cast<int>((depth_mean_ + 8) / 16);
        int coded = guess;
        if (flag(depth_differs_, value != guess)) coded = checked(depth_step(guess, value.value_or(0)));
        depth_mean_ = has_depth_mean_ ? (2 * depth_mean_ + 16 * std::int64_t{coded}) / 3 : 16 * std::int64_t{coded};
        has_depth_mean_ = true;
        value = coded;
    }

    std::int64_t depth_step(std::int64_t guess, std::int64_t value) {
        const std::int64_t sign = one_of<2>({1, 1}, value > guess ? 1 : 0) == 1 ? 1 : -1;
        const std::int64_t distance = std::abs(value - guess);
        if (!flag(depth_leaps_, distance > 1)) return guess + sign;
        return guess + sign * (std::int64_t{2} + static_cast<std::uint32_t>(number(distance - 2, 2)));
    }

    void sums(SearchSums& sums, Duration& duration, std::uint64_t moves) {
        sums.nodes = number(sums.nodes, 1 + 16'000 * moves);
        sums.time = Duration(static_cast<Duration::rep>(
            number(sums.time.count(), 1 + std::min(sums.nodes, std::uint64_t{1} << 40) * 3)));
        duration = Duration(around(sums.time.count(), duration.count(), 2000 + 100 * moves, {1, 100}));
        sums.ebf_moves = around(moves, sums.ebf_moves, 1, {1, 0});
        sums.ebf_thousandths = around(3000 * moves, sums.ebf_thousandths, 1 + 1000 * moves);
    }

    /// As in a line of JSON, every number can be negated.
    static int checked(std::int64_t value) {
        if (std::abs(value) > std::numeric_limits<int>::max()) throw std::runtime_error("a number is out of range");
        return static_cast<int>(value);
    }

    Coder& coder_;
    Position position_;
    std::array<Move, 2> recent_{Move::none(), Move::none()};
    MoveOdds odds_;

    std::size_t score_kind_ = 1;
    int last_score_ = 0;
    std::uint64_t swing_ = 480;  ///< In sixteenths, as is the next.
    std::int64_t depth_mean_ = 96;
    bool has_depth_mean_ = false;
    std::array<std::uint32_t, 2> has_depth_{1, 60};
    std::array<std::uint32_t, 2> depth_differs_{8, 8};
    std::array<std::uint32_t, 2> depth_leaps_{16, 3};
};

std::string unpacked_part(const GameRecord& record) {
    return fmt::format("{}\n{}\n{}", record.number, record.start.fen, record.host);
}

}  // namespace

bool can_be_packed(const GameRecord& record) {
    const auto* result = std::get_if<Result>(&record.ending);
    if (!result || place_in(packed_terminations, result->termination) == packed_terminations.size()) return false;
    if (!std::ranges::all_of(record.moves, &std::string::empty, &MoveRecord::pv)) return false;
    // Whatever is not named here must have its default.
    GameRecord kept;
    kept.number = record.number;
    kept.start = record.start;
    kept.moves = record.moves;
    kept.ending = record.ending;
    kept.search_sums = record.search_sums;
    kept.started_at = record.started_at;
    kept.duration = record.duration;
    kept.host = record.host;
    return kept == record;
}

std::string pack_game(GameRecord record) {
    EntropyEncoder encoder(unpacked_part(record));
    GameFormat<EntropyEncoder>(encoder).game(record);
    return encoder.text();
}

void unpack_game(std::string_view text, GameRecord& record) {
    EntropyDecoder decoder(unpacked_part(record), text);
    GameFormat<EntropyDecoder>(decoder).game(record);
    decoder.finish();
}

}  // namespace assay::runner
