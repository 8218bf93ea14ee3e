#pragma once

#include <utility>
#include <vector>

#include "board/types.hpp"

namespace assay::runner {

/// A set of 64-bit hashes, such as positions' keys, in about a third of the memory of a standard one.
class KeySet {
public:
    [[nodiscard]] bool contains(Key key) const { return slots_[slot_for(stored(key))] != 0; }

    /// False if the key was there already.
    bool insert(Key key) {
        Key& slot = slots_[slot_for(stored(key))];
        if (slot != 0) return false;
        slot = stored(key);
        if (++size_ * 4 > slots_.size() * 3) grow();
        return true;
    }

private:
    /// Zero marks an empty slot.
    static Key stored(Key key) { return key == 0 ? 1 : key; }

    [[nodiscard]] std::size_t slot_for(Key key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = key & mask;
        while (slots_[slot] != 0 && slots_[slot] != key) slot = (slot + 1) & mask;
        return slot;
    }

    void grow() {
        for (const Key key : std::exchange(slots_, std::vector<Key>(slots_.size() * 2))) {
            if (key != 0) slots_[slot_for(key)] = key;
        }
    }

    std::vector<Key> slots_ = std::vector<Key>(64);
    std::size_t size_ = 0;
};

}  // namespace assay::runner
