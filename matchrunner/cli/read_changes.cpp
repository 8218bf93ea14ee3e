#include "cli/read_changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "builds/repository.hpp"
#include "cli/json_file.hpp"
#include "cli/read_config.hpp"
#include "notation/text.hpp"
#include "notation/words.hpp"
#include "support/small_file.hpp"

namespace assay::runner {
namespace {

void set_bounds(Change& change, std::optional<double> elo0, std::optional<double> elo1) {
    if (!elo0 || !elo1 || *elo0 >= *elo1 || *elo0 < -largest_elo || *elo1 > largest_elo) {
        throw std::runtime_error(
            fmt::format("the bounds must be two numbers from {} to {}, the lower first", -largest_elo, largest_elo));
    }
    change.sprt.elo0 = *elo0;
    change.sprt.elo1 = *elo1;
}

void set_cap(Change& change, std::string_view games) {
    change.cap = parse_integer(games).value_or(0);
    if (change.cap < 2 || change.cap > most_games)
        throw std::runtime_error("the cap must be a whole number of games, from 2");
}

/// Either the options alone, or an object that has them as "options".
Change read_change_file(const std::filesystem::path& path, const SprtConfig& sprt) {
    static const std::vector<std::string> known{"options", "name", "elo0", "elo1", "cap"};
    const std::string text = read_small_file(path);
    try {
        Document document = parse_document(text);
        if (!document.is_object()) throw std::runtime_error(R"(it must hold one object, such as {"Razoring": true})");
        if (!document.contains("options")) document = Document{{"options", document}};
        for (const auto& member : document.items()) check_key(member.key(), known);
        const auto given = [&document](const char* key, const Document& otherwise) {
            return scalar_text(document.value(key, otherwise), key);
        };
        Change change{.name = given("name", path.stem().string()),
                      .options = option_list(document["options"], path.string() + ": option"),
                      .sprt = sprt};
        if (change.options.empty()) throw std::runtime_error("it sets no option");
        if (change.name.empty()) throw std::runtime_error("its name is empty");
        set_bounds(change, parse_number(given("elo0", sprt.elo0)), parse_number(given("elo1", sprt.elo1)));
        set_cap(change, given("cap", change.cap));
        return change;
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

Change read_try(const std::string& given, const std::filesystem::path& folder, const SprtConfig& sprt) {
    const std::size_t equals = given.find('=');
    const std::filesystem::path file = folder / with_home(given);
    std::error_code unreachable;
    if (equal_ignoring_case(file.extension().string(), ".json") &&
        (equals == std::string::npos || std::filesystem::exists(file, unreachable))) {
        return read_change_file(file, sprt);
    }
    const std::string name(without_blanks(std::string_view(given).substr(0, equals)));
    if (equals == std::string::npos || name.empty())
        throw std::runtime_error(fmt::format("--try {}: must be NAME=VALUE, or a .json file", given));
    return {.name = name,
            .options = {{name, std::string(without_blanks(std::string_view(given).substr(equals + 1))), "--try"}},
            .sprt = sprt};
}

void add_branches(const Arguments& arguments, const Screen& screen, const SprtConfig& sprt,
                  std::vector<Change>& changes) {
    if (!screen.source) throw arguments.refusal("branch", "this screen has no --base to merge a branch onto");
    const Repository repository(screen.source->cache);
    for (const std::string& pattern : arguments.list("branch")) {
        for (const std::string& branch : repository.branches(pattern)) {
            const Change change{
                .name = branch, .branch = branch, .commit = repository.commit(branch).commit, .sprt = sprt};
            const auto is_known = [&change](const Change& other) { return other.commit == change.commit; };
            // A pattern may well match the base, and branches that are in the screen already.
            const bool is_old = change.commit == screen.source->commit ||
                                std::ranges::any_of(screen.changes, is_known) || std::ranges::any_of(changes, is_known);
            if (!is_old) changes.push_back(change);
            if (is_old && branch == pattern) {
                throw std::runtime_error(
                    fmt::format("--branch {}: that commit is the base, or is in the screen already", branch));
            }
        }
    }
}

bool sets_the_same(const Change& one, const Change& other) {
    const auto is_same = [](const EngineOption& a, const EngineOption& b) {
        return equal_ignoring_case(a.name, b.name) && a.value == b.value;
    };
    return !one.is_branch() && std::ranges::is_permutation(one.options, other.options, is_same);
}

/// An option that is tried twice is named with its value, and any other name that is taken gets a number.
void settle_names(const Screen& screen, std::vector<Change>& changes) {
    std::vector<Change> all = screen.changes;
    all.insert(all.end(), changes.begin(), changes.end());
    std::set<std::string> taken{screen.names_of({})};
    for (const Change& change : screen.changes) taken.insert(change.name);
    for (Change& change : changes) {
        if (std::ranges::count_if(all, [&](const Change& other) { return sets_the_same(change, other); }) > 1) {
            throw std::runtime_error(fmt::format("--try: {} is in the screen twice, with the same value", change.name));
        }
        const auto sets_it = [&](const Change& other) { return find_option(other.options, change.name) != nullptr; };
        if (change.options.size() == 1 && sets_it(change) && std::ranges::count_if(all, sets_it) > 1)
            change.name += '=' + change.options[0].value;
        const std::string name = change.name;
        for (int copy = 2; !taken.insert(change.name).second; ++copy) change.name = fmt::format("{}#{}", name, copy);
    }
}

/// Each of the flag's values is "NAME=SETTING", where the name may end in "*", or just a setting for all.
void apply_to_named(const Arguments& arguments, std::string_view flag, std::vector<Change>& changes,
                    const auto& apply) {
    for (const std::string& given : arguments.list(flag)) {
        const std::size_t equals = given.rfind('=');
        const std::string name = equals == std::string::npos ? "*" : given.substr(0, equals);
        try {
            bool is_used = false;
            for (Change& change : changes) {
                if (name.ends_with('*') ? !change.name.starts_with(name.substr(0, name.size() - 1))
                                        : !equal_ignoring_case(change.name, name))
                    continue;
                apply(change, given.substr(equals + 1));
                is_used = true;
            }
            if (!is_used) throw std::runtime_error(fmt::format(R"(no change that is being added is named "{}")", name));
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("--{} {}: {}", flag, given, error.what()));
        }
    }
}

}  // namespace

FlagGroup change_flags() {
    constexpr Flag::Arity repeated = Flag::Arity::repeated;
    return {"Changes (each flag may be repeated)",
            {{"try", "K=V", "An option to try, or a .json file of several that go together", "", repeated},
             {"branch", "NAME", "A git branch to try, or a pattern such as 'ideas/*'", "", repeated},
             {"bounds", "NAME=ELO0:ELO1", "A change's own bounds, such as -5:0 for a simplification", "", repeated},
             {"cap", "[NAME=]GAMES", "The most games for one change, or for each", "100000", repeated}}};
}

std::vector<Change> read_changes(const Arguments& arguments, const std::filesystem::path& folder, const Screen& screen,
                                 const SprtConfig& sprt) {
    std::vector<Change> changes;
    for (const std::string& given : arguments.list("try")) changes.push_back(read_try(given, folder, sprt));
    if (arguments.has("branch")) add_branches(arguments, screen, sprt, changes);
    if (changes.empty())
        throw std::runtime_error("there is no new change to screen: give --try NAME=VALUE or --branch NAME");
    settle_names(screen, changes);
    apply_to_named(arguments, "bounds", changes, [](Change& change, const std::string& text) {
        const std::vector<std::string> bounds = split(text, ':');
        set_bounds(change, parse_number(bounds[0]), bounds.size() == 2 ? parse_number(bounds[1]) : std::nullopt);
    });
    if (arguments.has("cap")) apply_to_named(arguments, "cap", changes, set_cap);
    return changes;
}

}  // namespace assay::runner
