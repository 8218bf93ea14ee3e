#include <utility>

#include "fuzzer.hpp"
#include "report/html/page.hpp"
#include "report/pgn/text.hpp"
#include "run/fold.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

/// As `report` does: whatever the reader lets through must be safe to fold and to show.
void report_on(const std::filesystem::path& folder) {
    JournalReader journal(folder);
    const RunConfig& config = journal.config();
    Standings standings(stored_setup(folder));
    std::vector<GameRecord> unit;
    while (const std::optional<GameRecord> record = journal.next()) {
        const GameRecord again = decode_record(encode_record(*record, config.rules.chess960), config);
        testing::require(again.start == record->start && again.ending == record->ending &&
                             again.moves.size() == record->moves.size(),
                         "a game survives writing and reading");
        (void)pgn_text(*record, config);
        unit.push_back(*record);
        if (std::ssize(unit) == config.unit_size()) standings.add(std::exchange(unit, {}));
    }
    const Summary summary = standings.summary(RunState::finished);
    (void)html_report(summary, standings.findings(summary));
}

}  // namespace
}  // namespace assay::runner

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace assay;
    static const testing::ScratchFolder folder;
    folder.write("journal.jsonl", testing::as_text(data, size));
    try {
        runner::report_on(folder.path());
    } catch (const std::runtime_error&) {
        return 0;
    }
    return 0;
}
