#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "cli/fastchess/draft.hpp"
#include "cli/read_extras.hpp"
#include "support/pattern.hpp"
#include "support/small_file.hpp"
#include "support/text.hpp"

namespace assay::runner::fastchess {
namespace {

/// cutechess-cli gives the file as the first word, without a key.
Clause with_file_key(Clause clause) {
    if (!clause.words.empty() && clause.words[0].find('=') == std::string::npos) clause.words[0].insert(0, "file=");
    return clause;
}

/// By file= and append=. `otherwise` is for `time_text`.
std::string read_output_file(const std::vector<Setting>& settings, const char* otherwise, Draft& draft) {
    std::string path = time_text(std::time(nullptr), otherwise);
    bool appends = true;
    for (const Setting& setting : settings) {
        if (setting.key == "file") path = setting.text();
        if (setting.key == "append") appends = setting.truth();
    }
    if (path.empty()) return path;
    path = absolute_path(with_home(path));
    if (!appends) draft.emptied.emplace_back(path);
    return path;
}

void read_match_line(const Setting& setting, GameRules& rules) {
    try {
        std::ignore = Pattern(setting.text());
    } catch (const std::invalid_argument& error) {
        throw setting.refusal(error.what());
    }
    rules.kept_lines.push_back(setting.value);
}

void read_pgnout(const Clause& clause, Draft& draft) {
    RunConfig& config = draft.config;
    // "fi" asks for finished games alone, and no other is ever written.
    const std::vector<Setting> settings =
        with_file_key(clause).settings({"file", "append", "notation", "min", "fi", "pv", "match_line", "timeleft",
                                        "latency", "nodes", "seldepth", "nps", "hashfull", "tbhits"});
    config.output.pgn = read_output_file(settings, "fastchess_%Y%m%d_%H%M%S.pgn", draft);
    for (const Setting& setting : settings) {
        if (setting.key == "notation")
            config.output.dialect.notation = static_cast<Notation>(setting.choice({"san", "lan", "uci"}));
        if (setting.key == "min") config.output.dialect.minimal_pgn = setting.truth();
        if (setting.key == "pv") config.rules.keep_pv = setting.truth();
        if (setting.key == "match_line") read_match_line(setting, config.rules);
    }
    std::vector<PgnField> fields;
    for (auto field = PgnField::timeleft; !name_of(field).empty();
         field = static_cast<PgnField>(static_cast<int>(field) + 1)) {
        bool is_wanted = false;
        for (const Setting& setting : settings) is_wanted = setting.key == name_of(field) ? setting.truth() : is_wanted;
        if (is_wanted) fields.push_back(field);
    }
    set_pgn_fields(config, std::move(fields));
}

void read_epdout(const Clause& clause, Draft& draft) {
    draft.config.output.epd =
        read_output_file(with_file_key(clause).settings({"file", "append"}), "fastchess_%Y%m%d_%H%M%S.epd", draft);
}

void read_log(const Clause& clause, Draft& draft) {
    OutputConfig& output = draft.config.output;
    const std::vector<Setting> settings =
        clause.settings({"file", "append", "level", "engine", "realtime", "compress"});
    output.log = read_output_file(settings, "", draft);
    for (const Setting& setting : settings) {
        const bool traces = (setting.key == "engine" && setting.truth()) ||
                            (setting.key == "level" && setting.choice({"trace", "info", "warn"}) == 0);
        if (traces && output.log.empty()) throw setting.refusal("needs file=");
        if (traces) output.trace = output.log;
        if (setting.key == "realtime") std::ignore = setting.truth();  // Every line is written at once.
        if (setting.key == "compress" && setting.truth())
            throw setting.refusal("is not supported: the log is plain text");
    }
}

std::string read_tag(const Clause& clause) {
    const Setting setting = clause.only();
    if (setting.text().size() > longest_tag)
        throw setting.refusal(fmt::format("a tag holds at most {} bytes", longest_tag));
    return setting.value;
}

void read_style(const Clause& clause, Draft& draft) {
    for (const Setting& setting : clause.settings({"format"})) {
        draft.config.output.style =
            setting.choice({"fastchess", "cutechess"}) == 0 ? OutputStyle::fastchess : OutputStyle::cutechess;
    }
}

void read_report(const Clause& clause, Draft& draft) {
    for (const Setting& setting : clause.settings({"penta"})) draft.reports_pairs = setting.truth();
}

void read_crc(const Clause& clause, Draft& draft) {
    for (const Setting& setting : clause.settings({"pgn"})) draft.config.output.dialect.prints_crc = setting.truth();
}

void read_debug(const Clause& clause, Draft& draft) {
    if (!clause.words.empty()) std::ignore = clause.only().choice({"all"});
    draft.config.output.trace = "-";
}

constexpr auto flags_of_reports = std::to_array<DialectFlag>({
    {"-output", "format=fastchess|cutechess", read_style},
    {"-report", "penta=", read_report},
    {"-ratinginterval", "N",
     [](const Clause& clause, Draft& draft) {
         draft.config.output.dialect.rating_interval = clause.only().count(0, 1'000'000'000);
     }},
    {"-scoreinterval", "N",
     [](const Clause& clause, Draft& draft) {
         draft.config.output.dialect.score_interval = clause.only().count(0, 1'000'000'000);
     }},
    {"-pgnout",
     "file= append= notation=san|lan|uci min= pv= match_line= timeleft= latency= nodes= seldepth= nps= hashfull= "
     "tbhits=",
     read_pgnout},
    {"-epdout", "file= append=", read_epdout},
    {"-event", "NAME", [](const Clause& clause, Draft& draft) { draft.config.output.event = read_tag(clause); }},
    {"-site", "NAME", [](const Clause& clause, Draft& draft) { draft.config.output.site = read_tag(clause); }},
    {"-crc32", "pgn=", read_crc},
    {"-log", "file= append= level=warn|info|trace engine= realtime=", read_log},
    {"-debug", "", read_debug},
    {"-check-mate-pvs", "",
     [](const Clause& clause, Draft& draft) { draft.config.output.dialect.checks_mate_pvs = clause.alone(); }},
    {"-strict", "", [](const Clause& clause, Draft& draft) { draft.config.output.dialect.is_strict = clause.alone(); }},
    {"-testEnv", "",
     [](const Clause& clause, Draft& draft) { draft.config.output.dialect.is_for_framework = clause.alone(); }},
    {"-autosaveinterval", "N (the journal saves every game)",
     [](const Clause& clause, Draft& /*draft*/) { std::ignore = clause.only().count(0, 1'000'000'000); }},
    {"--out", "DIR, the run's folder (default: matches/<time>)",
     [](const Clause& clause, Draft& draft) { draft.folder = clause.only().text(); }},
});

}  // namespace

std::span<const DialectFlag> report_flags() {
    return flags_of_reports;
}

}  // namespace assay::runner::fastchess
