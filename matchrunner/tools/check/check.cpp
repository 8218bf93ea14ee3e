#include "tools/check/check.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "players/player.hpp"
#include "players/probe.hpp"
#include "tools/check/checkup.hpp"

namespace assay::runner {
namespace {

/// Prints findings as they come, and counts them.
class CheckTally {
public:
    explicit CheckTally(Console& console) : console_(console) {}

    void add(Protocol protocol, std::string_view check, const Finding& finding) {
        constexpr std::array<std::string_view, 4> words{"pass", "warning", "FAIL", "skipped"};
        constexpr std::array<std::string_view, 4> keys{"pass", "warning", "failure", "skipped"};
        const std::string_view spoken = protocol == Protocol::xboard1 ? "xboard" : name_of(protocol);
        const int grade = index_of(finding.grade);
        ++counts_[grade];
        console_.print({fmt::format("{:<8}{:<8}{}{}{}", words[grade], spoken, check, finding.detail.empty() ? "" : ": ",
                                    finding.detail)});
        console_.event("check",
                       {{"protocol", spoken}, {"check", check}, {"grade", keys[grade]}, {"detail", finding.detail}});
    }

    /// Returns the exit status.
    int conclude() {
        const auto [passed, warnings, failures, skipped] = counts_;
        console_.print({fmt::format("CHECK={} PASSED={} WARNINGS={} FAILURES={} SKIPPED={}",
                                    failures > 0 ? "FAIL" : "PASS", passed, warnings, failures, skipped)});
        console_.event("summary",
                       {{"passed", passed}, {"warnings", warnings}, {"failures", failures}, {"skipped", skipped}});
        return failures > 0 ? 1 : 0;
    }

private:
    Console& console_;
    std::array<int, 4> counts_{};
};

bool also_speaks_xboard(EngineSpec spec, GameRules rules, Duration start_up) {
    spec.protocol = Protocol::xboard;
    spec.options.clear();
    spec.init.clear();
    rules.startup_timeout = std::min(rules.startup_timeout, 2 * start_up + std::chrono::seconds(1));
    try {
        EventLoop loop;
        return start_player(loop, spec, rules) != nullptr;
    } catch (const EngineFault&) {
        return false;
    }
}

}  // namespace

int run_check(CheckRequest request, Console& console) {
    CheckTally tally(console);
    EngineSpec& spec = request.engine;
    const GameRules& rules = request.rules;
    const bool is_any_protocol = spec.protocol == Protocol::automatic;

    const auto start = std::chrono::steady_clock::now();
    try {
        spec.protocol = find_protocol(spec, rules);
    } catch (const EngineFault& fault) {
        tally.add(spec.protocol, "handshake", {Finding::Grade::failure, fault.what()});
        return tally.conclude();
    }
    const auto start_up = std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start);

    const auto report = [&](std::string_view check, const Finding& found) { tally.add(spec.protocol, check, found); };
    check_engine(spec, rules, report);
    // Options and raw lines were given for the protocol that a match would use.
    if (is_any_protocol && spec.protocol == Protocol::uci && spec.options.empty() && spec.init.empty() &&
        also_speaks_xboard(spec, rules, start_up)) {
        spec.protocol = Protocol::xboard;
        check_engine(spec, rules, report);
    }
    return tally.conclude();
}

}  // namespace assay::runner
