#include "lab/tune/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/plot.hpp"

namespace assay::lab {
namespace {

using classical::Term;
using runner::html::HeatMap;

std::string declaration(const Term& term, const RealWeights& weights) {
    constexpr int weights_in_line = 8;
    std::string text =
        fmt::format("\nASSAY_TERM({}, {}, {}, {}, {}, \"{}\"", classical::family_names[index_of(term.family)],
                    classical::role_names[index_of(term.role)], term.name, term.rows, term.columns, term.meaning);
    for (int i = 0; i < term.size(); ++i) {
        text += fmt::format(",{}{{{:4},{:4}}}", i % term.columns % weights_in_line == 0 ? "\n    " : " ",
                            std::lround(weights[2 * term(i)]), std::lround(weights[2 * term(i) + 1]));
    }
    return text + ")\n";
}

/// Appends the term's rows for one half of its weights, the last row first, as on a board.
void add_heat_rows(HeatMap& map, const Term& term, const RealWeights& weights, int half) {
    float largest = 1;
    for (int i = 0; i < term.size(); ++i) largest = std::max(largest, std::abs(weights[2 * term(i) + half]));
    for (int row = term.rows - 1; row >= 0; --row) {
        map.row_labels.emplace_back(term.rows > 1 ? std::to_string(row) : half == 0 ? "mg" : "eg");
        for (int column = 0; column < term.columns; ++column) {
            const float weight = weights[2 * term(row, column) + half];
            map.cells.push_back({weight / largest, std::to_string(std::lround(weight))});
        }
    }
}

}  // namespace

std::string weights_file(const RealWeights& weights) {
    std::string text =
        "// Every weight of the classical evaluation, as {middlegame, endgame}. `assay-lab tune` rewrites this file.\n"
        "// ASSAY_TERM(family, role, name, rows, columns, meaning, weights...); weights left out are zero.\n";
    for (const Term& term : classical::terms) text += declaration(term, weights);
    return text;
}

std::string draw_weights(const RealWeights& weights) {
    std::vector<HeatMap> maps;
    for (const Term& term : classical::terms) {
        for (const int half : {0, 1}) {
            if (half == 0 || term.rows > 1) {
                HeatMap& map = maps.emplace_back();
                map.title = fmt::format("{}{}", term.name, term.rows == 1 ? "" : half == 0 ? ", mg" : ", eg");
                for (int column = 0; column < term.columns; ++column)
                    map.column_labels.push_back(std::to_string(column));
            }
            add_heat_rows(maps.back(), term, weights, half);
        }
    }
    return runner::html::svg_sheet(maps);
}

RealWeights without_family(RealWeights weights, classical::Family family) {
    for (const Term& term : classical::terms) {
        if (term.family == family) std::fill_n(weights.begin() + 2 * term.first, 2 * term.size(), 0.0F);
    }
    return weights;
}

std::string weight_name(int weight) {
    const Term& term = classical::term_of(weight);
    const int i = weight - term.first;
    if (term.size() == 1) return std::string(term.name);
    if (term.rows == 1) return fmt::format("{}[{}]", term.name, i);
    return fmt::format("{}[{}][{}]", term.name, i / term.columns, i % term.columns);
}

}  // namespace assay::lab
