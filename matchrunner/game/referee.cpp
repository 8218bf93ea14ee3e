#include "game/referee.hpp"

#include "board/movegen.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
#include "platform/transcript.hpp"
#include "players/move_text.hpp"

namespace assay::runner {
namespace {

Game game_from(const GameStart& start) {
    Game game(start.fen.empty() ? Position() : parse_fen(start.fen));
    for (const Move move : start.moves) {
        if (!is_legal(game.position(), move)) {
            throw std::invalid_argument("the opening's move " + to_coordinates(move) + " is not legal");
        }
        game.play(move);
    }
    return game;
}

Result result_of(GameEnd end, Colour side_to_move) {
    switch (end) {
        case GameEnd::checkmate: return {~side_to_move, Termination::checkmate};
        case GameEnd::stalemate: return {std::nullopt, Termination::stalemate};
        case GameEnd::dead_material: return {std::nullopt, Termination::dead_material};
        case GameEnd::repetition: return {std::nullopt, Termination::repetition};
        case GameEnd::fifty_moves: break;
    }
    return {std::nullopt, Termination::fifty_moves};
}

/// Whether any series of legal moves could let the side mate, as far as the material tells.
bool has_mating_material(const Position& position, Colour side) {
    using enum PieceType;
    const Bitboard knights = position.pieces(side, knight);
    const Bitboard bishops = position.pieces(side, bishop);
    const Bitboard men = position.pieces(side) & ~position.pieces(king);
    if (!men) return false;
    if (men != (knights | bishops) || has_several(knights) || (knights && bishops)) return true;
    // What is left mates only a king that its own men hem in, and only if they cannot take the checker or block it.
    if (knights) return (position.pieces(~side) & ~position.pieces(king) & ~position.pieces(queen)) != 0;
    const Bitboard all_bishops = position.pieces(bishop);
    return position.pieces(pawn) || position.pieces(knight) ||
           ((all_bishops & dark_squares) && (all_bishops & ~dark_squares));
}

Result loss_on_time(const Position& position) {
    const Colour opponent = ~position.side_to_move();
    if (!has_mating_material(position, opponent)) return {std::nullopt, Termination::time_forfeit};
    return {opponent, Termination::time_forfeit};
}

std::string kept_pv(const Position& position, std::string_view pv, const GameRules& rules) {
    constexpr std::size_t longest = 2000;
    if (!rules.keep_pv) return {};
    return rules.convention == Convention::fastchess ? escaped(pv, longest) : pv_for_record(position, pv);
}

/// fastchess takes all of a move's figures from the line that gave its score.
void take_figures(MoveRecord& move, const said::Info& line) {
    move.nodes = line.nodes;
    move.search_time = line.time;
    move.seldepth = line.seldepth;
    move.nps = line.nps;
    move.hashfull = line.hashfull;
    move.tbhits = line.tbhits;
}

void drop_details(MoveRecord& move) {
    move.seldepth = move.hashfull = std::nullopt;
    move.nps = move.tbhits = std::nullopt;
    move.time_left = std::nullopt;
}

}  // namespace

Referee::Referee(const GameJob& job, const Tablebases* tablebases)
    : job_(job), game_(game_from(job.start)), adjudicator_(job.rules, tablebases) {
    record_.number = job.number;
    record_.engines = {job.seats[0].engine, job.seats[1].engine};
    record_.facts = {job.seats[0].facts, job.seats[1].facts};
    record_.start = job.start;
    for (const Colour side : both_colours) {
        const auto plies = static_cast<int>(job.start.moves.size());
        const int moves_made = (plies + (side == game_.start().side_to_move() ? 1 : 0)) / 2;
        if (const auto* control = std::get_if<TimeControl>(&limits_of(side))) {
            const bool as_fastchess = job.rules.convention == Convention::fastchess;
            const bool is_uci = job.seats[index_of(side)].spec.protocol == Protocol::uci;
            clocks_[side].emplace(*control, as_fastchess && is_uci ? 0 : moves_made);
            if (as_fastchess) clocks_[side]->add_increment();
        }
    }
    for (const std::string& pattern : job.rules.kept_lines) patterns_.emplace_back(pattern);
}

Result Referee::play(const ByColour<Player*>& players) {
    std::optional<Result> result = outcome();
    while (!result) {
        const Colour side = game_.position().side_to_move();
        const Turn turn = next_turn();
        if (!record_.moves.empty() && !job_.has_one_player()) players[~side]->ponder(turn);
        pv_checker_.begin(job_.seats[index_of(side)].spec.protocol);
        result = accept(players[side]->think(turn));
    }
    return *result;
}

void Referee::hear(const EngineLine& line, std::string_view text) {
    if (const auto* info = std::get_if<said::Info>(&line)) {
        pv_checker_.hear(*info, text);
        if (info->score && info->is_first_pv && !info->is_bound) scored_.emplace(*info).pv = {};
    }
    constexpr std::size_t most_lines = 100;
    constexpr std::size_t longest = 4000;
    for (std::size_t pattern = 0; pattern < patterns_.size(); ++pattern) {
        if (!patterns_[pattern].is_in(text)) continue;
        if (job_.rules.convention == Convention::fastchess) {
            // Only the last line of each pattern.
            kept_lines_.resize(patterns_.size());
            kept_lines_[pattern] = escaped(text, longest);
        } else if (kept_lines_.size() < most_lines) {
            return kept_lines_.push_back(escaped(text, longest));
        }
    }
}

std::optional<Result> Referee::outcome() const {
    if (const auto end = game_.end()) return result_of(*end, game_.position().side_to_move());
    return adjudicator_.verdict(game_.position());
}

Turn Referee::next_turn() {
    const Colour side = game_.position().side_to_move();
    Turn turn{game_, job_.rules.move_timeout};
    turn.previous = last_move_of(side);
    // Self-play's games are labels, and nobody reads its PVs.
    if (job_.seats[0].engine != job_.seats[1].engine || !patterns_.empty()) {
        turn.on_line = [this](const EngineLine& line, std::string_view text) { hear(line, text); };
    }
    const bool as_fastchess = job_.rules.convention == Convention::fastchess;
    if (as_fastchess && !depends_on_time(limits_of(side))) turn.timeout = from_seconds(longest_time);
    if (const auto* move = std::get_if<MoveTime>(&limits_of(side))) {
        turn.timeout += move->time;
        if (as_fastchess) turn.flag = move->time + margin_of(side);
    }
    if (clocks_[~side]) turn.clocks.values.fill(clocks_[~side]->reading());
    if (clocks_[side]) {
        turn.clocks[side] = clocks_[side]->reading();
        if (!clocks_[~side]) turn.clocks[~side] = turn.clocks[side];
        turn.flag = turn.clocks[side].remaining + margin_of(side);
        turn.timeout += *turn.flag;
    }
    return turn;
}

std::optional<Result> Referee::accept(Reply reply) {
    const Colour side = game_.position().side_to_move();
    if (reply.kind == Reply::Kind::late) {
        if (job_.rules.convention == Convention::own) return loss_on_time(game_.position());
        record_.lateness = reply.record.elapsed - (next_turn().flag.value_or(Duration()) - margin_of(side));
        return Result{~side, Termination::time_forfeit};
    }
    if (reply.kind == Reply::Kind::resignation) return Result{~side, Termination::resignation};

    MoveRecord& move = record_.moves.emplace_back(std::move(reply.record));
    move.pv = kept_pv(game_.position(), move.pv, job_.rules);
    move.pv.shrink_to_fit();
    std::erase(kept_lines_, "");
    move.lines = std::exchange(kept_lines_, {});
    if (scored_ && job_.rules.convention == Convention::fastchess) take_figures(move, *scored_);
    scored_.reset();
    pv_checker_.end(move.move);
    if (clocks_[side]) {
        clocks_[side]->charge(move.elapsed);
        move.time_left = clocks_[side]->reading().remaining;
    }
    if (!job_.rules.keep_details) drop_details(move);
    if (const auto* limit = std::get_if<MoveTime>(&limits_of(side))) {
        if (move.elapsed > limit->time + margin_of(side)) ++record_.overruns[index_of(side)];
    }
    game_.play(move.move);
    adjudicator_.observe(side, move.score, game_.position());
    return outcome();
}

MoveRecord* Referee::last_move_of(Colour side) {
    const std::size_t plies_ago = side == game_.position().side_to_move() && !job_.has_one_player() ? 2 : 1;
    return record_.moves.size() < plies_ago ? nullptr : &record_.moves[record_.moves.size() - plies_ago];
}

GameRecord Referee::record(Ending ending) && {
    record_.ending = std::move(ending);
    record_.pv_flaws = std::move(pv_checker_).flaws();
    return std::move(record_);
}

}  // namespace assay::runner
