#include "cli/fastchess/engines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/fastchess/engines_json.hpp"
#include "cli/read_engine.hpp"
#include "notation/words.hpp"
#include "support/arguments.hpp"
#include "support/small_file.hpp"

namespace assay::runner::fastchess {
namespace {

constexpr std::string_view option_prefix = "option.";

std::optional<TimeControl> read_clock(const Setting& setting) {
    std::string_view text = setting.value;
    if (text == "inf" || text == "infinite") return std::nullopt;
    if (text.starts_with("0/")) text.remove_prefix(2);
    if (text.ends_with('s')) text.remove_suffix(1);
    std::optional<TimeControl> clock = parse_time_control(text);
    if (!clock) throw setting.refusal("must be inf, or [MOVES/][MINUTES:]SECONDS[+INCREMENT] with a time above 0");
    return clock;
}

Limits read_engine_limits(const std::vector<Setting>& settings, const std::string& engine) {
    std::optional<TimeControl> clock;
    std::optional<MoveTime> move_time;
    Ceiling ceiling;
    for (const Setting& setting : settings) {
        if (setting.key == "tc") clock = read_clock(setting);
        if (setting.key == "st") move_time = {from_seconds(setting.number(shortest_time, longest_time))};
        if (setting.key == "nodes")
            ceiling.nodes = static_cast<std::uint64_t>(setting.integer(0, 1'000'000'000'000'000));
        if (setting.key == "depth" || setting.key == "plies") ceiling.plies = setting.count(0, 255);
    }
    if (clock && move_time) throw std::runtime_error(engine + " has both tc= and st=: give one");
    if (clock) return with_ceiling(*clock, ceiling);
    if (move_time) return with_ceiling(*move_time, ceiling);
    if (ceiling.nodes > 0) return with_ceiling(FixedNodes{ceiling.nodes}, ceiling);
    if (ceiling.plies > 0) return FixedDepth{ceiling.plies};
    throw std::runtime_error(engine + " has no limit: give it tc=, st=, nodes= or depth=");
}

void read_engine_setting(const Setting& setting, EngineSpec& spec) {
    const std::string& key = setting.key;
    if (key == "cmd") spec.label = setting.text();
    if (key == "name") spec.name = setting.text();
    if (key == "dir") spec.dir = absolute_path(with_home(setting.text()));
    if (key == "dir" && !std::filesystem::is_directory(spec.dir)) throw setting.refusal("no such folder");
    if (key == "args") spec.args = shell_words(setting.value);
    if (key == "arg") spec.args.push_back(setting.value);
    if (key == "proto") spec.protocol = setting.choice({"uci", "xboard"}) == 0 ? Protocol::uci : Protocol::xboard;
    if (key == "restart") spec.restarts = setting.choice({"on", "off", "auto"}) == 0;
    if (key == "timemargin") spec.time_margin = std::chrono::milliseconds(setting.count(0, 1'000'000'000));
    if (key == "stderr") spec.stderr_file = absolute_path(with_home(setting.text()));
    if (key == "whitepov") spec.white_scores = setting.truth();
    if (key == "ponder") spec.ponders = setting.truth();
    if (key == "initstr") {
        std::string text = setting.text();
        for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos;) text.replace(at, 2, "\n");
        for (std::string& line : split(text, '\n')) spec.init.push_back(std::move(line));
    }
    if (key.starts_with(option_prefix)) {
        set_option(spec.options,
                   {key.substr(option_prefix.size()), setting.is_bare ? "true" : setting.value, setting.flag});
    }
    if (key == "trust") throw setting.refusal("is not supported: the runner's board decides every game");
    if (key == "book" || key == "bookdepth")
        throw setting.refusal("is not supported: give the engines one book with -openings");
    if (key == "tscale") throw setting.refusal("is not supported: use -startup-ms, -ucinewgame-ms and -ping-ms");
}

/// cutechess-cli allows arguments in a command.
void find_command(EngineSpec& spec) {
    const std::vector<std::filesystem::path> homes{spec.dir, {}};
    try {
        spec.command = find_program(spec.label, homes);
    } catch (const std::runtime_error&) {
        const std::vector<std::string> words = shell_words(spec.label);
        if (words.empty() || words[0] == spec.label) throw;
        spec.command = find_program(words[0], homes);
        spec.args.insert(spec.args.begin(), words.begin() + 1, words.end());
    }
}

/// xboard has commands, and not options, for these two.
void take_xboard_amounts(EngineSpec& spec) {
    std::erase_if(spec.options, [&spec](const EngineOption& option) {
        const bool is_hash = is_one_of(option.name, {"Hash", "memory"});
        if (!is_hash && !is_one_of(option.name, {"Threads", "cores"})) return false;
        (is_hash ? spec.hash_mb : spec.threads) =
            Setting{option.origin, "option." + option.name, option.value}.count(1);
        return true;
    });
}

}  // namespace

std::vector<Setting> engine_settings(const Clause& clause) {
    return clause.settings({"cmd",      "name",   "conf",    "dir",   "args",       "arg",       "proto",   "tc",
                            "st",       "nodes",  "depth",   "plies", "timemargin", "restart",   "initstr", "stderr",
                            "whitepov", "ponder", "option.", "trust", "book",       "bookdepth", "tscale"});
}

Entrant read_entrant(std::vector<Setting> settings) {
    if (const auto conf = std::ranges::find(settings, "conf", &Setting::key); conf != settings.end()) {
        const std::vector<Setting> configured = configured_engine(*conf);
        settings.insert(settings.begin(), configured.begin(), configured.end());
    }
    EngineSpec spec;
    spec.protocol = Protocol::uci;
    for (const Setting& setting : settings) read_engine_setting(setting, spec);
    if (spec.label.empty()) throw std::runtime_error("an -engine has neither cmd= nor conf=");
    find_command(spec);
    if (spec.name.empty()) spec.name = std::filesystem::path(spec.command).stem().string();
    if (spec.protocol == Protocol::xboard) take_xboard_amounts(spec);
    // An engine shares out the clearing of its hash table among the threads that it has by then.
    std::ranges::stable_partition(spec.options, [](const EngineOption& option) { return option.name == "Threads"; });
    const Limits limits = read_engine_limits(settings, spec.name);
    if (spec.ponders && !depends_on_time(limits))
        throw std::runtime_error(spec.name + " can ponder only with tc= or st=");
    return make_entrant(std::move(spec), limits);
}

}  // namespace assay::runner::fastchess
