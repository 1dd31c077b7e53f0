// The `packages` key of a tenon.json or a tenon-package.json.
#pragma once

#include "document/json/value.hpp"

#include <tenon/diagnostic.hpp>

#include <map>
#include <vector>

namespace tenon {

/// Maps a type's name in a package's code to its name in the project.
using TypeRenames = std::map<std::string, std::string, std::less<>>;

/// An entry of the list. It has either an id or a path.
struct PackageRef {
    std::string id;
    std::string path;
    TypeRenames rename;

    bool operator==(const PackageRef&) const = default;
};

/// `file` is the file that contains the list. It is used in error messages.
[[nodiscard]] Result<std::vector<PackageRef>> read_package_list(const Value& list,
                                                                const std::filesystem::path& file);

[[nodiscard]] Value encode(const PackageRef& package);

}  // namespace tenon
