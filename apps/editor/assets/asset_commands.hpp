// What the Asset window does with files besides editing them, and the questions that it asks.
#pragma once

#include "authoring/files/open_assets.hpp"
#include "authoring/workspace.hpp"
#include "editor/assets/asset_item.hpp"

namespace tenon::editor {

class AssetBrowser;
class EditorContext;

/// Each in its own way: a folder in the browser, a data asset in the Inspector, an image on the desktop.
void open_asset(EditorContext& context, AssetBrowser& browser, const AssetItem& item);

/// Asks about the unsaved work that it would close. Null if the person cancelled, or after showing an error.
OpenScene* open_scene_asset(EditorContext& context, QWidget& parent, const std::filesystem::path& file,
                            OpenMode mode);

/// With whichever program the desktop has for it.
void open_on_desktop(EditorContext& context, QWidget& parent, const std::filesystem::path& file);

/// In the active scene, in front of the view.
void place_as_prefab(EditorContext& context, const std::string& model);

void set_start_scene(EditorContext& context, QWidget& parent, const std::string& path);

/// The path of the file that holds the usage, or the title of a scene that has none yet.
[[nodiscard]] QString user_of(const Usage& usage, Workspace& workspace);

/// Asks, and names what would be left with a reference to them.
[[nodiscard]] bool may_delete(Workspace& workspace, QWidget& parent, std::span<const AssetItem> items);

}  // namespace tenon::editor
