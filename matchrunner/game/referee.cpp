#include "game/referee.hpp"

#include "board/movegen.hpp"
#include "notation/coordinates.hpp"
#include "notation/fen.hpp"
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
            clocks_[side].emplace(*control, moves_made);
        }
    }
}

Result Referee::play(const ByColour<Player*>& players) {
    std::optional<Result> result = outcome();
    while (!result) result = accept(players[game_.position().side_to_move()]->think(next_turn()));
    return *result;
}

std::optional<Result> Referee::outcome() const {
    if (const auto end = game_.end()) return result_of(*end, game_.position().side_to_move());
    return adjudicator_.verdict(game_.position());
}

Turn Referee::next_turn() {
    const Colour side = game_.position().side_to_move();
    Turn turn{game_, job_.rules.move_timeout};
    turn.previous = last_move_of(side);
    if (const auto* move = std::get_if<MoveTime>(&limits_of(side))) turn.timeout += move->time;
    if (clocks_[side]) {
        turn.clocks[side] = clocks_[side]->reading();
        turn.clocks[~side] = clocks_[~side].value_or(*clocks_[side]).reading();
        turn.flag = turn.clocks[side].remaining + job_.rules.time_margin;
        turn.timeout += *turn.flag;
    }
    return turn;
}

std::optional<Result> Referee::accept(Reply reply) {
    const Colour side = game_.position().side_to_move();
    if (reply.kind == Reply::Kind::late) return loss_on_time(game_.position());
    if (reply.kind == Reply::Kind::resignation) return Result{~side, Termination::resignation};

    MoveRecord& move = record_.moves.emplace_back(std::move(reply.record));
    move.pv = job_.rules.keep_pv ? pv_for_record(game_.position(), move.pv) : std::string();
    move.pv.shrink_to_fit();
    if (clocks_[side]) clocks_[side]->charge(move.elapsed);
    if (const auto* limit = std::get_if<MoveTime>(&limits_of(side))) {
        if (move.elapsed > limit->time + job_.rules.time_margin) ++record_.overruns[index_of(side)];
    }
    game_.play(move.move);
    adjudicator_.observe(side, move.score);
    return outcome();
}

MoveRecord* Referee::last_move_of(Colour side) {
    const std::size_t plies_ago = side == game_.position().side_to_move() && !job_.has_one_player() ? 2 : 1;
    return record_.moves.size() < plies_ago ? nullptr : &record_.moves[record_.moves.size() - plies_ago];
}

GameRecord Referee::record(Ending ending) && {
    record_.ending = std::move(ending);
    return std::move(record_);
}

}  // namespace assay::runner
