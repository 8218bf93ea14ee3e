// Simulates screens from 0 to 5 Elo. It prints what a verdict costs, or with "errors" how often one is wrong.

#include <fmt/format.h>

#include "screen/simulation.hpp"

namespace assay::runner {
namespace {

constexpr double elo1 = 5;

void print_costs() {
    const auto print = [](std::string_view name, int changes, int at_once, Sort sort) {
        fmt::print("{}: {:.0f}\n", name, games_a_verdict(changes, at_once, sort, elo1, 2000));
    };
    print("one at a time", 8, 1, Sort::options);
    print("eight changes", 8, 8, Sort::options);
    print("a queue of 400, sixteen live", 400, 16, Sort::options);
    print("eight branches", 8, 8, Sort::branches);
    print("a queue of 400 branches, sixteen live", 400, 16, Sort::branches);
}

bool print_errors() {
    bool all_hold = true;
    std::uint64_t seed = 0;
    for (const Sort sort : {Sort::options, Sort::branches}) {
        for (const int at_once : {1, 8, 32}) {
            for (const double large : {0, 150, -150}) {
                const ErrorRates rates = error_rates({at_once, sort, large, elo1, 500}, ++seed);
                fmt::print("{}, {} live, one of {:+} Elo: alpha {:.3f}, beta {:.3f}, limit {:.3f}\n",
                           sort == Sort::options ? "options" : "branches", at_once, large, rates.alpha, rates.beta,
                           rates.limit);
                all_hold = all_hold && std::max(rates.alpha, rates.beta) <= rates.limit;
            }
        }
    }
    const double passes = false_passes(32, elo1, 100);
    fmt::print("screens of 32 useless changes that pass: {:.3f}\n", passes);
    return all_hold && passes <= SprtConfig().alpha;
}

}  // namespace
}  // namespace assay::runner

int main(int count, char** arguments) try {
    if (count > 1 && std::string_view(arguments[1]) == "errors") return assay::runner::print_errors() ? 0 : 1;
    assay::runner::print_costs();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
