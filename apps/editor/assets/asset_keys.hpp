// The keyboard in the Asset window. Delete, F2, Ctrl+Z and the like are the whole window's shortcuts too, and
// would otherwise go to the selected entities.
#pragma once

namespace tenon {
class FileEdit;
}

namespace tenon::editor {

class Actions;
class AssetBrowser;

/// For as long as the browser lasts.
void claim_asset_keys(AssetBrowser& browser, const Actions& actions, const FileEdit& files);

}  // namespace tenon::editor
