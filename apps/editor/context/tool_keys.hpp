// The keys of a plugin's tool, as things that the user can rebind.
#pragma once

#include "authoring/plugins/plugin_menus.hpp"
#include "editor/context/key_bindings.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {

/// Returns one for each key in the tool's info, in order.
[[nodiscard]] inline std::vector<Bindable> keys_of_tool(const MenuInstance& tool) {
    const QString scope = "tool " + to_qt(tool.type().name);
    std::vector<Bindable> all;
    for (const ToolKey& key : tool.info().keys) {
        all.push_back({.id = scope + '.' + to_qt(key.label),
                       .title = to_qt(key.label),
                       .defaults = {to_qt(key.keys)},
                       .place = to_qt(tool.info().title) + " Tool",
                       .scope = scope});
    }
    return all;
}

}  // namespace tenon::editor
