// An entity's components. The list is one pointer, so that its record fits three cache lines.
#pragma once

#include "base/recycler.hpp"
#include "document/json/value.hpp"

#include <tenon/plugin.hpp>

namespace tenon {

/// A component or kind on an entity. One whose type is not registered has no plugin, and waits with its
/// values.
struct Slot {
    Plugin* plugin = nullptr;
    TypeKey key{};
    Value type;    ///< Its name.
    Value values;  ///< As the scene gave them, unclaimed ones too. Absent if code added the component.
    bool is_kind = false;
};

/// It is given the same memory at each call, and must be cleared before it ends.
class Slots {
public:
    Slots() = default;
    Slots(const Slots&) = delete;
    Slots& operator=(const Slots&) = delete;
    ~Slots() = default;

    [[nodiscard]] Slot* begin() { return reinterpret_cast<Slot*>(head_ + 1); }
    [[nodiscard]] Slot* end() { return begin() + head_->size; }
    [[nodiscard]] const Slot* begin() const { return reinterpret_cast<const Slot*>(head_ + 1); }
    [[nodiscard]] const Slot* end() const { return begin() + head_->size; }
    [[nodiscard]] const Slot& front() const { return *begin(); }
    [[nodiscard]] std::size_t size() const { return head_->size; }
    [[nodiscard]] bool empty() const { return head_->size == 0; }

    void reserve(std::size_t count, Recycler& memory);

    /// A kind goes first, and a component last.
    Slot& add(Slot slot, Recycler& memory);

    void move(Slot& slot, std::size_t index);
    void erase(Slot& slot);
    void clear(Recycler& memory);

private:
    /// The slots follow it in memory.
    struct alignas(Slot) Head {
        std::uint32_t size = 0;
        std::uint32_t capacity = 0;
    };

    static Head none;

    Head* head_ = &none;
};

}  // namespace tenon
