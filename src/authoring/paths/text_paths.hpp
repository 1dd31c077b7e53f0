// Finds asset paths in plain strings: in Lua and C++ source, in string attributes, and in the project's
// Always Include list. These paths have no id that would survive a move, so `export`, `refs`, `mv` and
// `check` all use this file to find them. Paths are looked up in the same way as when the engine loads them.
#pragma once

#include "assets/asset_index.hpp"
#include "authoring/paths/source_literals.hpp"
#include "document/schema/findings.hpp"
#include "project/project.hpp"

namespace tenon {

/// Returns the asset whose path is `text`. Returns null if there is none, or if the file's category is
/// unknown.
[[nodiscard]] const AssetEntry* asset_at(const AssetIndex& index, std::string_view text);

/// Returns true if text that matches no asset was probably meant as an asset path.
[[nodiscard]] bool looks_like_asset_path(const AssetIndex& index, std::string_view text);

/// A string literal that names an asset, or appears to.
struct PathInCode {
    enum class Form : std::uint8_t {
        whole,      ///< "prefabs/coin.prefab"
        module,     ///< require "scripts.tools"
        beginning,  ///< "levels/cave_" .. number, or "levels/cave_%d.scene"
        ending,     ///< folder .. "/hit.wav"
    };

    [[nodiscard]] bool is_piece() const { return form == Form::beginning || form == Form::ending; }

    /// Returns the project path, or the piece of a path, that the literal contains.
    [[nodiscard]] std::string path() const;

    /// Returns every asset that a piece of a path could match, or at most one asset for a whole path.
    [[nodiscard]] std::vector<const AssetEntry*> assets(const AssetIndex& index) const;

    std::filesystem::path file;
    SourceLiteral literal;
    Form form = Form::whole;
};

/// `source` is the text of the Lua or C++ file.
[[nodiscard]] std::vector<PathInCode> paths_in_code(const std::filesystem::path& file,
                                                    std::string_view source, const AssetIndex& index);

/// Reads the file. Returns no paths if it cannot be read.
[[nodiscard]] std::vector<PathInCode> paths_in_code(const std::filesystem::path& file,
                                                    const AssetIndex& index);

enum class CodeScope : std::uint8_t { all, game };

/// Returns the C++ sources and headers of the project's plugins and packages. CodeScope::game excludes editor
/// sources.
[[nodiscard]] std::vector<std::filesystem::path> cpp_files(const Project& project, CodeScope scope);

/// Returns all cpp_files() and the project's scripts.
[[nodiscard]] std::vector<std::filesystem::path> code_files(const Project& project, const AssetIndex& index);

/// Returns true if a script is for `tenon script` rather than for the game.
[[nodiscard]] bool is_tool_script(std::string_view path);

/// Receives an attribute's text and location, and returns the replacement text, or nothing to keep it.
using TextMapping = std::function<std::optional<std::string>(std::string_view text, const Place& place)>;

/// Applies `map` to every string in the value at `place`, except those inside references.
[[nodiscard]] Value map_texts(const Value& value, const Place& place, const TextMapping& map);

/// Applies `map` to the strings in the attributes and overrides of the stored entity at `place`.
[[nodiscard]] Value map_attribute_texts(const Value& fields, const Place& place, const TextMapping& map);

/// Calls `visit` for each string in a document's attributes, after setting the current entity in `findings`.
void visit_attribute_texts(const Document& document, Findings& findings,
                           const std::function<void(std::string_view text, const Place& place)>& visit);

/// An entry of `settings.export.include` in tenon.json.
struct IncludedPath {
    FieldPath key;
    Value written;
    std::vector<const AssetEntry*> assets;  ///< The named file, or all files in the named folder.
};

[[nodiscard]] std::vector<IncludedPath> always_included(const Project& project, const AssetIndex& index);

}  // namespace tenon
