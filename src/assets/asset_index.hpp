// Which files a project has, and which id each carries. It is built from the files alone, so it is right
// after any move, checkout or copy, and there is no cache to lose.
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
    std::optional<Id> id;                 ///< Empty until the file, or its .meta, is given one.
    std::optional<FileStamp> stamp;       ///< Of the file that holds the id.
    std::optional<FileStamp> data_stamp;  ///< Of a .data file, when its category was read.
};

/// Scenes and prefabs.
[[nodiscard]] bool is_document(const AssetCategory& category);

/// Documents and data assets, which are Tenon's own text. Other assets have their id in FILE.meta.
[[nodiscard]] bool carries_own_id(const AssetCategory& category);

/// The same for a file. For a .data file it reads the content, and is false if there is no such file.
[[nodiscard]] bool carries_own_id(const std::filesystem::path& file);

/// Those, .meta files and tenon.json.
[[nodiscard]] bool is_tenon_file(const std::filesystem::path& file);

/// Such as "'rifle.data' is not a Shield; its data type is Weapon".
[[nodiscard]] std::string wrong_category_message(const AssetEntry& asset, const AssetCategory& wanted);

/// For a message: why a .data file counts as a plain file. Empty for any other asset.
[[nodiscard]] std::string plain_data_hint(const AssetEntry& asset);

[[nodiscard]] std::filesystem::path meta_file_of(const std::filesystem::path& asset);

class AssetIndex {
public:
    using Entries = std::map<std::string, AssetEntry, std::less<>>;

    explicit AssetIndex(const std::filesystem::path& root,
                        std::shared_ptr<const AssetTypes> types = AssetTypes::built_in());
    AssetIndex(const AssetIndex&) = delete;
    AssetIndex& operator=(const AssetIndex&) = delete;

    /// Looks at the folder again, and reads only the files that changed. Hidden files and folders, and
    /// folders that are projects, CMake builds or exported games of their own, are left out.
    void refresh();

    /// Likewise for one asset that was written or removed, at a cost that does not grow with the project.
    void refresh(const std::filesystem::path& file);

    /// Gives each file its category by another table of types.
    void use_types(std::shared_ptr<const AssetTypes> types);
    [[nodiscard]] const AssetTypes& types() const { return *types_; }

    /// Of the file at that path of the project. It goes by the extension if there is no such file.
    [[nodiscard]] AssetCategory category_at(std::string_view path) const;

    /// A path as it was probably meant: the same on a system that ignores letter case and takes backslashes.
    [[nodiscard]] static std::string folded(std::string_view path);

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }
    [[nodiscard]] const Entries& entries() const { return entries_; }

    [[nodiscard]] const AssetEntry* at_path(std::string_view path) const;
    [[nodiscard]] std::vector<const AssetEntry*> with_id(Id id) const;

    /// As find() for a reference with no id, but null in place of an error.
    [[nodiscard]] const AssetEntry* find_by_path(std::string_view path) const;

    /// Those whose folded paths begin as this one does.
    [[nodiscard]] std::vector<const AssetEntry*> starting_with(std::string_view start) const;

    /// The id decides. The path decides where no file has the id or several do, and is forgiven backslashes
    /// and the wrong letter case. Compare the result's path with the reference's to learn whether that is
    /// stale.
    [[nodiscard]] Result<const AssetEntry*> find(const AssetRef& reference) const;

    /// As entries have it. Empty for a file outside the project.
    [[nodiscard]] std::optional<std::string> relative(const std::filesystem::path& file) const;

private:
    [[nodiscard]] bool is_asset_file(const std::filesystem::directory_entry& file) const;
    void add(const std::filesystem::path& file, const Entries& old);
    void remove(const std::string& path);

    std::filesystem::path root_;
    std::shared_ptr<const AssetTypes> types_;
    Entries entries_;
    std::multimap<std::string, const AssetEntry*> by_folded_path_;
    std::multimap<Id, const AssetEntry*> by_id_;
};

}  // namespace tenon
