// Runs the loader of a file asset type. A job is planned on the thread that owns the asset index, and can
// then run on any thread.
#pragma once

#include "assets/import_settings.hpp"

namespace tenon {

struct FileAssetJob {
    const AssetType* type = nullptr;  ///< It lasts as long as the asset library.
    std::filesystem::path root;
    std::filesystem::path file;
    Value settings;
    Relocations relocations;
    SourceStamps sources;
    bool is_check = false;
};

struct LoadedFileAsset {
    std::shared_ptr<const void> asset;  ///< Null if the load failed.
    Relocations dependencies;           ///< By the asset's names for them. Missing ones are included.
    SourceStamps sources;
    std::vector<Diagnostic> problems;
};

/// Empty unless the file is of a file asset type whose code is loaded.
[[nodiscard]] std::optional<FileAssetJob> plan_file_asset(const AssetIndex& index,
                                                          const std::filesystem::path& file);

[[nodiscard]] LoadedFileAsset run_file_asset_job(const FileAssetJob& job);

/// Loads the file and has its type draw it, at most `size` pixels wide and high. The type must have a
/// thumbnail function. The image is empty if the file does not load, which is reported where it is used.
[[nodiscard]] Result<Image> draw_thumbnail(const FileAssetJob& job, int size);

}  // namespace tenon
