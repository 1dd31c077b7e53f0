// Work on a project's files that may take long, and so goes to another thread while the window lives.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"

namespace tenon {

class Workspace;

/// The workspace's library and log are for one thread, so `work` gets its own. What it logs is passed on
/// afterwards.
void work_on_files(Workspace& workspace, std::string_view label,
                   const std::function<void(AssetLibrary&, Log&)>& work);

}  // namespace tenon
