#include "tools/suite/problem.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "board/movegen.hpp"
#include "notation/numbers.hpp"
#include "notation/san.hpp"
#include "players/move_text.hpp"
#include "tools/suite/operations.hpp"

namespace assay::runner {
namespace {

std::vector<Move> moves_of(const Epd& epd, std::string_view opcode) {
    std::vector<Move> moves;
    for (const EpdOperation& operation : epd.operations) {
        if (operation.opcode != opcode) continue;
        for (const std::string& text : operation.operands) {
            const SanReading reading = parse_san(epd.position, text);
            if (!reading) throw std::invalid_argument(fmt::format("{} {} {}", opcode, text, describe(reading.error)));
            moves.push_back(reading.move);
        }
    }
    return moves;
}

std::optional<int> announced_mate(const std::optional<EngineScore>& score) {
    if (!score || score->kind != EngineScore::Kind::mate || score->value <= 0) return std::nullopt;
    return score->value;
}

}  // namespace

bool Problem::is_solved_by(Move move, const std::optional<EngineScore>& score) const {
    if (!move || std::ranges::count(avoided, move) > 0) return false;
    if (!best.empty() && std::ranges::count(best, move) == 0) return false;
    if (!mate_in) return true;
    // Where the engine cannot give the length, only the right move shows that it has the right mate.
    if (score == EngineScore{EngineScore::Kind::mate_of_unknown_length, 1}) return !best.empty();
    return announced_mate(score).value_or(*mate_in + 1) <= *mate_in;
}

std::string Problem::goal() const {
    std::vector<std::string> parts;
    for (const auto& [opcode, moves] : {std::pair("bm", &best), std::pair("am", &avoided)}) {
        if (!moves->empty()) parts.emplace_back(opcode);
        for (const Move move : *moves) parts.back() += ' ' + to_san(position, move);
    }
    if (mate_in) parts.push_back(fmt::format("dm {}", *mate_in));
    return fmt::format("{}", fmt::join(parts, "; "));
}

Problem problem_from(const Epd& written) {
    const Epd epd{written.position, mended_operations(written.operations)};
    Problem problem{"", epd.position, moves_of(epd, "bm"), moves_of(epd, "am"), {}};
    if (const EpdOperation* id = epd.find("id")) problem.id = fmt::format("{}", fmt::join(id->operands, " "));
    if (const EpdOperation* mate = epd.find("dm")) {
        constexpr int longest = 10'000;
        if (mate->operands.size() == 1) problem.mate_in = to_number<int>(mate->operands[0]);
        if (problem.mate_in.value_or(0) < 1 || problem.mate_in > longest) {
            throw std::invalid_argument(fmt::format("dm must be a number of moves from 1 to {}", longest));
        }
    }
    if (problem.goal().empty()) throw std::invalid_argument("it has no bm, am or dm");
    if (!has_legal_move(epd.position)) throw std::invalid_argument("it has no legal move");
    return problem;
}

Attempt attempt(Player& player, const Problem& problem, const Limits& limits, Duration move_timeout, bool go_mate) {
    const Game game(problem.position);
    player.new_game(game, limits);

    Attempt result;
    Turn turn{game, move_timeout};
    if (const auto* move = std::get_if<MoveTime>(&limits)) turn.timeout += move->time;
    if (go_mate) turn.mate_in = problem.mate_in;
    const TimePoint start = player.channel().now();
    turn.on_progress = [&](const MoveRecord& progress) {
        const std::vector<Move> pv = read_engine_pv(problem.position, progress.pv).moves;
        if (pv.empty() || !problem.is_solved_by(pv.front(), progress.score)) {
            result.solved_after.reset();
        } else if (!result.solved_after) {
            result.solved_after = std::chrono::duration_cast<Duration>(player.channel().heard_at() - start);
        }
    };
    Reply reply = player.think(turn);
    result.search = std::move(reply.record);
    if (reply.kind != Reply::Kind::move) result.search.move = Move::none();
    player.end_game("*", "the test position is done", &result.search);

    if (problem.is_solved_by(result.search.move, result.search.score)) {
        result.solved_after = std::min(result.solved_after.value_or(Duration::max()), result.search.elapsed);
    } else {
        result.solved_after.reset();
    }
    const auto mate = announced_mate(result.search.score);
    result.undercuts_mate = mate && problem.mate_in && mate < problem.mate_in;
    return result;
}

}  // namespace assay::runner
