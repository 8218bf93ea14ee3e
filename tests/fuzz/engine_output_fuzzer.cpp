#include <cmath>
#include <cstring>
#include <utility>

#include "board/movegen.hpp"
#include "fuzzer.hpp"
#include "notation/fen.hpp"
#include "platform/line_buffer.hpp"
#include "players/move_text.hpp"
#include "players/search_tracker.hpp"

namespace {

using namespace assay;
using namespace assay::runner;

void check_record(const Position& position, const MoveRecord& record) {
    testing::require(std::isfinite(record.node_growth.value_or(1)), "the growth is finite");
    testing::require(record.search_time.value_or(Duration()) >= Duration(), "no time is negative");
    if (record.score) testing::require(-(-*record.score) == *record.score, "a score can be negated");
    for (const char letter : pv_for_record(position, record.pv)) {
        testing::require(letter >= ' ' && letter <= '~', "a recorded PV is printable");
    }
}

void take(const EngineLine& line, const Position& position, SearchTracker& tracker, EngineProfile& profile) {
    if (const auto* info = std::get_if<said::Info>(&line)) tracker.add(*info);
    if (const auto* option = std::get_if<DeclaredOption>(&line)) profile.declare(*option);
    if (const auto* rate = std::get_if<said::CutoffRate>(&line)) {
        testing::require(rate->percent >= 0 && rate->percent <= 100, "a rate is a percentage");
    }
    if (const auto* features = std::get_if<said::Features>(&line)) {
        for (const said::Feature& feature : *features) {
            if (const auto option = parse_xboard_option(feature.value)) profile.declare(*option);
        }
    }
    if (const auto* best = std::get_if<said::BestMove>(&line)) {
        const auto reading = read_engine_move(position, best->text);
        const auto* move = std::get_if<Move>(&reading);
        testing::require(move == nullptr || legal_moves(position).contains(*move), "an accepted move is legal");
        check_record(position, std::exchange(tracker, {}).finish());
    }
}

}  // namespace

// The bytes are an engine's output, cut into lines by a small buffer and read under both protocols.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr std::size_t capacity = 256;
    static const Position position = parse_fen("r3k2r/1P3ppp/8/3pP3/8/2N3N1/P4PPP/R3K2R w KQkq d6");
    LineBuffer buffer(capacity);
    SearchTracker tracker;
    EngineProfile profile;
    for (std::string_view bytes = testing::as_text(data, size); !bytes.empty();) {
        const std::size_t count = std::min(buffer.space().size(), bytes.size());
        testing::require(count > 0, "there is always room");
        std::memcpy(buffer.space().data(), bytes.data(), count);
        buffer.commit(count);
        bytes.remove_prefix(count);
        if (bytes.empty()) buffer.finish();
        while (const auto line = buffer.take()) {
            testing::require(line->size() <= capacity && line->find('\n') == std::string_view::npos, "a line is one");
            take(parse_uci_line(*line), position, tracker, profile);
            take(parse_xboard_line(*line), position, tracker, profile);
        }
    }
    check_record(position, std::move(tracker).finish());
    for (const DeclaredOption& option : profile.options) {
        testing::require(profile.find(option.name) != nullptr, "a declared option is found");
    }
    return 0;
}
