#include "players/trial.hpp"

#include <fmt/format.h>

#include "notation/coordinates.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"

namespace assay::runner {
namespace {

Game game_after(std::string_view moves) {
    Game game;
    for (Words words(moves); !words.empty();) game.play(parse_coordinates(game.position(), words.next()));
    return game;
}

}  // namespace

Game game_outside_books() {
    return game_after("a2a3 h7h6 h2h3 a7a6 e2e4 e7e5 a1a2 h8h7");
}

Game game_won_for_black() {
    return game_after("a2a3 e7e5 e2e3 h7h5 d1g4 h5g4 h2h3");
}

std::string search_outcome(const MoveRecord& search) {
    return fmt::format("{} (score {}, {} nodes)", to_coordinates(search.move),
                       search.score.value_or(EngineScore{}).value, search.nodes.value_or(0));
}

std::string_view wrong_score_view(const EngineSpec& spec) {
    if (spec.white_scores.value_or(false)) {
        return R"(seems to give scores from its own view, though its file says "scores": "white")";
    }
    return R"(seems to give scores from White's view, which spoils adjudication and the PGN's scores: put "scores": "white" in an engine file)";
}

Player& EngineOnTrial::player() {
    if (!player_) {
        player_ = start_player(loop_, spec_, rules_);
        has_played_ = false;
    }
    return *player_;
}

Player& EngineOnTrial::player_for_game() {
    if (player_ && has_played_ && !player_->is_reusable()) drop();
    player();
    has_played_ = true;
    return *player_;
}

Turn EngineOnTrial::turn_for(const Game& game, const Limits& limits) const {
    Turn turn{game, rules_.move_timeout};
    if (const auto* control = std::get_if<TimeControl>(&limits)) {
        turn.clocks.values.fill({control->base, control->increment, 0});
    }
    return turn;
}

MoveRecord EngineOnTrial::search(const Turn& turn, const Limits& limits) {
    player_for_game().new_game(turn.game, limits);
    try {
        MoveRecord found = player_->think(turn).record;
        player_->end_game("*", "the check is done", &found);
        note_error();
        return found;
    } catch (const EngineFault&) {
        note_error();
        throw;
    }
}

void EngineOnTrial::note_error() {
    if (error_.empty()) error_ = player_->search_error();
    for (const std::string& line : player_->channel().last_lines()) {
        const bool is_error = starts_ignoring_case(line, "! error") || contains_ignoring_case(line, "error:");
        if (error_.empty() && line.starts_with("! ") && is_error) error_ = line.substr(2);
    }
}

NodeLimitTrial EngineOnTrial::try_node_limit() {
    constexpr std::uint64_t limit = NodeLimitTrial::limit.nodes;
    constexpr std::uint64_t factor = 50;
    struct Overrun {};
    const Game game = game_outside_books();
    Turn turn{game, patience};
    turn.on_progress = [](const MoveRecord& progress) {
        if (progress.nodes.value_or(0) > limit * factor) throw Overrun();
    };
    try {
        MoveRecord found = search(turn, NodeLimitTrial::limit);
        turn.on_progress(found);
        const bool is_token = found.depth == 1 && found.nodes.value_or(limit) < limit / factor;
        return {is_token ? NodeLimitUse::hardly_searches : NodeLimitUse::seems_obeyed, std::move(found)};
    } catch (const Overrun&) {
        drop();
        return {NodeLimitUse::searches_on, {}};
    }
}

}  // namespace assay::runner
