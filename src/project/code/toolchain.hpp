// The tools that built the engine. Plugins must be built with the same tools, because C++ has no stable ABI.
// The engine's build records them in its output folder (see cmake/sdk.cmake).
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon {

struct Toolchain {
    /// Fails if one of the tools is missing.
    [[nodiscard]] static Result<Toolchain> of_engine(const std::filesystem::path& engine_folder);

    std::filesystem::path cmake;
    std::filesystem::path ninja;
    std::filesystem::path environment;  ///< The folder that contains the tools and the libraries.
    std::filesystem::path sdk;          ///< The folder that contains TenonConfig.cmake.
    std::string identity;               ///< Differs between toolchains that cannot share a build folder.
};

}  // namespace tenon
