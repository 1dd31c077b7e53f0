// The parts that the popup menus of the Hierarchy and the Scene view have in common.
#pragma once

#include "authoring/hierarchy/blueprints.hpp"

#include <functional>

class QMenu;

namespace tenon {
class Workspace;
}

namespace tenon::editor {

/// Closes the menu when the world is replaced. Play may end while a menu is open, destroying what it refers
/// to.
void close_with_world(QMenu& menu, Workspace& workspace);

/// Adds an item for each blueprint, in a submenu for its shelf. The first item's caption starts with
/// `first_prefix`.
void add_blueprint_items(QMenu& menu, const Schema& schema, std::string_view first_prefix,
                         const std::function<void(const Blueprint&)>& create);

}  // namespace tenon::editor
