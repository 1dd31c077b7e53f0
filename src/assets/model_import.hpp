// Reads glTF, GLB, OBJ and FBX files, through Assimp.
#pragma once

#include "assets/model.hpp"

#include <functional>

namespace tenon {

/// How an import reaches beyond its file, so that the caller can share textures and watch for changes.
struct ImportHooks {
    /// Told of each file that the import opens or looks for, before it does.
    std::function<void(const std::filesystem::path&)> will_read;

    /// Supply a texture from an outside file, which may be missing; or stand in for a broken embedded one.
    std::function<std::shared_ptr<const Image>(const std::filesystem::path&)> load_texture;
    std::function<std::shared_ptr<const Image>(const Diagnostic&)> replace_texture;
};

/// The whole of the file's scene: a part for each mesh of each node. All three hooks must be set.
[[nodiscard]] Result<Model> import_model(const std::filesystem::path& file, const ImportHooks& hooks);

/// The other files that a model names, as sorted full paths: buffers, material libraries, and textures of
/// every use. A texture is listed even if it is missing.
[[nodiscard]] Result<std::vector<std::filesystem::path>> outside_files(const std::filesystem::path& model);

}  // namespace tenon
