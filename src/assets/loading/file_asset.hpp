// Runs the loader of a file asset type. A job is planned on the thread that owns the asset index, and can
// then run on any thread.
#pragma once

#include "assets/import_settings.hpp"

namespace tenon {

struct FileAssetJob {
    const AssetType* type = nullptr;  ///< Valid as long as the asset library exists.
    std::filesystem::path root;
    std::filesystem::path file;
    Value settings;
    Relocations relocations;
    SourceStamps sources;
    bool is_check = false;
};

struct LoadedFileAsset {
    std::shared_ptr<const void> asset;  ///< Null if the load failed.
    Relocations dependencies;           ///< Keyed by the asset's names for the files. Includes missing files.
    SourceStamps sources;
    std::vector<Diagnostic> problems;
};

/// Returns nullopt unless the file has a file asset type whose code is loaded.
[[nodiscard]] std::optional<FileAssetJob> plan_file_asset(const AssetIndex& index,
                                                          const std::filesystem::path& file);

[[nodiscard]] LoadedFileAsset run_file_asset_job(const FileAssetJob& job);

/// Loads the file and calls its type's thumbnail function, which must exist. The image is at most `size`
/// pixels wide and high. If the file fails to load, returns an empty image: that error is reported where the
/// asset is used.
[[nodiscard]] Result<Image> draw_thumbnail(const FileAssetJob& job, int size);

}  // namespace tenon
