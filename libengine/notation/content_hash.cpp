#include "notation/content_hash.hpp"

#include <bit>
#include <cstring>

#include "board/random.hpp"

namespace assay {

void ContentHash::add(std::string_view bytes) {
    length_ += bytes.size();
    if (!partial_stripe_.empty()) {
        const std::string_view filling = bytes.substr(0, stripe_bytes - partial_stripe_.size());
        partial_stripe_ += filling;
        bytes.remove_prefix(filling.size());
        if (partial_stripe_.size() < stripe_bytes) return;
        mix_stripes(partial_stripe_);
    }
    const std::size_t whole = bytes.size() - bytes.size() % stripe_bytes;
    mix_stripes(bytes.substr(0, whole));
    partial_stripe_ = bytes.substr(whole);
}

void ContentHash::mix_stripes(std::string_view stripes) {
    auto lanes = lanes_;  // a copy that the bytes cannot alias stays in registers
    for (const char* at = stripes.data(); at < stripes.data() + stripes.size();) {
        for (std::uint64_t& lane : lanes) {
            std::uint64_t word = 0;
            std::memcpy(&word, at, sizeof word);
            at += sizeof word;
            if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
            // Each step is reversible, so a change to one word always changes its lane.
            lane = std::rotl((lane ^ word) * 0x9e3779b97f4a7c15, 29);
        }
    }
    lanes_ = lanes;
}

std::string ContentHash::text() const {
    ContentHash padded = *this;
    padded.add(std::string(stripe_bytes - partial_stripe_.size(), '\0'));
    std::uint64_t hash = length_;
    for (const std::uint64_t lane : padded.lanes_) hash = Random(hash ^ lane).next();
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(hash >> shift) & 15];
    return digits;
}

}  // namespace assay
