#include "kinds/selfplay/selfplay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "notation/text.hpp"
#include "results/ending.hpp"

namespace assay::runner {
namespace {

/// So many lopsided starts in a row mean that there will be no other kind.
constexpr int most_lopsided_in_a_row = 1000;

}  // namespace

void name_evaluation(Entrant& engine, const EngineProfile& profile) {
    std::vector<std::string> parts;
    for (const char* name : {"Eval", "Use NNUE", "EvalFile"}) {
        const DeclaredOption* const declared = profile.find(name);
        if (!declared) continue;
        std::string value = declared->default_value;
        for (const EngineOption& option : engine.spec.options) {
            if (equal_ignoring_case(option.name, name)) value = option.value;
        }
        if (!value.empty()) parts.push_back(fmt::format("{}={}", name, value));
    }
    if (engine.files.size() > 1) parts.push_back("net hash " + engine.files.back().hash);
    engine.facts["Evaluation"] = parts.empty() ? "built in" : fmt::format("{}", fmt::join(parts, ", "));
}

void SelfplayState::add(Unit unit, std::span<const Points> /*points*/) {
    const bool lopsided = is_lopsided(unit[0]);
    lopsided_ += lopsided ? 1 : 0;
    lopsided_in_a_row_ = lopsided ? lopsided_in_a_row_ + 1 : 0;
}

std::optional<Stop> SelfplayState::stop() const {
    if (std::optional<Stop> stop = early_stop(totals_)) return stop;
    if (lopsided_in_a_row_ >= most_lopsided_in_a_row) {
        return Stop{
            Stop::Cause::futile,
            fmt::format("stopped after {} lopsided starts in a row: raise --max-start-score, or use a more level pool",
                        most_lopsided_in_a_row)};
    }
    const auto reached = [](std::int64_t count, std::int64_t target) { return target > 0 && count >= target; };
    const bool done = reached(kept(), totals_.config().games) || reached(positions(), selfplay_.positions);
    return done ? std::optional(Stop{}) : std::nullopt;
}

}  // namespace assay::runner
