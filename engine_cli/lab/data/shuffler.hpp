#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "board/random.hpp"
#include "lab/corpus/record.hpp"
#include "platform/open_file.hpp"

namespace assay::lab {

/// Shuffles any number of records in bounded memory, and drops repeated positions. One external sort by a seeded hash
/// of the position does both: the order of hashes is random, and repeats end up side by side.
class Shuffler {
public:
    /// What does not fit into `memory` bytes goes to a file in `folder`. That has no name, so it is never left behind.
    Shuffler(const std::filesystem::path& folder, std::size_t memory, std::uint64_t seed);

    void add(Key position_key, const Record& record, bool held_out);
    [[nodiscard]] std::uint64_t size() const { return added_; }

    /// Gives one record of each position, if that one belongs to the part asked for. No position is in both parts.
    void for_each(bool held_out, const std::function<void(const Record&)>& visit);

private:
    struct Item {
        std::uint64_t hash;
        std::uint32_t lot;  ///< The lowest of a position's records is kept. Its last bit says whether it is held out.
        Record record;

        [[nodiscard]] auto rank() const { return std::pair(hash, lot); }
    };

    class Run;

    void spill();

    runner::OpenFile file_;
    std::size_t capacity_;
    Random lots_;
    std::uint64_t salt_;
    std::vector<Item> items_;
    /// The file holds sorted runs of items, which end at these counts.
    std::vector<std::uint64_t> run_ends_;
    std::uint64_t added_ = 0;
};

}  // namespace assay::lab
