// The Asset window's commands that do not edit files, and its confirmation dialogs.
#pragma once

#include "authoring/files/open_assets.hpp"
#include "authoring/workspace.hpp"
#include "editor/assets/asset_item.hpp"

namespace tenon::editor {

class AssetBrowser;
class EditorContext;

/// Opens an item according to its type: for example, a folder in the browser, a data asset in the Inspector,
/// and an image in the desktop's default application.
void open_asset(EditorContext& context, AssetBrowser& browser, const AssetItem& item);

/// Opens a scene, first asking about any unsaved work that this would close. Returns null if the user
/// cancelled, or after showing an error.
OpenScene* open_scene_asset(EditorContext& context, QWidget& parent, const std::filesystem::path& file,
                            OpenMode mode);

/// Places the model as a prefab in the active scene, in front of the Scene view's camera.
void place_as_prefab(EditorContext& context, const std::string& model);

void set_start_scene(EditorContext& context, QWidget& parent, const std::string& path);

/// Returns the path of the file that contains the usage, or "Untitled" for a scene that has no file yet.
[[nodiscard]] QString usage_file_name(const Usage& usage, Workspace& workspace);

/// Asks the user to confirm the deletion, and lists the files that still refer to the items.
[[nodiscard]] bool may_delete(Workspace& workspace, QWidget& parent, std::span<const AssetItem> items);

}  // namespace tenon::editor
