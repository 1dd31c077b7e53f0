// Opens a glTF, GLB, OBJ or FBX file through Assimp, and learns which other files it needs.
#pragma once

#include "assets/import_settings.hpp"

#include <assimp/scene.h>

#include <memory>

namespace Assimp {  // NOLINT(readability-identifier-naming): the library's
class Importer;
}

namespace tenon {

enum class ModelFormat : std::uint8_t { gltf, fbx, obj };

class AssimpFile {
public:
    /// `relocations` and `sources` must outlive it. It adds to `sources` each file that it opens or looks
    /// for.
    AssimpFile(const std::filesystem::path& file, const Relocations& relocations, SourceStamps& sources);
    ~AssimpFile();

    /// `steps` are Assimp's flags for what to do after reading.
    [[nodiscard]] Result<> read(unsigned steps, float smoothing_angle = 0);

    [[nodiscard]] const aiScene& scene() const { return *scene_; }
    [[nodiscard]] ModelFormat format() const;
    [[nodiscard]] const std::filesystem::path& path() const { return file_; }

    /// Of a texture that is not embedded. The file may be missing.
    [[nodiscard]] std::filesystem::path locate_texture(std::string spelling);

    /// Buffers and material libraries that were read, and textures that were located, by the model's names.
    [[nodiscard]] const Relocations& outside_files() const { return outside_; }

private:
    class Files;

    [[nodiscard]] std::filesystem::path relocated(const std::filesystem::path& named) const;
    [[nodiscard]] std::string name_of(const std::filesystem::path& named) const;
    [[nodiscard]] Result<> check_sources() const;

    std::filesystem::path file_;
    const Relocations* relocations_;
    SourceStamps* sources_;
    Relocations outside_;
    std::unique_ptr<Assimp::Importer> importer_;
    const aiScene* scene_ = nullptr;
};

}  // namespace tenon
