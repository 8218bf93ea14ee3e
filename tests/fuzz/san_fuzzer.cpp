#include "fuzzer.hpp"
#include "notation/san.hpp"
#include "support/random_games.hpp"

// The first byte chooses a start, and the rest is moves with spaces between them.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace assay;
    if (size == 0) return 0;
    Position position = parse_fen(testing::varied_starts[data[0] % testing::varied_starts.size()]);
    for (std::string_view text = testing::as_text(data, size); !text.empty();) {
        text.remove_prefix(1);
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(word.size());
        const SanReading reading = parse_san(position, word);
        if (!reading) continue;
        testing::require(legal_moves(position).contains(reading.move), "a move that is read is legal");
        testing::require(parse_san(position, to_san(position, reading.move)).move == reading.move,
                         "a move survives writing and reading");
        position.play(reading.move);
    }
    return 0;
}
