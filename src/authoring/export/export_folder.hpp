// The folder that a game is exported into. It holds the previous game until the new one is whole.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

/// Relative to the folder.
[[nodiscard]] std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder);

class ExportFolder {
public:
    /// `folder` is a full path.
    explicit ExportFolder(std::filesystem::path folder);
    ExportFolder(const ExportFolder&) = delete;
    ExportFolder& operator=(const ExportFolder&) = delete;

    /// Removes its working files, and the folder too if it made that and nothing was exported.
    ~ExportFolder();

    /// Fails unless the folder is new, empty or an earlier export.
    [[nodiscard]] Result<> check() const;

    /// Where to write the new game. It lies hidden within the folder, and so on the same file system even if
    /// the folder is a mount point.
    [[nodiscard]] std::filesystem::path staging() const { return work_ / "new"; }

    /// Puts the staged game in place of the previous one, all or nothing. Files that no export wrote stay.
    [[nodiscard]] Result<> replace_game() const;

private:
    [[nodiscard]] std::vector<std::filesystem::path> previous_files() const;

    std::filesystem::path folder_;
    std::filesystem::path work_;
    bool existed_;
};

}  // namespace tenon
