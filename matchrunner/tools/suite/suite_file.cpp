#include "tools/suite/suite_file.hpp"

#include <fmt/format.h>

#include "notation/text.hpp"
#include "support/text_file.hpp"

namespace assay::runner {
namespace {

Problem read_problem(std::string_view line, bool chess960) {
    Epd epd = parse_epd(to_utf8(line));
    if (!chess960) epd.position = epd.position.without_chess960_castling();
    return problem_from(epd);
}

}  // namespace

std::string SuiteEntry::place() const {
    return fmt::format("{}:{}", std::filesystem::path(file).filename().string(), line);
}

void read_suite(const std::string& file, bool chess960, std::vector<SuiteEntry>& entries, Console& console) {
    constexpr int most_named = 5;
    const std::size_t before = entries.size();
    int skipped = 0;
    RecordReader reader(open_text(file), RecordFormat::lines);
    try {
        for (TextRecord record; reader.next(record);) {
            try {
                entries.push_back({file, record.place.line, read_problem(record.text, chess960), {}});
            } catch (const std::invalid_argument& error) {
                if (++skipped > most_named) continue;
                console.warn(fmt::format("{}:{}: skipped a position: {}", file, record.place.line, error.what()));
            }
        }
    } catch (const TextLimitError& error) {
        throw std::runtime_error(fmt::format("{}: {}", file, error.what()));
    }
    if (skipped > most_named) console.warn(fmt::format("{}: skipped {} in all", file, counted(skipped, "position")));
    if (entries.size() == before) throw std::runtime_error(file + " holds no position with a usable bm, am or dm");
}

}  // namespace assay::runner
