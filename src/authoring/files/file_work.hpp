// Runs slow work on a project's files on another thread, so that the window stays responsive.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"

namespace tenon {

class Workspace;

/// The workspace's asset library and log are not thread-safe, so `work` gets its own. Its log messages are
/// forwarded afterwards.
void work_on_files(Workspace& workspace, std::string_view label,
                   const std::function<void(AssetLibrary&, Log&)>& work);

}  // namespace tenon
