// The plugin packages that ship with the engine, already built, under lib/tenon/packages/ beside it.
#pragma once

#include "base/diagnostic.hpp"
#include "document/value.hpp"

#include <vector>

namespace tenon {

struct Package {
    /// Reads the folder's tenon-package.json.
    [[nodiscard]] static Result<Package> read(const std::filesystem::path& folder);

    /// Ask before loading: a library may use an instruction as soon as it is loaded.
    [[nodiscard]] Result<> check_cpu() const;

    std::string id;
    std::filesystem::path manifest;
    std::filesystem::path library;
    std::vector<std::string> required_cpu_features;
};

/// Sorted by id.
[[nodiscard]] Result<std::vector<Package>> shipped_packages();

/// As a tenon.json lists them under `packages`. Empty if they cannot be read.
[[nodiscard]] Value list_of_shipped_packages();

}  // namespace tenon
