#include <utility>

#include "fuzzer.hpp"
#include "journal/journal.hpp"
#include "report/html/page.hpp"
#include "report/pgn_text.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

/// As `report` does: whatever the reader lets through must be safe to fold and to show.
void report_on(JournalReader& journal) {
    const RunConfig& config = journal.config();
    const auto standings = make_standings(config);
    std::vector<GameRecord> unit;
    while (const std::optional<GameRecord> record = journal.next()) {
        const GameRecord again = decode_record(encode_record(*record, config.rules.chess960), config);
        testing::require(again.start == record->start && again.ending == record->ending &&
                             again.moves.size() == record->moves.size(),
                         "a game survives writing and reading");
        (void)pgn_text(*record, config);
        unit.push_back(*record);
        if (std::ssize(unit) == config.unit_size()) standings->add(std::exchange(unit, {}));
    }
    (void)html_report(*standings, RunState::finished);
}

}  // namespace
}  // namespace assay::runner

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace assay;
    static const testing::ScratchFolder folder;
    folder.write("journal.jsonl", testing::as_text(data, size));
    try {
        runner::JournalReader journal(folder.path());
        runner::report_on(journal);
    } catch (const std::runtime_error&) {
        return 0;
    }
    return 0;
}
