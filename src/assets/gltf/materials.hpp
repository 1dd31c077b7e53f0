// Reads a glTF file's materials and textures into a model. Each is read on first use.
#pragma once

#include "assets/gltf/file.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon::gltf {

struct MaterialUse {
    std::size_t index = 0;  ///< The material's index in the model.

    /// Which of the mesh's TEXCOORD sets become a vertex's first and second UVs.
    std::array<std::size_t, 2> uv_sets{0, 1};
};

class MaterialReader {
public:
    /// `file` and `model` must outlive the reader.
    MaterialReader(File& file, ImportedModel& model) : file_(&file), model_(&model) {}

    /// `index` refers to a material. If the field is missing, this returns glTF's default material.
    [[nodiscard]] MaterialUse use(const Field& index);

private:
    struct Draft {
        ImportedMaterial imported;
        std::vector<std::pair<TextureMap*, std::size_t>> uv_sets;  // The UV set that each map uses.
    };

    [[nodiscard]] MaterialUse read(const Field& material);
    void read_surface(const Field& material, Draft& draft);
    void read_map(const Field& info, MapSlot slot, Draft& draft);
    [[nodiscard]] std::array<std::size_t, 2> assign_uv_sets(const Draft& draft);
    [[nodiscard]] std::size_t texture_of_image(const Field& index);

    File* file_;
    ImportedModel* model_;
    std::map<std::optional<std::size_t>, MaterialUse> materials_;
    std::map<std::size_t, std::size_t> textures_;  // Maps a glTF image to the model's texture.
};

}  // namespace tenon::gltf
