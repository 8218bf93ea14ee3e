#include "kinds/screen/enrol.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "journal/stamps.hpp"
#include "kinds/screen/branch_builds.hpp"
#include "notation/numbers.hpp"
#include "notation/text.hpp"
#include "players/player.hpp"

namespace assay::runner {
namespace {

/// What the base plays with: the value that the user gave, or the one that the runner sets, or the engine's default.
std::string base_value(const DeclaredOption& declared, const EngineProfile& profile, const EngineSpec& base) {
    const std::vector<EngineOption> options = settled_options(profile, base.options);
    if (const EngineOption* given = find_option(options, declared.name)) return given->value;
    if (equal_ignoring_case(declared.name, "Hash")) return std::to_string(base.hash_mb);
    if (equal_ignoring_case(declared.name, "Threads")) return std::to_string(base.threads);
    return equal_ignoring_case(declared.name, "OwnBook") || equal_ignoring_case(declared.name, "Ponder")
               ? "false"
               : declared.default_value;
}

bool is_same_value(const DeclaredOption& declared, std::string_view one, std::string_view other) {
    return declared.type == DeclaredOption::Type::check ? parse_switch(one) == parse_switch(other) : one == other;
}

void add_base_options(const Change& change, const EngineProfile& profile, const EngineSpec& base, Screen& screen,
                      Console& console) {
    check_options(profile, base.label, change.options);
    bool changes_anything = false;
    for (const EngineOption& option : change.options) {
        const DeclaredOption& declared = *profile.find(option.name);
        if (declared.type == DeclaredOption::Type::button) {
            throw std::runtime_error(
                fmt::format("{} {}: it is a button, so it cannot be turned off again", option.origin, option.name));
        }
        const std::string value = base_value(declared, profile, base);
        changes_anything |= !is_same_value(declared, value, option.value);
        set_option(screen.base_options, {declared.name, value, "the base's"});
    }
    if (!changes_anything)
        console.warn_of_result(fmt::format("{} changes nothing: the base has that value already", change.name));
}

/// Empty if the engine gets as far as a new game. Throws if it refuses one of the options.
std::string flaw_at_start(const EngineSpec& spec, std::span<const EngineOption> options, const RunConfig& config) {
    try {
        EventLoop loop;
        const std::unique_ptr<Player> player = start_player(loop, spec, config.rules);
        check_options(player->profile(), spec.label, options);
        player->set_options(options);
        player->new_game(Game(), config.engines[head_engine].limits);
        return {};
    } catch (const EngineFault& fault) {
        if (fault.kind() == FaultKind::failed_start) throw std::invalid_argument(fault.describe(spec.label));
        return fmt::format("the engine {}", fault.what());
    }
}

void enrol_options(int place, const EngineProfile& profile, Screen& screen, RunConfig& config, Console& console) {
    Change& change = screen.changes[place];
    const EngineSpec& base = config.engines[head_engine].spec;
    change.options = settled_options(profile, change.options);
    add_base_options(change, profile, base, screen, console);
    change.flaw = flaw_at_start(base, change.options, config);
    if (const EngineOption* threads = find_option(change.options, "Threads")) {
        config.tried_threads = std::max(config.tried_threads, to_number<int>(threads->value).value_or(0));
    }
    for (Entrant& engine : config.engines)
        std::ranges::move(stamp_nets(change.options, base.dir), std::back_inserter(engine.files));
    for (int earlier = 0; earlier < place; ++earlier) {
        const auto is_shared = [&](const EngineOption& option) {
            return find_option(screen.changes[earlier].options, option.name) != nullptr;
        };
        if (std::ranges::any_of(change.options, is_shared)) change.alternatives.push_back(earlier);
    }
}

void enrol_branch(int place, BranchBuilds& builds, Screen& screen, const RunConfig& config, Console& console) {
    Change& change = screen.changes[place];
    const BranchBuilds::Made& made = builds.get({place});
    try {
        change.flaw = !made.flaw.empty() ? made.flaw
                                         : flaw_at_start(spec_of(made.build, config.engines[head_engine].spec),
                                                         screen.base_options, config);
    } catch (const std::invalid_argument& refusal) {
        change.flaw = refusal.what();
    }
    if (!change.flaw.empty()) return;
    if (made.stamp->hash == config.engines[head_engine].files.front().hash) {
        console.warn_of_result(fmt::format("{} changes nothing: its binary is the base's", change.name));
    }
    for (int earlier = 0; earlier < place; ++earlier) {
        const Change& other = screen.changes[earlier];
        if (!other.is_branch() || !other.flaw.empty()) continue;
        if (!builds.can_merge({earlier, place})) {
            console.note(fmt::format("{} and {} conflict, so they take turns", other.name, change.name));
            change.alternatives.push_back(earlier);
        } else if (builds.includes({earlier}, {place}) || builds.includes({place}, {earlier})) {
            // A branch that grew from another would bring it along to the side that is meant to lack it.
            console.note(
                fmt::format("one of {} and {} contains the other, so they take turns", other.name, change.name));
            change.alternatives.push_back(earlier);
        }
    }
}

void enrol_branches(const ChangeSet& places, Screen& screen, const RunConfig& config, Console& console) {
    const auto live = std::min(static_cast<int>(places.size()), screen.at_once);
    console.note(
        fmt::format("expect {} to try each branch alone, up to {} more to deal {} at once, and as many again whenever "
                    "waiting branches come in",
                    counted(std::ssize(places), "build"), 2 * hadamard_matrix(live).size(), live));
    BranchBuilds builds(screen, config.engines[head_engine].spec, console);
    for (const int place : places) enrol_branch(place, builds, screen, config, console);
}

}  // namespace

void enrol(std::vector<Change> changes, const EngineProfile& profile, Screen& screen, RunConfig& config,
           Console& console) {
    const auto first = static_cast<int>(screen.changes.size());
    std::ranges::move(changes, std::back_inserter(screen.changes));
    ChangeSet branches;
    for (int place = first; place < std::ssize(screen.changes); ++place) {
        screen.changes[place].is_branch() ? branches.push_back(place)
                                          : enrol_options(place, profile, screen, config, console);
    }
    if (!branches.empty()) enrol_branches(branches, screen, config, console);
    for (const Change& change : std::span(screen.changes).subspan(first)) {
        if (!change.flaw.empty()) console.warn_of_result(fmt::format("{} is INVALID: {}", change.name, change.flaw));
    }
}

}  // namespace assay::runner
