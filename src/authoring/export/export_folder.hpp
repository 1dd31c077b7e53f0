// The folder that a game is exported into. The previous export is kept until the new one is complete.
#pragma once

#include <tenon/diagnostic.hpp>

#include <vector>

namespace tenon {

/// Lists the files recursively, as paths relative to the folder.
[[nodiscard]] std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder);

class ExportFolder {
public:
    /// `folder` must be an absolute path. `release` names the staging folder, and so the top folder of an
    /// archive.
    ExportFolder(std::filesystem::path folder, std::string release);
    ExportFolder(const ExportFolder&) = delete;
    ExportFolder& operator=(const ExportFolder&) = delete;

    /// Removes the temporary files. Also removes the folder if it is new and nothing was exported.
    ~ExportFolder();

    /// Fails unless the folder is new, empty or an earlier export.
    [[nodiscard]] Result<> check() const;

    /// Returns where to write the new game. This is a hidden subfolder, so that it is on the same file system
    /// even if the folder is a mount point.
    [[nodiscard]] std::filesystem::path staging() const { return work_ / "new" / release_; }

    /// Replaces the previous game with the staged one, all or nothing. Keeps files that no export wrote.
    [[nodiscard]] Result<> replace_game() const;

private:
    [[nodiscard]] std::vector<std::filesystem::path> previous_files() const;

    std::filesystem::path folder_;
    std::filesystem::path work_;
    std::string release_;
    bool existed_;
};

}  // namespace tenon
