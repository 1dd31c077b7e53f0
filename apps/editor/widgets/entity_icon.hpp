// The icons that tell kinds of entity and component apart, the same in every panel.
#pragma once

#include <QIcon>
#include <string_view>

namespace tenon {
class Entity;
class Workspace;
}  // namespace tenon

namespace tenon::editor {

[[nodiscard]] QIcon entity_icon(const Workspace& workspace, const Entity& entity);

/// For a component or kind, by its type's name.
[[nodiscard]] QIcon type_icon(std::string_view type);

}  // namespace tenon::editor
