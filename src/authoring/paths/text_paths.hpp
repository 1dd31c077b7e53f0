// Paths of assets that stand in plain text: in Lua and C++ source, in string attributes, and in the project's
// Always Include list. They have no id to follow a move, so `export`, `refs`, `mv` and `check` all find them
// here. They are looked up as the engine does when it loads them.
#pragma once

#include "assets/asset_index.hpp"
#include "authoring/paths/source_literals.hpp"
#include "document/schema/findings.hpp"
#include "project/project.hpp"

namespace tenon {

/// The asset that `text` is the path of. Null for any other text, and for a file of no known category.
[[nodiscard]] const AssetEntry* asset_at(const AssetIndex& index, std::string_view text);

/// Whether text that names no asset is most likely meant to.
[[nodiscard]] bool looks_like_asset_path(const AssetIndex& index, std::string_view text);

/// A string literal that names an asset, or seems to.
struct PathInCode {
    enum class Form : std::uint8_t {
        whole,      ///< "prefabs/coin.prefab"
        module,     ///< require "scripts.tools"
        beginning,  ///< "levels/cave_" .. number, or "levels/cave_%d.scene"
        ending,     ///< folder .. "/hit.wav"
    };

    [[nodiscard]] bool is_piece() const { return form == Form::beginning || form == Form::ending; }

    /// The project's path that it spells, or that piece of one.
    [[nodiscard]] std::string path() const;

    /// What it names. For a piece of a path that is all that it could, and otherwise one asset at most.
    [[nodiscard]] std::vector<const AssetEntry*> assets(const AssetIndex& index) const;

    std::filesystem::path file;
    SourceLiteral literal;
    Form form = Form::whole;
};

/// For a Lua or C++ file with that text.
[[nodiscard]] std::vector<PathInCode> paths_in_code(const std::filesystem::path& file,
                                                    std::string_view source, const AssetIndex& index);

/// Reads the file. Empty if it cannot.
[[nodiscard]] std::vector<PathInCode> paths_in_code(const std::filesystem::path& file,
                                                    const AssetIndex& index);

enum class CodeScope : std::uint8_t { all, game };

/// The C++ sources and headers of the project's plugins and of its packages. A game has no editor sources.
[[nodiscard]] std::vector<std::filesystem::path> cpp_files(const Project& project, CodeScope scope);

/// Those, and the project's scripts.
[[nodiscard]] std::vector<std::filesystem::path> code_files(const Project& project, const AssetIndex& index);

/// Whether a script is for `tenon script`, and not for the game.
[[nodiscard]] bool is_tool_script(std::string_view path);

/// Gets an attribute's text and its place, and returns other text to put there, or nothing.
using TextMapping = std::function<std::optional<std::string>(std::string_view text, const Place& place)>;

/// The value at `place`, with all the text in it mapped, apart from that in references.
[[nodiscard]] Value map_texts(const Value& value, const Place& place, const TextMapping& map);

/// The fields of the stored entity at `place`, with the text in its attributes and overrides mapped.
[[nodiscard]] Value map_attribute_texts(const Value& fields, const Place& place, const TextMapping& map);

/// Calls `visit` for each text in the attributes of a document, having told `findings` whose it is.
void visit_attribute_texts(const Document& document, Findings& findings,
                           const std::function<void(std::string_view text, const Place& place)>& visit);

/// An entry of `settings.export.include` in tenon.json.
struct IncludedPath {
    FieldPath key;
    Value written;
    std::vector<const AssetEntry*> assets;  ///< The file that it names, or all in the folder.
};

[[nodiscard]] std::vector<IncludedPath> always_included(const Project& project, const AssetIndex& index);

}  // namespace tenon
