#include <fmt/format.h>

#include "builds/guess_recipe.hpp"
#include "cli/commands/commands.hpp"
#include "cli/flags.hpp"
#include "cli/settings_file.hpp"
#include "journal/own_files.hpp"
#include "report/console.hpp"

namespace assay::runner {
namespace {

constexpr std::string_view first_settings =
    R"(# Settings for matchrunner. A key is a long flag without its dashes, and a switch is true or false.
# The command line wins over a [preset], and a preset over the top of this file.

# How "matchrunner revisions" builds a commit, and what that leaves.
{}
# A file that git ignores and the build needs:
# include = net.nnue

# workers = 4
# option = Move Overhead=20

# These presets are built in, and a key here replaces the built-in one.
# Choose one with --preset NAME, and one to follow a PASS with --then NAME.

[stc]
tc = 8+0.08
hash = 16

[ltc]
tc = 40+0.4
hash = 64

# What the other three build on: a test for a gain, in normalized Elo.
[gain]
elo0 = 0
elo1 = 5
# resign = 3:400
# draw = 40:8:10
# Your own openings, in place of the unbalanced pool:
# pgn = book.epd

# A test that a change loses nothing. It has the clock of stc, unless it is given with ltc.
[simplify]
elo0 = -5
elo1 = 0
)";

std::optional<GuessedRecipe> recipe_at(const std::filesystem::path& top) {
    if (!std::filesystem::exists(top / "engine_cli")) return guess_recipe(top);
    const std::vector<Flag> own = build_flags().only({"build", "binary"}).flags;
    return {{{std::string(own[0].fallback), std::string(own[1].fallback)}, "scripts/build"}};
}

int run_init(const Arguments& /*arguments*/) {
    if (const std::optional<std::filesystem::path> found = find_settings_file()) {
        throw std::runtime_error(found->string() + " is there already: edit it, or delete it to start again");
    }
    const std::filesystem::path top = top_of_working_tree().value_or(std::filesystem::current_path());
    const std::optional<GuessedRecipe> guess = recipe_at(top);
    const std::string recipe = guess
                                   ? fmt::format("build = {}\nbinary = {}", guess->recipe.command, guess->recipe.binary)
                                   : "# build = make\n# binary = engine";
    replace_file(top / settings_file_name, fmt::format(first_settings, recipe));

    Console console;
    console.print({"wrote " + std::filesystem::proximate(top / settings_file_name).string()});
    if (guess) {
        console.print({fmt::format(R"(going by {}, "{}" builds {})", guess->source.string(), guess->recipe.command,
                                   guess->recipe.binary)});
    } else {
        console.warn("no Makefile, CMakeLists.txt or Cargo.toml names a program: set build and binary in the file");
    }
    console.print({"to test a change: matchrunner revisions --preset stc --then ltc --gate"});
    return 0;
}

}  // namespace

Command init_command() {
    return {"init", "", 0, 0, "Write a matchrunner.ini for the engine in this working tree", {}, run_init};
}

}  // namespace assay::runner
