// The Add Component menu, made from the paths under which components were registered.
#pragma once

#include "document/schema/schema.hpp"

#include <vector>

namespace tenon {

struct ComponentMenuItem {
    std::string title;
    std::string folder;  ///< That it lies in, such as "Game/Motion"; empty at the top.
    std::string type;    ///< Empty for a folder.

    bool operator==(const ComponentMenuItem&) const = default;
};

/// Components to list besides those of the schema.
using OfferedTypes = std::span<const TypeSchema* const>;

/// What lies directly in a folder: its folders, then its components, each by title.
[[nodiscard]] std::vector<ComponentMenuItem> component_menu(const Schema& schema, std::string_view folder,
                                                            OfferedTypes offered = {});

/// The components of any folder whose path or type has all those words, the likeliest first.
[[nodiscard]] std::vector<ComponentMenuItem> search_components(const Schema& schema, std::string_view search,
                                                               OfferedTypes offered = {});

}  // namespace tenon
