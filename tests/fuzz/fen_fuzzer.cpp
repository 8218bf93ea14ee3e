#include "board/movegen.hpp"
#include "fuzzer.hpp"
#include "notation/fen.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace assay;
    Position position;
    try {
        position = parse_fen(testing::as_text(data, size));
    } catch (const InvalidPosition&) {
        return 0;
    }
    for (const FenStyle style : {FenStyle::xfen, FenStyle::shredder}) {
        testing::require(parse_fen(to_fen(position, style)) == position, "a FEN survives writing and reading");
    }
    for (const Move move : legal_moves(position)) {
        const Position next = position.after(move);
        testing::require(Position(next.setup()).key() == next.key(), "a legal move leads to a valid position");
    }
    return 0;
}
