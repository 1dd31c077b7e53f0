// Lists the files of a project and their ids. The index is built only from the files themselves, so it is
// correct after any move, checkout or copy, and there is no cache that could be lost.
#pragma once

#include "assets/types/asset_types.hpp"
#include "assets/types/data_file.hpp"
#include "base/file.hpp"

#include <map>
#include <span>
#include <vector>

namespace tenon {

struct AssetEntry {
    std::string path;  ///< Relative to the project, with forward slashes.
    AssetCategory category = AssetCategory::any;
    std::optional<Id> id;                 ///< Empty until the file or its .meta is given an id.
    std::optional<FileStamp> stamp;       ///< The stamp of the file that holds the id.
    std::optional<FileStamp> data_stamp;  ///< For a .data file, its stamp when its category was read.
};

/// Returns true for scenes and prefabs.
[[nodiscard]] bool is_document(const AssetCategory& category);

/// Returns true for documents and data assets, which are in Tenon's own text format and store their id
/// inside. Other assets store their id in FILE.meta.
[[nodiscard]] bool carries_own_id(const AssetCategory& category);

/// Returns whether the file stores its own id. For a .data file this reads the content, and returns false if
/// the file does not exist.
[[nodiscard]] bool carries_own_id(const std::filesystem::path& file);

/// Returns true for files that store their own id, .meta files and tenon.json.
[[nodiscard]] bool is_tenon_file(const std::filesystem::path& file);

/// Returns a message such as "'rifle.data' is not a Shield; its data type is Weapon".
[[nodiscard]] std::string wrong_category_message(const AssetEntry& asset, const AssetCategory& wanted);

/// Returns a message suffix that explains why a .data file is treated as a plain file. Returns an empty
/// string for any other asset.
[[nodiscard]] std::string plain_data_hint(const AssetEntry& asset);

[[nodiscard]] std::filesystem::path meta_file_of(const std::filesystem::path& asset);

class AssetIndex {
public:
    using Entries = std::map<std::string, AssetEntry, std::less<>>;

    explicit AssetIndex(const std::filesystem::path& root,
                        std::shared_ptr<const AssetTypes> types = AssetTypes::built_in());
    AssetIndex(const AssetIndex&) = delete;
    AssetIndex& operator=(const AssetIndex&) = delete;

    /// Rescans the project, and reads only the files that changed. Skips hidden files and folders, nested
    /// projects, CMake builds and exported games.
    void refresh();

    /// Refreshes one asset that was written or removed. The cost does not grow with the size of the project.
    void refresh(const std::filesystem::path& file);

    /// Has the result of refresh(), if nothing but those files and folders has changed. It rescans the
    /// project only if a folder is affected.
    void refresh_changed(std::span<const std::filesystem::path> changed);

    /// Switches to another table of asset types, and recomputes the category of each file.
    void use_types(std::shared_ptr<const AssetTypes> types);
    [[nodiscard]] const AssetTypes& types() const { return *types_; }

    /// Returns the category of the file at this project path. Uses the extension if the file does not exist.
    [[nodiscard]] AssetCategory category_at(std::string_view path) const;

    /// Normalizes a path for loose matching, as on a system that ignores letter case and accepts backslashes.
    [[nodiscard]] static std::string folded(std::string_view path);

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }
    [[nodiscard]] const Entries& entries() const { return entries_; }

    /// Returns what asset_folders() did at the latest rescan.
    [[nodiscard]] const std::vector<std::string>& folders() const { return folders_; }

    [[nodiscard]] const AssetEntry* at_path(std::string_view path) const;
    [[nodiscard]] std::vector<const AssetEntry*> with_id(Id id) const;

    /// Works like find() for a reference with no id, but returns null instead of an error.
    [[nodiscard]] const AssetEntry* find_by_path(std::string_view path) const;

    /// Returns the entries whose folded paths begin with the folded `start`.
    [[nodiscard]] std::vector<const AssetEntry*> starting_with(std::string_view start) const;

    /// Finds an asset by its id. If no file or several files have the id, uses the path, and accepts
    /// backslashes and the wrong letter case in it. To detect a stale reference, compare its path with the
    /// result's path.
    [[nodiscard]] Result<const AssetEntry*> find(const AssetRef& reference) const;

    /// Returns the path in the form of AssetEntry::path, or nullopt for a file outside the project.
    [[nodiscard]] std::optional<std::string> relative(const std::filesystem::path& file) const;

private:
    [[nodiscard]] bool is_asset_file(const std::filesystem::directory_entry& file) const;
    [[nodiscard]] bool affects_only_itself(const std::filesystem::path& changed) const;
    [[nodiscard]] std::string path_below_root(const std::filesystem::path& file) const;
    void add(const std::filesystem::path& file, const Entries& old);
    void remove(const std::string& path);

    std::filesystem::path root_;
    std::shared_ptr<const AssetTypes> types_;
    Entries entries_;
    std::vector<std::string> folders_;
    bool has_symlinks_ = false;
    std::multimap<std::string, const AssetEntry*> by_folded_path_;
    std::multimap<Id, const AssetEntry*> by_id_;
};

}  // namespace tenon
