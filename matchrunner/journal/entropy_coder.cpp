#include "journal/entropy_coder.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <stdexcept>

#include "board/random.hpp"

namespace assay::runner {
namespace {

constexpr std::uint32_t radix = 92;
/// The alternatives share these by their weights.
constexpr std::uint32_t all_slots = 1 << 16;
/// Between choices, the state is at least this and below `radix` times this: four digits.
constexpr std::uint32_t least_state = 8 * all_slots;
constexpr int state_digits = 4;

/// '#' to '~', with '!' for the backslash.
char character_of(std::uint32_t digit) {
    const auto character = static_cast<char>('#' + digit);
    return character == '\\' ? '!' : character;
}

std::uint64_t checksum_with(std::uint64_t checksum, std::uint64_t value) {
    return Random(checksum ^ value).next();
}

std::uint64_t checksum_of(std::string_view context) {
    std::uint64_t checksum = 0;
    for (const unsigned char byte : context) checksum = checksum_with(checksum, byte);
    return checksum;
}

/// The encoder starts in this state and the decoder ends in it, so the checksum takes no room of its own.
std::uint32_t checking_state(std::uint64_t checksum) {
    return least_state + static_cast<std::uint32_t>(checksum % (std::uint64_t{radix - 1} * least_state));
}

/// Each alternative has one slot, and a share of the rest.
class SlotShares {
public:
    explicit SlotShares(Weights weights)
        : slots_a_weight_(((all_slots - std::uint64_t{weights.size()}) << 32) /
                          std::accumulate(weights.begin(), weights.end(), std::uint64_t{0})) {}

    [[nodiscard]] std::uint32_t first(std::size_t choice, std::uint64_t weight_before) const {
        return static_cast<std::uint32_t>(choice + (weight_before * slots_a_weight_ >> 32));
    }

private:
    std::uint64_t slots_a_weight_;  ///< In units of 2^-32.
};

}  // namespace

EntropyEncoder::EntropyEncoder(std::string_view context) : checksum_(checksum_of(context)) {}

std::size_t EntropyEncoder::code(Weights weights, std::size_t choice) {
    const SlotShares shares(weights);
    const Weights earlier = weights.first(choice);
    const std::uint64_t before = std::accumulate(earlier.begin(), earlier.end(), std::uint64_t{0});
    const std::uint32_t first = shares.first(choice, before);
    choices_.push_back({first, shares.first(choice + 1, before + weights[choice]) - first});
    checksum_ = checksum_with(checksum_, choice);
    return choice;
}

std::string EntropyEncoder::text() const {
    std::string text;
    std::uint32_t state = checking_state(checksum_);
    // The decoder undoes these steps, so the last choice goes in first.
    for (const Slots slots : std::views::reverse(choices_)) {
        for (; state >= least_state / all_slots * radix * slots.count; state /= radix) {
            text += character_of(state % radix);
        }
        state = state / slots.count * all_slots + slots.first + state % slots.count;
    }
    for (int digit = 0; digit < state_digits; ++digit, state /= radix) text += character_of(state % radix);
    std::ranges::reverse(text);
    return text;
}

EntropyDecoder::EntropyDecoder(std::string_view context, std::string_view text)
    : text_(text), checksum_(checksum_of(context)) {
    for (int digit = 0; digit < state_digits; ++digit) state_ = state_ * radix + next_digit();
}

std::uint32_t EntropyDecoder::next_digit() {
    if (text_.empty()) throw std::runtime_error("the packed game ends too soon");
    const auto digit = static_cast<std::uint32_t>((text_.front() == '!' ? '\\' : text_.front()) - '#');
    if (digit >= radix || text_.front() == '\\') throw std::runtime_error("the packed game has a stray character");
    text_.remove_prefix(1);
    return digit;
}

std::size_t EntropyDecoder::code(Weights weights, std::size_t /*unknown*/) {
    const SlotShares shares(weights);
    const std::uint32_t slot = state_ % all_slots;
    std::uint64_t weight = 0;
    std::uint32_t first = 0;
    for (std::size_t choice = 0; choice < weights.size(); ++choice) {
        weight += weights[choice];
        const std::uint32_t end = shares.first(choice + 1, weight);
        if (slot < end) {
            state_ = (end - first) * (state_ / all_slots) + slot - first;
            while (state_ < least_state) state_ = state_ * radix + next_digit();
            checksum_ = checksum_with(checksum_, choice);
            return choice;
        }
        first = end;
    }
    throw std::runtime_error("the packed game makes no sense");
}

void EntropyDecoder::finish() const {
    if (!text_.empty() || state_ != checking_state(checksum_)) {
        throw std::runtime_error("the packed game fails its checksum");
    }
}

}  // namespace assay::runner
