// Keyboard handling in the Asset window. Keys such as Delete, F2 and Ctrl+Z are also shortcuts of the main
// window, and would otherwise act on the selected entities.
#pragma once

namespace tenon {
class FileEdit;
}

namespace tenon::editor {

class Actions;
class AssetBrowser;

/// Makes the browser handle these keys for the rest of its lifetime.
void claim_asset_keys(AssetBrowser& browser, const Actions& actions, const FileEdit& files);

}  // namespace tenon::editor
