#include "report/results.hpp"

#include "report/html/page.hpp"
#include "report/json_parts.hpp"

namespace assay::runner {
namespace {

Json engine_json(const Entrant& entrant, const EngineTotals& totals) {
    const SearchStatistics& search = totals.search;
    return {{"name", entrant.spec.name},        {"id", entrant.id},
            {"command", entrant.spec.command},  {"hash", entrant.files.empty() ? "" : entrant.files.front().hash},
            {"facts", entrant.facts},           {"limit", to_string(entrant.limits)},
            {"faults", totals.faults},          {"time_losses", totals.time_losses},
            {"overruns", totals.overruns},      {"nps", or_null(search.nps())},
            {"ebf", or_null(search.ebf())},     {"local_ebf", or_null(search.local_ebf())},
            {"depth", or_null(search.depth())}, {"first_move_beta", or_null(search.first_move_beta())},
            {"nodes", or_null(search.nodes())}, {"plies", search.plies()}};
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

std::string_view name_of(RunState state) {
    switch (state) {
        case RunState::running: return "running";
        case RunState::finished: return "finished";
        case RunState::interrupted: return "interrupted";
        case RunState::stopped: return "stopped";
    }
    return {};
}

RunState state_after(std::optional<Standings::Stop> stop) {
    return !stop || stop == Standings::Stop::concluded ? RunState::finished : RunState::stopped;
}

Json result_json(const Standings& standings, RunState state) {
    const RunConfig& config = standings.config();
    Json json{{"version", result_version},
              {"kind", name_of(config.kind)},
              {"state", name_of(state)},
              {"opening_seed", config.openings.seed},
              {"model", to_string(standings.model())},
              {"played", standings.games()},
              {"aborted", standings.aborted()},
              {"warnings", state == RunState::running ? Lines{} : standings.warnings()},
              {"endings", Json::object()}};
    for (const auto& [ending, games] : standings.endings()) json["endings"][std::string(ending)] = games;
    for (std::size_t place = 0; place < config.engines.size(); ++place) {
        json["engines"].push_back(engine_json(config.engines[place], standings.engines()[place]));
    }
    for (const auto& [name, host] : standings.hosts().all()) {
        Json& entry = json["hosts"][name] = tally_json(host.tally, standings.model());
        entry["nps"] = or_null(host.search.nps());
        entry["stands_out"] = or_null(standings.hosts().oddity(name));
    }
    standings.describe(json);
    return json;
}

void write_results(const std::filesystem::path& folder, const Standings& standings, RunState state) {
    replace_file(folder / "result.json", json_text(result_json(standings, state), 2) + '\n');
    replace_file(folder / "report.html", html_report(standings, state));
    for (const Attachment& file : standings.attachments()) replace_file(folder / file.name, file.content);
}

void print_results(Console& console, const Standings& standings, RunState state) {
    for (const std::string& line : standings.hosts().table()) console.note(line);
    for (const std::string& line : standings.warnings()) console.warn(line);
    console.print(standings.summary());
    if (console.wants_events()) console.event("summary", result_json(standings, state));
}

}  // namespace assay::runner
