#include <algorithm>

#include "board/movegen.hpp"
#include "fuzzer.hpp"
#include "notation/pgn.hpp"

namespace assay {
namespace {

using testing::require;

void check_game(const TextRecord& record) {
    PgnGame game;
    parse_game(record, game);
    Position position = game.start;
    for (const PgnMove& played : game.moves) {
        require(is_legal(position, played.move), "every move that is read is legal");
        position.play(played.move);
    }

    const std::string written = to_pgn(game);
    PgnReader reader(bytes_of(written));
    PgnGame again;
    require(reader.next(again) && !again.error, "a written game can be read");
    require(again.start == game.start && again.result == game.result &&
                std::ranges::equal(again.moves, game.moves, {}, &PgnMove::move, &PgnMove::move),
            "a game survives writing and reading");
    require(!reader.next(again), "a written game is one game");
}

/// A pool's index relies on this.
void check_restart(std::string_view text, const TextRecord& record) {
    const ByteSource rest = bytes_of(text.substr(record.place.offset));
    const auto trickle = [&rest](char* buffer, std::size_t size) {
        return rest(buffer, std::min<std::size_t>(size, 7));
    };
    RecordReader restarted(trickle, RecordFormat::pgn, record.place);
    TextRecord again;
    require(restarted.next(again) && again.text == record.text && again.place.line == record.place.line,
            "a game is found again from its place, however the text arrives");
}

}  // namespace
}  // namespace assay

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace assay;
    const std::string_view text = testing::as_text(data, size);
    RecordReader records(bytes_of(text), RecordFormat::pgn);
    try {
        for (TextRecord record; records.next(record);) {
            check_game(record);
            check_restart(text, record);
        }
    } catch (const TextLimitError&) {
        return 0;
    }
    return 0;
}
