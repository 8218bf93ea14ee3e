#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Choices as text, each in as many bits as its odds deserve (rANS). The text is in 92 characters that a JSON string
/// holds as they are. All arithmetic is on integers, so every platform reads what any other wrote.
///
/// Both classes have the same `code`, which returns the choice, so that one function can state a format for both ways.
namespace assay::runner {

/// The odds of each alternative. There may be up to 1,024, and the sum must be above 0.
using Weights = std::span<const std::uint32_t>;

class EntropyEncoder {
public:
    /// Decoding fails unless it is given the same `context`.
    explicit EntropyEncoder(std::string_view context);

    std::size_t code(Weights weights, std::size_t choice);
    [[nodiscard]] std::string text() const;

private:
    struct Slots {
        std::uint32_t first;
        std::uint32_t count;
    };

    std::vector<Slots> choices_;
    std::uint64_t checksum_;
};

/// Throws std::runtime_error, by `finish` at the latest, if the text or the context is not the encoder's.
class EntropyDecoder {
public:
    EntropyDecoder(std::string_view context, std::string_view text);

    std::size_t code(Weights weights, std::size_t /*unknown*/);
    void finish() const;

private:
    [[nodiscard]] std::uint32_t next_digit();

    std::string_view text_;
    std::uint32_t state_ = 0;
    std::uint64_t checksum_;
};

}  // namespace assay::runner
