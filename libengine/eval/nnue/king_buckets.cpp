#include "eval/nnue/king_buckets.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace assay::nnue {

KingBuckets::KingBuckets(const Map& map) : map_(map), count_(std::ranges::max(map) + 1) {
    if (count_ > max_king_buckets) {
        throw std::runtime_error("it has more than " + std::to_string(max_king_buckets) + " king buckets");
    }
    for (int bucket = 0; bucket < count_; ++bucket) {
        if (std::ranges::count(map, bucket) == 0) {
            throw std::runtime_error("king bucket " + std::to_string(bucket) + " has no square");
        }
    }
}

KingBuckets KingBuckets::standard(int count) {
    // A hexadecimal digit a square, a group a rank. Kings spend most of a game at home, so the buckets are small there.
    constexpr std::array<std::string_view, 5> layouts{
        "0000 0000 0000 0000 0000 0000 0000 0000", "0000 0000 1111 1111 1111 1111 1111 1111",
        "0011 2222 3333 3333 3333 3333 3333 3333", "0123 4455 6666 6666 7777 7777 7777 7777",
        "0123 4567 8899 aabb ccdd ccdd eeff eeff"};
    for (std::size_t doublings = 0; doublings < layouts.size(); ++doublings) {
        if (count != 1 << doublings) continue;
        Map map;
        for (std::size_t place = 0; place < map.size(); ++place) {
            const char digit = layouts[doublings][place + place / 4];
            map[place] = static_cast<std::uint8_t>(digit <= '9' ? digit - '0' : digit - 'a' + 10);
        }
        return KingBuckets(map);
    }
    throw std::runtime_error("the number of king buckets is " + std::to_string(count) + ", not 1, 2, 4, 8 or 16");
}

bool KingBuckets::refines(const KingBuckets& coarser) const {
    return std::ranges::equal(map_, coarser.map_,
                              [&](int bucket, int theirs) { return within(coarser, bucket) == theirs; });
}

int KingBuckets::within(const KingBuckets& coarser, int bucket) const {
    return coarser.map_[std::ranges::find(map_, bucket) - map_.begin()];
}

}  // namespace assay::nnue
