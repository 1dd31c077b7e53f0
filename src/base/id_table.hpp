// A hash table from ids to pointers, stored in one flat array. Filling it is several times faster than
// filling a general-purpose map, which matters when a hundred thousand entities are created at once.
#pragma once

#include "base/os/arena.hpp"

#include <tenon/id.hpp>

#include <bit>
#include <span>

namespace tenon {

template <class T>
class IdTable {
public:
    /// Returns null if the id is not in the table.
    [[nodiscard]] T* find(Id id) const { return size_ > 0 ? cells_[place_of(id)].value : nullptr; }
    [[nodiscard]] bool contains(Id id) const { return find(id) != nullptr; }

    /// Returns false and changes nothing if the id is already in the table.
    bool insert(Id id, T& value) {
        reserve(size_ + 1);
        Cell& cell = cells_[place_of(id)];
        if (cell.value != nullptr) {
            return false;
        }
        cell = {.id = id, .value = &value};
        ++size_;
        return true;
    }

    /// Shifts later entries back into the gap instead of leaving a tombstone, so removals never slow down
    /// lookups.
    void erase(Id id) {
        if (!contains(id)) {
            return;
        }
        const std::size_t mask = cells_.size() - 1;
        std::size_t gap = place_of(id);
        for (std::size_t next = (gap + 1) & mask; cells_[next].value != nullptr; next = (next + 1) & mask) {
            if (((next - home_of(cells_[next].id)) & mask) >= ((next - gap) & mask)) {
                cells_[std::exchange(gap, next)] = cells_[next];
            }
        }
        cells_[gap] = {};
        --size_;
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    void reserve(std::size_t count) {
        if (count * 8 > cells_.size() * 5) {
            grow(std::bit_ceil((count * 8 / 5) + 8));
        }
    }

    /// Prefetches the cell for `id` into the CPU cache, for a later call.
    void prefetch(Id id) const {
        if (!cells_.empty()) {
            __builtin_prefetch(&cells_[home_of(id)]);
        }
    }

private:
    struct Cell {
        Id id;
        T* value = nullptr;
    };

    /// Uses the high bits of the hash, so that grow() reads and writes memory sequentially.
    [[nodiscard]] std::size_t home_of(Id id) const { return std::hash<Id>{}(id) >> shift_; }

    [[nodiscard]] std::size_t place_of(Id id) const {
        std::size_t place = home_of(id);
        while (cells_[place].value != nullptr && cells_[place].id != id) {
            place = (place + 1) & (cells_.size() - 1);
        }
        return place;
    }

    void grow(std::size_t capacity) {
        const os::Block old_memory = std::exchange(memory_, os::allocate_block(capacity * sizeof(Cell)));
        const std::span<Cell> old = std::exchange(cells_, {static_cast<Cell*>(memory_.get()), capacity});
        std::uninitialized_value_construct(cells_.begin(), cells_.end());
        shift_ = 1 + static_cast<unsigned>(std::countl_zero(capacity));
        for (const Cell& cell : old) {
            if (cell.value != nullptr) {
                cells_[place_of(cell.id)] = cell;
            }
        }
    }

    os::Block memory_;
    std::span<Cell> cells_;
    std::size_t size_ = 0;
    unsigned shift_ = 0;
};

}  // namespace tenon
