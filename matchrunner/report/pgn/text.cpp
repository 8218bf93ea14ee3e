#include "report/pgn/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "journal/positions.hpp"
#include "notation/pgn.hpp"
#include "report/pgn/fields.hpp"
#include "report/text.hpp"
#include "results/ending.hpp"

namespace assay::runner {
namespace {

std::string event_name(const RunConfig& config) {
    if (!config.output.event.empty()) return config.output.event;
    return fmt::format("matchrunner {} {}", config.kind, config.id);
}

/// One of the values that the PGN standard lists. The Ending tag says more.
std::string_view standard_termination(const GameRecord& record, bool has_result) {
    if (const auto* fault = std::get_if<Fault>(&record.ending)) {
        const bool bad_move = fault->kind == FaultKind::illegal_move || fault->kind == FaultKind::unreadable_move ||
                              fault->kind == FaultKind::refused_move;
        return bad_move ? "rules infraction" : "abandoned";
    }
    if (!has_result) return "unterminated";
    return termination_tag(std::get<Result>(record.ending).termination);
}

std::string time_control_tag(const Limits& limits) {
    const auto* move = std::get_if<MoveTime>(&limits);
    std::string text = move ? decimal(to_seconds(move->time)) + "/move" : to_string(with_ceiling(limits, {}));
    std::ranges::replace(text, ',', ':');
    return text;
}

/// The game's own `facts` take the place of the engine's.
void add_engine_tags(std::vector<PgnTag>& tags, const std::string& side, const Entrant& engine, Facts facts,
                     bool same_limits) {
    if (!same_limits) facts.emplace("TimeControl", time_control_tag(engine.limits));
    if (!engine.id.empty()) facts.emplace("Engine", engine.id);
    facts.emplace("Binary", engine.spec.command);
    facts.emplace("BinaryHash", engine.files.front().hash);
    facts.insert(engine.facts.begin(), engine.facts.end());
    for (auto& [name, value] : facts) tags.push_back({side + name, std::move(value)});
}

std::vector<PgnTag> game_tags(const GameRecord& record, const RunConfig& config, bool has_result) {
    const Entrant& white = config.engines[record.engines[0]];
    const Entrant& black = config.engines[record.engines[1]];
    const bool same_limits = white.limits == black.limits;
    std::vector<PgnTag> tags{
        {"Event", event_name(config)},
        {"Site", config.output.site.empty() ? record.host : config.output.site},
        {"Date", time_text(record.started_at, "%Y.%m.%d")},
        {"Round", std::to_string(record.number + 1)},
        {"White", white.spec.name},
        {"Black", black.spec.name},
        {"PlyCount", std::to_string(record.start.moves.size() + record.moves.size())},
        {"Termination", std::string(standard_termination(record, has_result))},
        {"Ending", std::string(ending_name(record.ending))},
        {"TimeControl", same_limits ? time_control_tag(white.limits) : "?"},
        {"ScorePOV", config.output.white_scores ? "white" : "mover"},
    };
    if (std::holds_alternative<Fault>(record.ending)) {
        tags.push_back({"Fault", (has_result ? "FORFEITED: " : "ABORTED: ") + describe_fault(record, config)});
    }
    if (!config.output.event.empty()) tags.push_back(game_id(record, config));
    add_engine_tags(tags, "White", white, record.facts[0], same_limits);
    add_engine_tags(tags, "Black", black, record.facts[1], same_limits);
    return tags;
}

std::string move_comment(const MoveRecord& move, bool negate, const OutputConfig& output) {
    std::string comment;
    if (move.score) comment = score_text(negate ? -*move.score : *move.score);
    if (move.score && move.depth) comment.append("/").append(std::to_string(*move.depth));
    const auto add = [&comment](const std::string& text) { comment.append(comment.empty() ? "" : " ") += text; };
    if (std::ranges::count(output.pgn_fields, PgnField::time) > 0) add(seconds_text(move.elapsed));
    if (!move.pv.empty()) add(move.pv);
    append_fields(comment, move, output);
    append_kept_lines(comment, move);
    return comment;
}

}  // namespace

std::string_view termination_tag(Termination termination) {
    switch (termination) {
        case Termination::time_forfeit: return "time forfeit";
        case Termination::max_plies:
        case Termination::resign_adjudication:
        case Termination::draw_adjudication:
        case Termination::tablebase: return "adjudication";
        default: return "normal";
    }
}

std::string pgn_event_line(const RunConfig& config) {
    PgnGame game;
    game.tags = {{"Event", event_name(config)}};
    const std::string text = to_pgn(game);
    return text.substr(0, text.find('\n'));
}

PgnTag game_id(const GameRecord& record, const RunConfig& config) {
    return {std::string(game_id_tag), fmt::format("{} {}", config.id, record.number + 1)};
}

PgnResult pgn_result(const std::optional<Result>& result) {
    if (!result) return PgnResult::unknown;
    if (!result->winner) return PgnResult::draw;
    return *result->winner == Colour::white ? PgnResult::white_wins : PgnResult::black_wins;
}

std::string score_text(EngineScore score) {
    const char sign = score.value < 0 ? '-' : '+';
    const int size = std::abs(score.value);
    if (score.kind == EngineScore::Kind::centipawns) return fmt::format("{}{}.{:02}", sign, size / 100, size % 100);
    return score.kind == EngineScore::Kind::mate ? fmt::format("{}M{}", sign, size) : fmt::format("{}M", sign);
}

std::string_view result_text(const std::optional<Result>& result) {
    return to_string(pgn_result(result));
}

std::string pgn_text(const GameRecord& record, const RunConfig& config) {
    const std::optional<Result> result = counted_result(record, config);
    PgnGame game;
    game.tags = game_tags(record, config, result.has_value());
    game.start = first_position(record.start);
    game.chess960 = config.rules.chess960;
    game.result = pgn_result(result);
    game.moves.reserve(record.start.moves.size() + record.moves.size());
    for (const Move move : record.start.moves) game.moves.push_back({move, "book"});
    Colour mover = first_mover(record.start);
    for (const MoveRecord& move : record.moves) {
        game.moves.push_back(
            {move.move, move_comment(move, config.output.white_scores && mover == Colour::black, config.output)});
        mover = ~mover;
    }
    return config.packs_games ? to_terse_pgn(game) : to_pgn(game);
}

}  // namespace assay::runner
