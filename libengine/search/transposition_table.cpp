#include "search/transposition_table.hpp"

#include <cstring>
#include <limits>
#include <stdexcept>
#include <string>

namespace assay {

void TranspositionTable::resize(std::size_t megabytes, const ParallelFor& parallel_for) {
    const bool is_addressable = megabytes > 0 && megabytes <= std::numeric_limits<std::size_t>::max() >> 21;
    LargeMemory memory = is_addressable ? allocate_large(megabytes << 20) : nullptr;
    if (!memory) throw std::runtime_error("cannot allocate a hash table of " + std::to_string(megabytes) + " MB");
    memory_ = std::move(memory);
    cluster_count_ = (megabytes << 20) / sizeof(Cluster);
    clear(parallel_for);
}

void TranspositionTable::clear(const ParallelFor& parallel_for) {
    parallel_for([this](std::size_t part, std::size_t parts) {
        const std::size_t first = cluster_count_ * part / parts;
        const std::size_t end = cluster_count_ * (part + 1) / parts;
        std::memset(static_cast<Cluster*>(memory_.get()) + first, 0, (end - first) * sizeof(Cluster));
    });
    generation_ = 0;
}

int TranspositionTable::used_per_mille() const {
    int used = 0;
    for (int index = 0; index < 1000 / slots; ++index) {
        for (std::uint64_t& word : static_cast<Cluster*>(memory_.get())[index].data) {
            const std::uint64_t data = load(word);
            used += data && age_of(std::bit_cast<Packed>(data)) == 0;
        }
    }
    return used;
}

void TranspositionTable::store(Key key, int ply, TTEntry entry) {
    constexpr int plies_lost_a_search = 4;
    constexpr int plies_worth_keeping = 4;
    Cluster& cluster = cluster_of(key);
    int target = 0;
    int least_worth = std::numeric_limits<int>::max();
    for (int slot = 0; slot < slots; ++slot) {
        const std::uint64_t data = load(cluster.data[slot]);
        const auto old = std::bit_cast<Packed>(data);
        if (!data || load(cluster.checks[slot]) == check_of(key, data)) {
            const bool is_much_deeper = old.depth >= entry.depth + plies_worth_keeping + 2 * entry.was_pv;
            if (is_much_deeper && age_of(old) == 0 && entry.bound != Bound::exact) return;
            if (!entry.move) entry.move = Move::from_bits(old.move);
            target = slot;
            break;
        }
        const int worth = old.depth - plies_lost_a_search * age_of(old);
        target = worth < least_worth ? slot : target;
        least_worth = std::min(worth, least_worth);
    }
    const auto data = std::bit_cast<std::uint64_t>(
        Packed{entry.move.bits(), static_cast<std::int16_t>(further_by(entry.score, -ply)),
               static_cast<std::int16_t>(entry.evaluation), static_cast<std::uint8_t>(entry.depth),
               static_cast<std::uint8_t>(index_of(entry.bound) | entry.was_pv << 2 | generation_ << 3)});
    std::atomic_ref(cluster.data[target]).store(data, std::memory_order_relaxed);
    std::atomic_ref(cluster.checks[target]).store(check_of(key, data), std::memory_order_relaxed);
}

}  // namespace assay
