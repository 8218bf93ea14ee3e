#include "kinds/tournament/pairing_order.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace assay::runner {

PairingOrder::PairingOrder(std::span<const EarlierField> earlier_fields, const std::vector<Matchup>& matchups,
                           int unit_size) {
    constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();
    std::vector<EarlierField> fields(earlier_fields.begin(), earlier_fields.end());
    fields.push_back({most_engines, endless});
    std::map<Matchup, std::int64_t> rounds_played;
    std::int64_t unit = 0;
    for (const EarlierField& field : fields) {
        while (unit < field.end / unit_size) {
            std::map<std::int64_t, std::vector<Matchup>> by_rounds;
            for (const Matchup matchup : matchups) {
                if (matchup.challenger < field.engines) by_rounds[rounds_played[matchup]].push_back(matchup);
            }
            const auto& [round, behind] = *by_rounds.begin();
            stretches_.push_back({unit, round, behind});
            const std::int64_t count = std::ssize(behind);
            const std::int64_t to_catch_up =
                by_rounds.size() == 1 ? endless : (std::next(by_rounds.begin())->first - round) * count;
            const std::int64_t length = std::min(to_catch_up, field.end / unit_size - unit);
            for (std::int64_t place = 0; place < count; ++place) {
                rounds_played[behind[place]] += length / count + (place < length % count ? 1 : 0);
            }
            unit += length;
        }
    }
}

Meeting PairingOrder::at(std::int64_t unit) const {
    const Stretch& stretch = *std::prev(std::ranges::upper_bound(stretches_, unit, {}, &Stretch::first_unit));
    const std::int64_t count = std::ssize(stretch.matchups);
    const std::int64_t turn = unit - stretch.first_unit;
    return {stretch.matchups[turn % count], stretch.first_round + turn / count};
}

}  // namespace assay::runner
