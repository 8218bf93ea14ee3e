#include "lab/data/shuffler.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <stdexcept>

namespace assay::lab {

/// Reads one sorted run, a block at a time.
class Shuffler::Run {
public:
    Run(const runner::OpenFile& file, std::uint64_t first, std::uint64_t end) : file_(file), next_(first), end_(end) {}

    /// Null at the end.
    const Item* next() {
        constexpr std::uint64_t items_in_block = 512;
        if (taken_ == block_.size()) {
            if (next_ == end_) return nullptr;
            block_.resize(std::min(items_in_block, end_ - next_));
            const std::size_t size = block_.size() * sizeof(Item);
            if (file_.read_at(next_ * sizeof(Item), reinterpret_cast<char*>(block_.data()), size) != size) {
                throw std::runtime_error("the temporary file for sorting is cut short");
            }
            next_ += block_.size();
            taken_ = 0;
        }
        return &block_[taken_++];
    }

private:
    const runner::OpenFile& file_;
    std::uint64_t next_;
    std::uint64_t end_;
    std::vector<Item> block_;
    std::size_t taken_ = 0;
};

Shuffler::Shuffler(const std::filesystem::path& folder, std::size_t memory, std::uint64_t seed)
    : file_(runner::OpenFile::temporary_in(folder.string())),
      capacity_(memory / sizeof(Item) + 1),
      lots_(seed),
      salt_(lots_.next()) {
    items_.reserve(capacity_);
}

void Shuffler::add(Key position_key, const Record& record, bool held_out) {
    const auto lot = static_cast<std::uint32_t>(lots_.next() << 1 | static_cast<unsigned>(held_out));
    items_.push_back({Random(position_key ^ salt_).next(), lot, record});
    ++added_;
    if (items_.size() == capacity_) spill();
}

void Shuffler::spill() {
    std::ranges::sort(items_, {}, &Item::rank);
    file_.append({reinterpret_cast<const char*>(items_.data()), items_.size() * sizeof(Item)});
    run_ends_.push_back(added_);
    items_.clear();
}

void Shuffler::for_each(bool held_out, const std::function<void(const Record&)>& visit) {
    if (!items_.empty()) spill();
    using Head = std::pair<Item, std::size_t>;
    const auto comes_later = [](const Head& a, const Head& b) { return a.first.rank() > b.first.rank(); };
    std::priority_queue<Head, std::vector<Head>, decltype(comes_later)> heads;
    std::vector<Run> runs;
    const auto advance = [&](std::size_t run) {
        if (const Item* const item = runs[run].next()) heads.emplace(*item, run);
    };
    for (std::size_t run = 0; run < run_ends_.size(); ++run) {
        runs.emplace_back(file_, run == 0 ? 0 : run_ends_[run - 1], run_ends_[run]);
        advance(run);
    }

    std::optional<std::uint64_t> last_hash;
    while (!heads.empty()) {
        const auto [item, run] = heads.top();
        heads.pop();
        if (item.hash != last_hash && ((item.lot & 1) != 0) == held_out) visit(item.record);
        last_hash = item.hash;
        advance(run);
    }
}

}  // namespace assay::lab
