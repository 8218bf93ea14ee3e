#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "eval/classical/weight.hpp"

/// Everything here is derived from weights.inc, the one place where a term is declared.
namespace assay::classical {

enum class Family { material, pawns, pieces, threats, king, endgames };
inline constexpr std::array<std::string_view, 6> family_names{"material", "pawns", "pieces",
                                                              "threats",  "king",  "endgames"};

/// Which sum a term belongs to; formula.hpp says how the sums make a score.
enum class Role { score, danger, scale };
inline constexpr std::array<std::string_view, 3> role_names{"score", "danger", "scale"};

/// A table of weights, and where it lies in `weights`.
struct Term {
    Family family;
    Role role;
    std::string_view name;
    int rows;
    int columns;
    std::string_view meaning;
    int first;

    [[nodiscard]] constexpr int size() const { return rows * columns; }
    [[nodiscard]] constexpr int operator()(int index = 0) const { return first + index; }
    [[nodiscard]] constexpr int operator()(int row, int column) const { return first + row * columns + column; }
};

namespace layout {
enum Offset : std::uint16_t {
#define ASSAY_TERM(family, role, name, rows, columns, ...) name, name##_last = (name) + (rows) * (columns) - 1,
#include "eval/classical/weights.inc"
#undef ASSAY_TERM
    end
};
}  // namespace layout

namespace term {
#define ASSAY_TERM(family, role, name, rows, columns, meaning, ...) \
    inline constexpr Term name{Family::family, Role::role, #name, rows, columns, meaning, layout::name};
#include "eval/classical/weights.inc"
#undef ASSAY_TERM
}  // namespace term

inline constexpr std::array terms{
#define ASSAY_TERM(family, role, name, ...) term::name,
#include "eval/classical/weights.inc"
#undef ASSAY_TERM
};

inline constexpr int weight_count = layout::end;

inline constexpr std::array<Weight, weight_count> weights = [] {
    std::array<Weight, weight_count> all{};
#define ASSAY_TERM(family, role, name, rows, columns, meaning, ...) \
    std::ranges::copy(std::array<Weight, (rows) * (columns)>{{__VA_ARGS__}}, all.begin() + layout::name);
#include "eval/classical/weights.inc"
#undef ASSAY_TERM
    return all;
}();

/// The term that holds a weight.
[[nodiscard]] constexpr const Term& term_of(int index) {
    return *(std::ranges::upper_bound(terms, index, {}, &Term::first) - 1);
}

}  // namespace assay::classical
