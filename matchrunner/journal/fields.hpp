#pragma once

#include <concepts>

#include "model/game_record.hpp"
#include "model/run_config.hpp"

/// The name of each stored field, given once for both writing and reading.
namespace assay::runner {

template <typename Type, typename Plain>
concept MaybeConst = std::same_as<std::remove_const_t<Type>, Plain>;

struct UnlessDefault {};

/// For a field that is not stored while it is empty or zero, and that older files lack.
template <typename Value>
void field_if_set(auto field, const char* name, Value& value) {
    field(name, value, UnlessDefault());
}

void for_each_field(MaybeConst<EngineOption> auto& option, auto field) {
    field("name", option.name);
    field("value", option.value);
    field("origin", option.origin);
}

void for_each_field(MaybeConst<EngineSpec> auto& spec, auto field) {
    field("name", spec.name);
    field("label", spec.label);
    field("command", spec.command);
    field("args", spec.args);
    field("dir", spec.dir);
    field("protocol", spec.protocol);
    field("options", spec.options);
    field("init", spec.init);
    field("hash_mb", spec.hash_mb);
    field("threads", spec.threads);
    field("white_scores", spec.white_scores);
    field_if_set(field, "ponders", spec.ponders);
    field_if_set(field, "restarts", spec.restarts);
    field_if_set(field, "time_margin_us", spec.time_margin);
    field_if_set(field, "stderr_file", spec.stderr_file);
}

void for_each_field(MaybeConst<Ceiling> auto& ceiling, auto field) {
    field_if_set(field, "plies", ceiling.plies);
    field_if_set(field, "nodes", ceiling.nodes);
}

void for_each_field(MaybeConst<ClockStage> auto& stage, auto field) {
    field_if_set(field, "moves", stage.moves);
    field_if_set(field, "base_us", stage.base);
    field_if_set(field, "increment_us", stage.increment);
}

void for_each_field(MaybeConst<TablebaseRule> auto& rule, auto field) {
    field_if_set(field, "most_pieces", rule.most_pieces);
    field_if_set(field, "ignores_fifty_moves", rule.ignores_fifty_moves);
    field_if_set(field, "leaves_wins", rule.leaves_wins);
    field_if_set(field, "leaves_draws", rule.leaves_draws);
}

void for_each_field(MaybeConst<PairingConfig> auto& pairing, auto field) {
    field_if_set(field, "reverses_colours", pairing.reverses_colours);
    field_if_set(field, "keeps_colours", pairing.keeps_colours);
    field_if_set(field, "repeats_unpaired", pairing.repeats_unpaired);
    field_if_set(field, "opening_a_matchup", pairing.opening_a_matchup);
}

void for_each_field(MaybeConst<DialectOutput> auto& dialect, auto field) {
    field_if_set(field, "rating_interval", dialect.rating_interval);
    field_if_set(field, "score_interval", dialect.score_interval);
    field_if_set(field, "notation", dialect.notation);
    field_if_set(field, "minimal_pgn", dialect.minimal_pgn);
    field_if_set(field, "prints_crc", dialect.prints_crc);
    field_if_set(field, "checks_mate_pvs", dialect.checks_mate_pvs);
    field_if_set(field, "strict", dialect.is_strict);
    field_if_set(field, "for_framework", dialect.is_for_framework);
}

void for_each_field(MaybeConst<TimeControl> auto& clock, auto field) {
    field("moves", clock.moves);
    field("base_us", clock.base);
    field("increment_us", clock.increment);
    field_if_set(field, "later_stages", clock.later_stages);
}

void for_each_field(MaybeConst<ResignRule> auto& rule, auto field) {
    field("moves", rule.moves);
    field("centipawns", rule.centipawns);
    field_if_set(field, "one_sided", rule.is_one_sided);
}

void for_each_field(MaybeConst<DrawRule> auto& rule, auto field) {
    field("from_move", rule.from_move);
    field("moves", rule.moves);
    field("centipawns", rule.centipawns);
}

void for_each_field(MaybeConst<GameRules> auto& rules, auto field) {
    field("chess960", rules.chess960);
    field("max_plies", rules.max_plies);
    field("resign", rules.resign);
    field("draw", rules.draw);
    field("syzygy_path", rules.syzygy_path);
    field("max_start_score", rules.max_start_score);
    field("time_margin_us", rules.time_margin);
    field("move_timeout_us", rules.move_timeout);
    field("startup_timeout_us", rules.startup_timeout);
    field("restart", rules.restart);
    field("keep_pv", rules.keep_pv);
    field("scratch", rules.scratch);
    field_if_set(field, "tablebases", rules.tablebases);
    field_if_set(field, "convention", rules.convention);
    field_if_set(field, "ready_timeout_us", rules.ready_timeout);
    field_if_set(field, "pause_us", rules.pause);
    field_if_set(field, "keep_details", rules.keep_details);
    field_if_set(field, "kept_lines", rules.kept_lines);
}

void for_each_field(MaybeConst<Seat> auto& seat, auto field) {
    field("engine", seat.engine);
    field("spec", seat.spec);
    field("limits", seat.limits);
    field("game_options", seat.game_options);
    field("files", seat.files);
    field("facts", seat.facts);
}

void for_each_field(MaybeConst<Result> auto& result, auto field) {
    field("winner", result.winner);
    field("termination", result.termination);
}

void for_each_field(MaybeConst<Fault> auto& fault, auto field) {
    field("kind", fault.kind);
    field("side", fault.side);
    field("detail", fault.detail);
    field("fen", fault.fen);
    field("last_lines", fault.last_lines);
}

void for_each_field(MaybeConst<PvFlaw> auto& flaw, auto field) {
    field("kind", flaw.kind);
    field("side", flaw.side);
    field("searches", flaw.searches);
    field("ply", flaw.ply);
    field("move", flaw.move);
    field("line", flaw.line);
}

void for_each_field(MaybeConst<FileStamp> auto& file, auto field) {
    field("path", file.path);
    field("hash", file.hash);
}

void for_each_field(MaybeConst<Entrant> auto& entrant, auto field) {
    field("spec", entrant.spec);
    field("limits", entrant.limits);
    field("id", entrant.id);
    field("files", entrant.files);
    field("facts", entrant.facts);
}

void for_each_field(MaybeConst<OpeningConfig> auto& openings, auto field) {
    field("pools", openings.pools);
    field("min_plies", openings.min_plies);
    field("max_plies", openings.max_plies);
    field("seed", openings.seed);
    field("reader", openings.reader);
    field_if_set(field, "generated", openings.generated);
    field_if_set(field, "order", openings.order);
    field_if_set(field, "skipped", openings.skipped);
}

void for_each_field(MaybeConst<SprtConfig> auto& sprt, auto field) {
    field("elo0", sprt.elo0);
    field("elo1", sprt.elo1);
    field("alpha", sprt.alpha);
    field("beta", sprt.beta);
}

void for_each_field(MaybeConst<ScoringConfig> auto& scoring, auto field) {
    field("model", scoring.model);
    field("sprt", scoring.sprt);
    field("gate", scoring.gate);
    field("forfeit_faults", scoring.forfeit_faults);
    field("max_faults", scoring.max_faults);
    field_if_set(field, "stops_on_crash", scoring.stops_on_crash);
}

void for_each_field(MaybeConst<OutputConfig> auto& output, auto field) {
    field("pgn", output.pgn);
    field("log", output.log);
    field("white_scores", output.white_scores);
    field_if_set(field, "event", output.event);
    field_if_set(field, "site", output.site);
    field_if_set(field, "pgn_fields", output.pgn_fields);
    field_if_set(field, "epd", output.epd);
    field_if_set(field, "epd_start", output.epd_start);
    field_if_set(field, "trace", output.trace);
    field_if_set(field, "style", output.style);
    field_if_set(field, "dialect", output.dialect);
}

void for_each_field(MaybeConst<RunConfig> auto& config, auto field) {
    field("kind", config.kind);
    field("id", config.id);
    field("working_folder", config.working_folder);
    field("engines", config.engines);
    field("rules", config.rules);
    field("openings", config.openings);
    field("games", config.games);
    field("paired", config.paired);
    field("scoring", config.scoring);
    field("output", config.output);
    field("workers", config.workers);
    field("affinity", config.affinity);
    field_if_set(field, "reference_nps", config.reference_nps);
    field_if_set(field, "cpus", config.cpus);
    field_if_set(field, "pairing", config.pairing);
    field_if_set(field, "tried_threads", config.tried_threads);
}

void for_each_field(MaybeConst<NextRun> auto& next, auto field) {
    field("preset", next.preset);
    field("config", next.config);
    field("warnings", next.warnings);
}

}  // namespace assay::runner
