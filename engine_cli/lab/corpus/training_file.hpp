#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

#include "lab/corpus/record.hpp"

namespace assay::lab {

/// The start of a training file. The training records follow, and then the held-out ones.
struct TrainingHeader {
    std::uint64_t training = 0;
    std::uint64_t held_out = 0;

    [[nodiscard]] std::uint64_t total() const { return training + held_out; }
    [[nodiscard]] std::string encode() const;
};

/// Reads any stretch of a training file. Errors name the file.
class TrainingFile {
public:
    explicit TrainingFile(const std::filesystem::path& path);

    [[nodiscard]] static bool is_one(const std::filesystem::path& path);

    [[nodiscard]] const TrainingHeader& header() const { return header_; }
    /// Up to `count` records, stopping at `end`.
    [[nodiscard]] std::vector<Record> read(std::uint64_t first, std::uint64_t count, std::uint64_t end);
    /// Calls `visit(record, position, is_held_out)` for each record in turn.
    void for_each(const std::function<void(const Record&, const Position&, bool)>& visit);

private:
    [[noreturn]] void fail(const std::string& cause) const;

    std::filesystem::path path_;
    std::ifstream file_;
    TrainingHeader header_;
};

}  // namespace assay::lab
