// The Assets menu, which is also the Asset window's context menu.
#pragma once

namespace tenon::editor {

class AssetBrowser;
class EditorContext;
class FileCommands;
class UsageList;

/// They act on what is selected in the browser, and their shortcuts work only there.
void add_asset_actions(EditorContext& context, AssetBrowser& browser, FileCommands& commands,
                       UsageList& usages);

}  // namespace tenon::editor
