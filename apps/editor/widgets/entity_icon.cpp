#include "editor/widgets/entity_icon.hpp"

#include "authoring/prefabs/roles.hpp"
#include "authoring/workspace.hpp"
#include "editor/theme/icons.hpp"

namespace tenon::editor {
namespace {

struct TypeIcon {
    std::string_view type;
    std::string_view icon;
    QColor color;
};

/// An entity uses the icon of the first of these components that it has.
constexpr TypeIcon built_in_icons[] = {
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
    for (const TypeIcon& entry : built_in_icons) {
        if (HierarchyNode{entity}.component(entry.type)) {
            return icon(entry.icon, entry.color);
        }
    }
    return icon(entity && HierarchyNode{entity}.first_child() ? "layer-group" : "circle-dot",
                colors::dim_text);
}

QIcon type_icon(const TypeSchema& type) {
    if (const auto* entry = std::ranges::find(built_in_icons, type.name, &TypeIcon::type);
        entry != std::end(built_in_icons)) {
        return icon(entry->icon, entry->color);
    }
    // Kinds are not blue, because they appear in the Hierarchy, where blue means a prefab.
    return type.is_kind ? icon(type.icon.empty() ? "shapes" : type.icon, colors::text)
                        : icon(type.icon.empty() ? "code" : type.icon, colors::accent_text);
}

}  // namespace tenon::editor
