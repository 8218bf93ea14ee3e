#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace assay {

/// Tells a changed file from the one before, as fast as memory is read. It is no defence against forgery.
/// The hash is the same on every platform, however the bytes are divided among the calls.
class ContentHash {
public:
    void add(std::string_view bytes);
    /// 16 hexadecimal digits.
    [[nodiscard]] std::string text() const;

private:
    static constexpr std::size_t stripe_bytes = 64;

    void mix_stripes(std::string_view stripes);

    std::array<std::uint64_t, stripe_bytes / 8> lanes_{1, 2, 3, 4, 5, 6, 7, 8};
    std::string partial_stripe_;
    std::uint64_t length_ = 0;
};

}  // namespace assay
