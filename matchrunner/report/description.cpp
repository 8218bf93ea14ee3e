#include "report/description.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <filesystem>

namespace assay::runner {
namespace {

constexpr std::size_t most_names_in_title = 4;

std::string called(const Entrant& engine, bool with_commit) {
    const EngineSpec& spec = engine.spec;
    if (spec.name != "baseline" && spec.name != "candidate") return spec.name;
    if (engine.facts.contains("Changes")) return engine.facts.at("Changes");
    std::string commit = short_commit(engine);
    if (commit.empty()) return spec.label.empty() ? spec.name : spec.label;
    const bool has_changes = commit.ends_with('+');
    if (has_changes) commit.pop_back();
    const std::string branch = fact_of(engine, "Branch");
    const std::string name = branch.empty() ? commit : with_commit ? branch + " at " + commit : branch;
    return has_changes ? name + " with changes" : name;
}

/// What sets it apart from another entry of the same engine.
std::string own_settings(const Entrant& engine, const Entrant& other) {
    Lines settings;
    for (const EngineOption& option : engine.spec.options) {
        const EngineOption* const same = find_option(other.spec.options, option.name);
        if (same == nullptr || same->value != option.value) settings.push_back(option.name + '=' + option.value);
    }
    if (engine.limits != other.limits) settings.push_back(to_string(engine.limits));
    return settings.empty() ? "" : fmt::format(" ({})", fmt::join(settings, ", "));
}

std::string match_title(const Entrant& head, const Entrant& candidate) {
    if (called(head, false) != called(candidate, false))
        return called(candidate, false) + " against " + called(head, false);
    const bool with_commit = short_commit(head) != short_commit(candidate);
    return fmt::format("{}{} against {}{}", called(candidate, with_commit), own_settings(candidate, head),
                       called(head, with_commit), own_settings(head, candidate));
}

Lines distinct_among(const RunConfig& config, auto text_of) {
    Lines texts;
    for (const Entrant& engine : config.engines) {
        std::string text = text_of(engine.spec);
        if (std::ranges::count(texts, text) == 0) texts.push_back(std::move(text));
    }
    return texts;
}

std::string adjudication_text(const GameRules& rules) {
    Lines parts;
    if (rules.resign) parts.push_back(fmt::format("resign {}:{}", rules.resign->moves, rules.resign->centipawns));
    if (rules.draw) {
        parts.push_back(fmt::format("draw {}:{}:{}", rules.draw->from_move, rules.draw->moves, rules.draw->centipawns));
    }
    if (!rules.syzygy_path.empty()) parts.emplace_back("tablebases");
    if (rules.max_plies > 0) parts.push_back(fmt::format("a cap of {} plies", rules.max_plies));
    return parts.empty() ? "no adjudication" : fmt::format("adjudication by {}", fmt::join(parts, ", "));
}

}  // namespace

std::string fact_of(const Entrant& engine, const std::string& name) {
    const auto found = engine.facts.find(name);
    return found == engine.facts.end() ? "" : found->second;
}

std::string short_commit(const Entrant& engine) {
    const std::string revision = fact_of(engine, "Revision");
    return revision.substr(0, 7) + (revision.find('+') == std::string::npos ? "" : "+");
}

std::string title_of(const RunConfig& config) {
    if (config.kind == "match" && config.engines.size() == 2) {
        return match_title(config.engines[head_engine], config.engines[candidate_engine]);
    }
    const bool is_field = config.kind == "tournament" || config.is_imported();
    const Lines names =
        distinct_among(config, [is_field](const EngineSpec& spec) { return is_field ? spec.name : spec.label; });
    return fmt::format("{} of {}", config.kind,
                       names.size() > most_names_in_title ? counted(std::ssize(names), "engine")
                                                          : fmt::format("{}", fmt::join(names, ", ")));
}

std::string hash_text(const RunConfig& config) {
    const auto megabytes = [](const EngineSpec& spec) {
        const EngineOption* const option = find_option(spec.options, "Hash");
        return option ? option->value : std::to_string(spec.hash_mb);
    };
    return fmt::format("{}", fmt::join(distinct_among(config, megabytes), "/"));
}

std::string threads_text(const RunConfig& config) {
    const auto threads = [](const EngineSpec& spec) { return std::to_string(thread_count(spec)); };
    return fmt::format("{}", fmt::join(distinct_among(config, threads), "/"));
}

Lines conditions_of(const RunConfig& config) {
    if (config.is_imported()) return {};
    Lines pools;
    for (const FileStamp& pool : config.openings.pools) pools.push_back(pool.name());
    if (config.openings.generated) pools.emplace_back(name_of(*config.openings.generated));
    const std::string threads = threads_text(config);
    Lines conditions{fmt::format("pool {}", fmt::join(pools, ", ")), fmt::format("hash {} MB", hash_text(config)),
                     threads + (threads == "1" ? " thread" : " threads"), adjudication_text(config.rules)};
    if (config.reference_nps > 0)
        conditions.push_back(fmt::format("clocks scaled to {:.0f} nps", config.reference_nps));
    return conditions;
}

}  // namespace assay::runner
