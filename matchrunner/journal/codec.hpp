#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "model/game_record.hpp"
#include "model/run_config.hpp"

/// The model as JSON, each value on one line: for the journal, and for messages between MPI ranks.
/// Decoding throws a std::exception for anything that encoding could not have written.
namespace assay::runner {

using Json = nlohmann::json;

/// The newest. A run is written in the oldest version that can hold it.
inline constexpr int journal_version = 3;

/// Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_text(const Json& value, int indent = -1);

/// A journal's first line.
struct JournalHeader {
    RunConfig config;
    RunProgress progress{};
    /// A JSON object of the members that only the kind of run can read.
    std::string settings = "{}";
    std::vector<NextRun> then{};
};

[[nodiscard]] std::string encode_header(const JournalHeader& header);
[[nodiscard]] JournalHeader decode_header(std::string_view line);

[[nodiscard]] std::string encode_job(const GameJob& job);
[[nodiscard]] GameJob decode_job(std::string_view line);

/// A game that has `search_sums` is packed.
[[nodiscard]] std::string encode_record(const GameRecord& record, bool chess960);
/// Every move of the result is legal, and its engines are among the run's.
[[nodiscard]] GameRecord decode_record(std::string_view line, const RunConfig& config);
/// A record's number, without the cost of decoding the rest.
[[nodiscard]] std::optional<std::int64_t> peek_number(std::string_view line);
[[nodiscard]] std::optional<std::int64_t> peek_start_time(std::string_view line);

}  // namespace assay::runner
