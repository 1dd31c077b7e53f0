// The Add Component menu, built from the menu paths that components are registered with.
#pragma once

#include "document/schema/schema.hpp"

#include <vector>

namespace tenon {

struct ComponentMenuItem {
    std::string title;
    std::string folder;  ///< The parent folder, such as "Game/Motion". Empty at the top level.
    std::string type;    ///< Empty for a folder.

    bool operator==(const ComponentMenuItem&) const = default;
};

/// Components to list in addition to those in the schema.
using OfferedTypes = std::span<const TypeSchema* const>;

/// Returns the direct children of a folder: subfolders first, then components, each sorted by title.
[[nodiscard]] std::vector<ComponentMenuItem> component_menu(const Schema& schema, std::string_view folder,
                                                            OfferedTypes offered = {});

/// Returns the components from all folders whose path or type contains every search word, best match first.
[[nodiscard]] std::vector<ComponentMenuItem> search_components(const Schema& schema, std::string_view search,
                                                               OfferedTypes offered = {});

}  // namespace tenon
