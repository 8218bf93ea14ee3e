#pragma once

#include <cstdint>

namespace assay::classical {

/// A middlegame and an endgame value in one integer, so that one addition serves both.
class Weight {
public:
    constexpr Weight() = default;
    constexpr Weight(int middlegame, int endgame) : packed_(endgame * 0x10000 + middlegame) {}

    [[nodiscard]] constexpr int middlegame() const { return static_cast<std::int16_t>(packed_); }
    [[nodiscard]] constexpr int endgame() const { return (packed_ + 0x8000) >> 16; }

    constexpr void operator+=(Weight other) { packed_ += other.packed_; }
    friend constexpr Weight operator+(Weight a, Weight b) { return Weight(a.packed_ + b.packed_); }
    friend constexpr Weight operator-(Weight a, Weight b) { return Weight(a.packed_ - b.packed_); }
    friend constexpr Weight operator*(Weight a, int count) { return Weight(a.packed_ * count); }

private:
    explicit constexpr Weight(std::int32_t packed) : packed_(packed) {}

    std::int32_t packed_ = 0;
};

}  // namespace assay::classical
