#include "report/epd_file.hpp"

#include <utility>

#include "journal/positions.hpp"
#include "notation/epd.hpp"

namespace assay::runner {
namespace {

std::string last_position_line(const GameRecord& record) {
    const Position position = last_position(record);
    return to_epd({position,
                   {{"hmvc", {std::to_string(position.halfmove_clock())}},
                    {"fmvn", {std::to_string(position.fullmove_number())}}}}) +
           '\n';
}

}  // namespace

EpdFile::EpdFile(const OutputConfig& output) : file_(output.epd) {
    if (!std::filesystem::is_regular_file(output.epd)) return;
    std::string line;
    const auto take = [&](std::string_view block) {
        for (const char letter : block) {
            line += letter;
            if (letter == '\n') written_.insert(std::hash<std::string>()(std::exchange(line, {})));
        }
    };
    // The byte before the run's part shows whether the file's last line was ended.
    read_blocks(output.epd, take, std::max<std::uint64_t>(output.epd_start, 1) - 1);
    if (!line.empty()) file_.append("\n");
}

void EpdFile::recall(const GameRecord& record) {
    const auto found = written_.find(std::hash<std::string>()(last_position_line(record)));
    found == written_.end() ? add(record) : static_cast<void>(written_.erase(found));
}

void EpdFile::add(const GameRecord& record) {
    file_.append(last_position_line(record));
}

}  // namespace assay::runner
