#include "world/entities/slots.hpp"

#include <algorithm>
#include <memory>
#include <span>

namespace tenon {

constinit Slots::Head Slots::none;

void Slots::reserve(std::size_t count, Recycler& memory) {
    if (count > head_->capacity) {
        auto* const larger = ::new (memory.allocate(sizeof(Head) + (count * sizeof(Slot))))
            Head{.size = head_->size, .capacity = static_cast<std::uint32_t>(count)};
        std::ranges::uninitialized_move(*this, std::span{reinterpret_cast<Slot*>(larger + 1), count});
        clear(memory);
        head_ = larger;
    }
}

Slot& Slots::add(Slot slot, Recycler& memory) {
    if (head_->size == head_->capacity) {
        reserve(std::max<std::size_t>(1, 2 * size()), memory);
    }
    Slot& added = *std::construct_at(end(), std::move(slot));
    ++head_->size;
    if (!added.is_kind) {
        return added;
    }
    move(added, 0);
    return *begin();
}

void Slots::move(Slot& slot, std::size_t index) {
    if (Slot* const place = begin() + index; place < &slot) {
        std::rotate(place, &slot, &slot + 1);
    } else {
        std::rotate(&slot, &slot + 1, place + 1);
    }
}

void Slots::erase(Slot& slot) {
    move(slot, size() - 1);
    std::destroy_at(end() - 1);
    --head_->size;
}

void Slots::clear(Recycler& memory) {
    if (head_ != &none) {
        std::ranges::destroy(*this);
        memory.give_back(head_, sizeof(Head) + (head_->capacity * sizeof(Slot)));
        head_ = &none;
    }
}

}  // namespace tenon
