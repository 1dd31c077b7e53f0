// A working copy of a project's assets. Its changes are written to the project all together or not at all.
#pragma once

#include "assets/asset_library.hpp"
#include "project/project.hpp"

namespace tenon {

/// The files are hard links where possible. This is safe because Tenon writes a file by replacing it.
class Draft {
public:
    explicit Draft(const Project& project);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] Result<> fill();

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// Returns the diagnostic with the draft's paths replaced by the project's.
    [[nodiscard]] Diagnostic translated(Diagnostic diagnostic) const;

    /// Returns the relative paths of the files that differ from the project's.
    [[nodiscard]] std::vector<std::string> changes() const;

    /// Fails if one of the changed files was also changed in the project in the meantime.
    [[nodiscard]] Result<> commit() const;

private:
    struct Stamps {
        std::optional<FileStamp> original;
        std::optional<FileStamp> copy;
    };

    const Project* project_;
    std::filesystem::path root_;
    std::map<std::string, Stamps> stamps_;
};

}  // namespace tenon
