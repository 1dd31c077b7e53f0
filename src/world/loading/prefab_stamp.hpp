// A prefab that is decoded once, so that many instances can be created quickly. Its poses are parsed, its
// types are looked up, and its component values are ready to copy.
#pragma once

#include "document/resolve/prefab_catalog.hpp"
#include "world/entities/entity_record.hpp"
#include "world/types/registry.hpp"
#include "world/types/value_archive.hpp"

namespace tenon {

/// Calls `visit(const Member& type, bool is_kind)` for an entity's kind and each component, in order.
template <class Visit>
void for_each_type(const Value& fields, Visit visit) {
    const std::span<const Member> kind = fields["kind"].members();
    if (!kind.empty()) {
        visit(kind.front(), true);
    }
    for (const Member& component : fields["components"].members()) {
        if (kind.empty() || component.key != kind.front().key) {
            visit(component, false);
        }
    }
}

struct PrefabStamp {
    struct Component {
        Value type;
        bool is_kind = false;
        const RegisteredType* registered = nullptr;
        RepeatedLoader loader;
    };

    struct Part {
        const Prefab::Part* source = nullptr;
        int depth = 0;
        Value name;
        Value prefab;  ///< Set for the root of a nested instance.
        bool active = true;
        Pose pose;
        Quat rotation{1, 0, 0, 0};
        std::vector<Component> components;
    };

    /// Both arguments must outlive the stamp.
    PrefabStamp(const Prefab& source, const Registry& registry);

    const Prefab* prefab;
    std::vector<Part> parts;  ///< In depth-first order.
};

}  // namespace tenon
