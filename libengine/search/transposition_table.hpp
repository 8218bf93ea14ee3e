#pragma once

#include <atomic>
#include <bit>
#include <functional>

#include "search/large_memory.hpp"
#include "search/report.hpp"

namespace assay {

/// What an earlier search of a position found. The default is a miss.
struct TTEntry {
    /// Keys can collide, so it may be illegal.
    Move move = Move::none();
    Score score = no_score;
    /// Before any correction.
    Score evaluation = no_score;
    int depth = 0;
    Bound bound = Bound::none;
    bool was_pv = false;

    [[nodiscard]] bool is_at_least() const { return bound == Bound::lower || bound == Bound::exact; }
    [[nodiscard]] bool is_at_most() const { return bound == Bound::upper || bound == Bound::exact; }
    /// Whether the score shows on which side of `value` the truth lies.
    [[nodiscard]] bool settles(Score value) const { return score >= value ? is_at_least() : is_at_most(); }
};

using TableEntry [[deprecated("use TTEntry")]] = TTEntry;

using PartOfWork = std::function<void(std::size_t part, std::size_t parts)>;
/// Runs the work once for each of its threads, and returns when all are done.
using ParallelFor = std::function<void(const PartOfWork&)>;

/// Shared by all threads without locks: a slot's check word covers its data, so a torn write reads as a miss.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t megabytes) { resize(megabytes); }

    /// Throws std::runtime_error, and changes nothing, if the memory cannot be had.
    void resize(std::size_t megabytes, const ParallelFor& parallel_for = on_this_thread);
    /// One thread takes seconds over many gigabytes.
    void clear(const ParallelFor& parallel_for = on_this_thread);
    /// Makes older entries the first to be replaced.
    void start_search() { generation_ = (generation_ + 1) % generations; }
    [[nodiscard]] int used_per_mille() const;

    /// GCC takes a function that only prefetches for one without effect, and drops the call unless it is inlined first.
    [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(&cluster_of(key)); }

    /// Mates are stored as seen from their position, and `ply` turns them into distances from the root.
    [[nodiscard]] TTEntry probe(Key key, int ply) const {
        Cluster& cluster = cluster_of(key);
        for (int slot = 0; slot < slots; ++slot) {
            const std::uint64_t data = load(cluster.data[slot]);
            if (load(cluster.checks[slot]) == check_of(key, data) && data) return unpack(data, ply);
        }
        return {};
    }

    void store(Key key, int ply, TTEntry entry);

private:
    static constexpr int slots = 5;
    static constexpr int generations = 32;

    struct alignas(64) Cluster {
        std::array<std::uint64_t, slots> data;
        std::array<std::uint32_t, slots> checks;
    };

    struct Packed {
        std::uint16_t move;
        std::int16_t score;
        std::int16_t evaluation;
        std::uint8_t depth;
        /// From the lowest bit: bound (2), was_pv (1), generation (5).
        std::uint8_t flags;
    };

    static void on_this_thread(const PartOfWork& work) { work(0, 1); }

    template <typename Word>
    static Word load(Word& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }

    static std::uint32_t check_of(Key key, std::uint64_t data) {
        return static_cast<std::uint32_t>(key ^ data ^ (data >> 32));
    }

    static Score further_by(Score score, int plies) {
        if (score == no_score || !is_decisive(score)) return score;
        return score > 0 ? score - plies : score + plies;
    }

    static TTEntry unpack(std::uint64_t data, int ply) {
        const auto packed = std::bit_cast<Packed>(data);
        return {Move::from_bits(packed.move),         further_by(packed.score, ply), packed.evaluation, packed.depth,
                static_cast<Bound>(packed.flags & 3), (packed.flags & 4) != 0};
    }

    [[nodiscard]] Cluster& cluster_of(Key key) const {
        const auto index = static_cast<std::size_t>((static_cast<__uint128_t>(key) * cluster_count_) >> 64);
        return static_cast<Cluster*>(memory_.get())[index];
    }

    /// In searches.
    [[nodiscard]] int age_of(Packed packed) const { return (generation_ - (packed.flags >> 3)) & (generations - 1); }

    LargeMemory memory_;
    std::size_t cluster_count_ = 0;
    int generation_ = 0;
};

}  // namespace assay
