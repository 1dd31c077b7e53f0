// A copy of a project's assets to work on, whose changes go into the project all together or not at all.
#pragma once

#include "assets/asset_library.hpp"
#include "project/project.hpp"

namespace tenon {

/// Its files are hard links where they can be. That is safe, since Tenon writes by replacing a file.
class Draft {
public:
    explicit Draft(const Project& project);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    [[nodiscard]] Result<> fill();

    [[nodiscard]] const std::filesystem::path& root() const { return root_; }

    /// With the project's own files in place of the draft's.
    [[nodiscard]] Diagnostic translated(Diagnostic diagnostic) const;

    /// The files that differ from the project's, relative to either.
    [[nodiscard]] std::vector<std::string> changes() const;

    /// Refuses if one of them was changed in the project meanwhile.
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
