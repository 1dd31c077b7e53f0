// The icons of entities, kinds and components, which all panels share.
#pragma once

#include <QIcon>

namespace tenon {
class Entity;
class Workspace;
struct TypeSchema;
}  // namespace tenon

namespace tenon::editor {

[[nodiscard]] QIcon entity_icon(const Workspace& workspace, const Entity& entity);

[[nodiscard]] QIcon type_icon(const TypeSchema& type);

}  // namespace tenon::editor
