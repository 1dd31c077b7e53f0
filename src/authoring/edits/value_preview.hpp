// The entities whose values a panel has replaced for a preview. The Inspector shows their live values.
#pragma once

#include "authoring/edits/field_edit.hpp"

#include <tenon/entity.hpp>

#include <algorithm>

namespace tenon {

struct ValuePreview {
    std::vector<Entity> entities;
    /// What the user has set on them since the panel last asked. The document may already have had that
    /// value.
    std::vector<std::pair<Entity, FieldPath>> entered;

    [[nodiscard]] bool has(Entity entity) const { return std::ranges::contains(entities, entity); }
};

}  // namespace tenon
