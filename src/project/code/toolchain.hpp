// The programs that built the engine, which must build plugins too: C++ has no stable binary interface.
// The engine's build records them beside itself (cmake/sdk.cmake).
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon {

struct Toolchain {
    /// Fails if one of the programs is gone.
    [[nodiscard]] static Result<Toolchain> of_engine(const std::filesystem::path& engine_folder);

    std::filesystem::path cmake;
    std::filesystem::path ninja;
    std::filesystem::path environment;  ///< Which holds those, and the libraries.
    std::filesystem::path sdk;          ///< The folder of TenonConfig.cmake.
    std::string identity;               ///< Differs between toolchains that cannot share a build folder.
};

}  // namespace tenon
