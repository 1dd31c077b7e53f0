// Writes the attributes of components into the columns of their entities.
#pragma once

#include "world/history/state_columns.hpp"

#include <tenon/entity.hpp>

namespace tenon {

class AttributeReader final : public Archive {
public:
    /// See ValueSaver for `home`.
    AttributeReader(StateColumns& columns, Scene home) : columns_(&columns), home_(home) {}

    /// Call it before a component's attributes are visited. `type` must stay valid until then.
    void begin(TrackedSubject& subject, std::string_view type);

    [[nodiscard]] bool loading() const override { return false; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

private:
    StateColumns* columns_;
    Scene home_;
    TrackedSubject* subject_ = nullptr;
    std::string_view type_;

    // Attributes nearly always come in the same order as before, so the next column is tried first.
    std::uint32_t next_ = 0;

    // The field that a new entity last had in each column, because neighbouring entities are often alike.
    std::array<const StateField*, 64> recent_fields_{};
};

}  // namespace tenon
