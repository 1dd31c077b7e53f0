#include "editor/widgets/entity_icon.hpp"

#include "authoring/prefabs/roles.hpp"
#include "authoring/workspace.hpp"
#include "editor/theme/icons.hpp"

namespace tenon::editor {
namespace {

struct TypeLook {
    std::string_view type;
    std::string_view icon;
    QColor color;
};

/// An entity looks like the first of these that it has.
constexpr TypeLook looks[] = {
    {"Camera", "video", colors::text},
    {"Light", "lightbulb", colors::warning},
    {"MeshRenderer", "cube", colors::dim_text},
    {"Collider", "vector-square", colors::y_axis},
    {"RigidBody", "weight-hanging", colors::y_axis},
};

}  // namespace

QIcon entity_icon(const Workspace& workspace, const Entity& entity) {
    switch (prefab_role(workspace, entity).root) {
    case PrefabRole::Root::none:
        break;
    case PrefabRole::Root::instance:
        return icon("cube", colors::accent_text);
    case PrefabRole::Root::variant:
        return icon("cubes", colors::accent_text);
    case PrefabRole::Root::embedded:
        return icon("box-archive", colors::warning);
    case PrefabRole::Root::missing:
        return icon("link-slash", colors::error);
    }
    if (const TypeSchema* kind = workspace.schema().find(entity.kind())) {
        return type_icon(*kind);
    }
    for (const TypeLook& look : looks) {
        if (HierarchyNode{entity}.component(look.type)) {
            return icon(look.icon, look.color);
        }
    }
    return icon(entity && HierarchyNode{entity}.first_child() ? "layer-group" : "circle-dot",
                colors::dim_text);
}

QIcon type_icon(const TypeSchema& type) {
    if (const auto* look = std::ranges::find(looks, type.name, &TypeLook::type); look != std::end(looks)) {
        return icon(look->icon, look->color);
    }
    // Blue is for prefabs in the Hierarchy, where kinds show too.
    return type.is_kind ? icon(type.icon.empty() ? "shapes" : type.icon, colors::text)
                        : icon(type.icon.empty() ? "code" : type.icon, colors::accent_text);
}

}  // namespace tenon::editor
