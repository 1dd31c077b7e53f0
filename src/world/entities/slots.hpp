// The list of an entity's components. It is a single pointer, so that the record fits in three cache lines.
#pragma once

#include "base/recycler.hpp"
#include "document/json/value.hpp"

#include <tenon/plugin.hpp>

namespace tenon {

/// A component or kind on an entity. If its type is not registered, the slot has no plugin, and keeps its
/// values until the type is registered.
struct Slot {
    Plugin* plugin = nullptr;
    TypeKey key{};
    Value type;  ///< The name of the type.
    /// The values from the scene, including any that match no attribute. Absent if code added the component.
    Value values;
    bool is_kind = false;
};

/// Pass the same Recycler to every call, and call clear() before this object is destroyed.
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

    /// A kind is inserted at the front, and a component at the back.
    Slot& add(Slot slot, Recycler& memory);

    void move(Slot& slot, std::size_t index);
    void erase(Slot& slot);
    void clear(Recycler& memory);

private:
    /// The slots follow this header in memory.
    struct alignas(Slot) Head {
        std::uint32_t size = 0;
        std::uint32_t capacity = 0;
    };

    static Head none;

    Head* head_ = &none;
};

}  // namespace tenon
