// How a game presents itself to players: its version and its icon. They are in tenon.json, under "settings"
// and "export".
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/image.hpp>

namespace tenon {

struct ExportSettings {
    std::string version = "1.0";
    AssetRef icon;  ///< If it is empty, the game has Tenon's icon.
};

/// Where tenon.json has the reference to the icon.
inline const FieldPath icon_field{"settings", "export", "icon"};

/// Returns the contents of tenon.json with the icon's reference replaced, if `replace` returns one.
[[nodiscard]] Value map_icon(const Value& project_content,
                             const std::function<std::optional<AssetRef>(const AssetRef&)>& replace);

/// A version goes into file names, so it may have only letters, digits and a few punctuation marks.
[[nodiscard]] Result<> check_game_version(std::string_view version);

/// An invalid setting is reported with its line number, and keeps its default.
[[nodiscard]] ExportSettings read_export_settings(const Project& project, Log& log);

/// Returns the game's icon as a square of at most 256 pixels.
[[nodiscard]] Result<Image> read_game_icon(const ExportSettings& settings, const AssetLibrary& assets);

/// Returns the name of the exported program. It needs no shell quoting, and differs from the names of the
/// game's folders.
[[nodiscard]] std::string program_name(const Project& project);

}  // namespace tenon
