// The Assets menu, which is also the Asset window's context menu.
#pragma once

namespace tenon::editor {

class AssetBrowser;
class EditorContext;
class FileCommands;
class UsageList;

/// Adds the actions of the Assets menu. They act on the browser's selection, and their shortcuts work only in
/// the browser.
void add_asset_actions(EditorContext& context, AssetBrowser& browser, FileCommands& commands,
                       UsageList& usages);

}  // namespace tenon::editor
