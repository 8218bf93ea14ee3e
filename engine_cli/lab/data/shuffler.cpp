#include "lab/data/shuffler.hpp"

#include <algorithm>
#include <fstream>
#include <optional>
#include <queue>
#include <stdexcept>

#include "lab/files.hpp"

namespace assay::lab {

Shuffler::Shuffler(std::filesystem::path folder, std::size_t memory, std::uint64_t seed)
    : folder_(std::move(folder)), capacity_(memory / sizeof(Item) + 1), lots_(seed), salt_(lots_.next()) {
    items_.reserve(capacity_);
}

Shuffler::~Shuffler() {
    // Only what is ours goes: the runs, then the folder if that leaves it empty.
    std::error_code ignored;
    for (std::size_t run = 0; run < runs_; ++run) std::filesystem::remove(run_path(run), ignored);
    if (std::filesystem::is_directory(folder_, ignored)) std::filesystem::remove(folder_, ignored);
}

void Shuffler::add(Key position_key, const Record& record, bool held_out) {
    const auto lot = static_cast<std::uint32_t>(lots_.next() << 1 | static_cast<unsigned>(held_out));
    items_.push_back({Random(position_key ^ salt_).next(), lot, record});
    ++added_;
    if (items_.size() == capacity_) spill();
}

void Shuffler::spill() {
    std::ranges::sort(items_, {}, &Item::rank);
    write_file(run_path(runs_), {reinterpret_cast<const char*>(items_.data()), items_.size() * sizeof(Item)});
    ++runs_;
    items_.clear();
}

void Shuffler::for_each(bool held_out, const std::function<void(const Record&)>& visit) {
    if (!items_.empty()) spill();
    using Head = std::pair<Item, std::size_t>;
    const auto comes_later = [](const Head& a, const Head& b) { return a.first.rank() > b.first.rank(); };
    std::priority_queue<Head, std::vector<Head>, decltype(comes_later)> heads;
    std::vector<std::ifstream> runs(runs_);
    const auto advance = [&](std::size_t run) {
        Item item{};
        if (runs[run].read(reinterpret_cast<char*>(&item), sizeof item)) {
            heads.emplace(item, run);
        } else if (!runs[run].eof()) {
            throw std::runtime_error("cannot read " + run_path(run).string() +
                                     "; more --memory needs fewer open files");
        }
    };
    for (std::size_t run = 0; run < runs_; ++run) {
        runs[run].open(run_path(run), std::ios::binary);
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
