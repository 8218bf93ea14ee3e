#include "api/wdl.hpp"

#include <algorithm>
#include <cmath>

#include "board/see.hpp"

namespace assay {
namespace {

double material_of(const Position& position) {
    int material = 0;
    for (const PieceType type : all_piece_types) material += exchange_value(type) * count(position.pieces(type));
    return material;
}

}  // namespace

double WdlModel::win_chance(double score, double material) const {
    const double midpoint = std::lerp(bare_midpoint, full_midpoint, material);
    return 1 / (1 + std::exp((midpoint - score) / std::lerp(bare_spread, full_spread, material)));
}

WdlChances WdlModel::chances(Score score, const Position& position) const {
    constexpr int certain = 1000;
    const auto thousandths = [&](Score lead) {
        if (is_decisive(lead)) return is_win(lead) ? certain : 0;
        return static_cast<int>(std::lround(certain * win_chance(lead, material_share(position))));
    };
    const int win = thousandths(score);
    const int loss = thousandths(-score);
    return {win, certain - win - loss, loss};
}

double material_share(const Position& position) {
    return std::min(material_of(position) / material_of(Position()), 1.0);
}

}  // namespace assay
