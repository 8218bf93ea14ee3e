#pragma once

#include "journal/fields.hpp"
#include "results/totals.hpp"

namespace assay::runner {

/// One idea under test: some options, or a git branch.
struct Change {
    std::string name;
    std::vector<EngineOption> options{};
    std::string branch{};
    std::string commit{};  ///< The branch's, when it was added.
    SprtConfig sprt{};
    std::int64_t cap = sprt_games;
    /// Changes before it in the list that it cannot be combined with.
    std::vector<int> alternatives{};
    /// It has no part in any pair before this one. `resume` adds changes beyond the games already played.
    std::int64_t first_pair = 0;
    std::string flaw{};  ///< Why it cannot be played at all, if so.

    [[nodiscard]] bool is_branch() const { return !branch.empty(); }
};

/// Where branches come from, and how they are built.
struct BranchSource {
    std::string base;  ///< As the user named it.
    std::string commit;
    std::string build;
    std::string binary;
    std::vector<std::string> includes;
    std::string cache;
};

/// Many changes tested in the same games, and then those that pass gated together.
struct Screen {
    static constexpr std::string_view name = "screen";
    static constexpr Repeats repeats = Repeats::set_apart;
    using State = class ScreenState;

    static constexpr int most_at_once = 256;
    static constexpr int longest_lag = 100'000;

    std::vector<Change> changes;
    /// What each option of any change is set to on a side that plays without that change.
    std::vector<EngineOption> base_options;
    std::optional<BranchSource> source;
    int at_once = 16;
    /// A pair is dealt from what was known this many pairs before it, so that as many can be under way at once.
    int lag = 32;

    [[nodiscard]] bool are_alternatives(int one, int other) const;
    /// "Razoring, lmr", or "none".
    [[nodiscard]] std::string names_of(std::span<const int> chosen) const;
    /// The base's options, overridden by those of these changes.
    [[nodiscard]] std::vector<EngineOption> options_with(std::span<const int> chosen) const;
    [[nodiscard]] std::vector<int> branches_among(std::span<const int> chosen) const;

    [[nodiscard]] bool fits(const RunConfig& config) const;
    static void for_each_setting(auto& screen, auto setting) { setting("screen", screen); }
};

void for_each_field(MaybeConst<Change> auto& change, auto field) {
    field("name", change.name);
    field("options", change.options);
    field("branch", change.branch);
    field("commit", change.commit);
    field("sprt", change.sprt);
    field("cap", change.cap);
    field("alternatives", change.alternatives);
    field("first_pair", change.first_pair);
    field("flaw", change.flaw);
}

void for_each_field(MaybeConst<BranchSource> auto& source, auto field) {
    field("base", source.base);
    field("commit", source.commit);
    field("build", source.build);
    field("binary", source.binary);
    field("includes", source.includes);
    field("cache", source.cache);
}

void for_each_field(MaybeConst<Screen> auto& screen, auto field) {
    field("changes", screen.changes);
    field("base_options", screen.base_options);
    field("source", screen.source);
    field("at_once", screen.at_once);
    field("lag", screen.lag);
}

}  // namespace assay::runner
