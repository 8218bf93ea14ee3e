#include "report/json.hpp"

#include "report/description.hpp"
#include "report/pgn/text.hpp"
#include "results/ending.hpp"

namespace assay::runner {
namespace {

Json engine_json(const Entrant& entrant, const EngineTotals& totals) {
    const SearchStatistics& search = totals.search;
    return {{"name", entrant.spec.name},
            {"id", entrant.id},
            {"command", entrant.spec.command},
            {"hash", entrant.files.empty() ? "" : entrant.files.front().hash},
            {"facts", entrant.facts},
            {"limit", to_string(entrant.limits)},
            {"faults", totals.faults},
            {"time_losses", totals.time_losses},
            {"flag_falls", totals.time_losses + totals.time_draws},
            {"overruns", totals.overruns},
            {"nps", or_null(search.nps())},
            {"ebf", or_null(search.ebf())},
            {"local_ebf", or_null(search.local_ebf())},
            {"depth", or_null(search.depth())},
            {"first_move_beta", or_null(search.first_move_beta())},
            {"nodes", or_null(search.nodes())},
            {"plies", search.plies()}};
}

}  // namespace

Json tally_json(const Tally& tally, StatisticalModel model) {
    const std::optional<Estimate> gain = estimate(tally, model);
    const auto figure = [&gain](double Estimate::* member) { return gain ? Json((*gain).*member) : Json(); };
    return {{"games", tally.games()},
            {"wins", tally.wins},
            {"draws", tally.draws},
            {"losses", tally.losses},
            {"ptnml", tally.is_paired() ? Json(tally.pairs) : Json()},
            {"score", figure(&Estimate::score)},
            {"lower95", figure(&Estimate::lower95)},
            {"elo", figure(&Estimate::elo)},
            {"elo_error", figure(&Estimate::elo_error)},
            {"los", figure(&Estimate::los)},
            {"normalized_elo", gain ? or_null(gain->normalized_elo) : Json()}};
}

Json sprt_json(const Sprt& sprt, double llr) {
    return {{"decision", to_string(decide(llr, sprt))},
            {"llr", llr},
            {"bounds", {sprt.lower_bound(), sprt.upper_bound()}},
            {"elo0", sprt.elo0},
            {"elo1", sprt.elo1},
            {"alpha", sprt.alpha},
            {"beta", sprt.beta}};
}

Json result_json(const Summary& summary) {
    const Totals& totals = summary.totals;
    const RunConfig& config = totals.config();
    Json json{{"version", result_version},
              {"kind", config.kind},
              {"title", title_of(config)},
              {"conditions", conditions_of(config)},
              {"state", name_of(summary.state)},
              {"opening_seed", config.openings.seed},
              {"model", to_string(totals.model())},
              {"played", totals.games()},
              {"aborted", totals.aborted()},
              {"repeated", totals.repeated()},
              {"warnings", summary.current_warnings()},
              {"endings", Json::object()}};
    for (const auto& [ending, games] : totals.endings()) json["endings"][std::string(ending)] = games;
    for (std::size_t place = 0; place < config.engines.size(); ++place) {
        json["engines"].push_back(engine_json(config.engines[place], totals.engines()[place]));
    }
    for (const auto& [name, host] : totals.hosts().all()) {
        Json& entry = json["hosts"][name] = tally_json(host.tally, totals.model());
        entry["nps"] = or_null(host.search.nps());
        entry["stands_out"] = or_null(totals.hosts().oddity(name));
    }
    json.update(summary.figures);
    return json;
}

Json game_json(const GameRecord& record, const RunConfig& config) {
    Json json{{"round", record.number + 1},
              {"white", config.engines[record.engines[0]].spec.name},
              {"black", config.engines[record.engines[1]].spec.name},
              {"result", result_text(counted_result(record, config))},
              {"ending", ending_name(record.ending)},
              {"plies", record.moves.size()},
              {"seconds", to_seconds(record.duration)}};
    if (std::holds_alternative<Fault>(record.ending)) json["fault"] = describe_fault(record, config);
    return json;
}

}  // namespace assay::runner
