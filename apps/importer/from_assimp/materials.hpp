// Converts Assimp's materials to glTF-style materials, and records where their textures are.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

#include <assimp/scene.h>

namespace tenon {

class MaterialConverter {
public:
    /// All arguments must outlive the converter. Adds every texture file to `sources`, including the types of
    /// texture that are never drawn.
    MaterialConverter(const aiScene& scene, ModelSources& sources, ImportedModel& model);

    /// Returns the model's index for a material of the Assimp scene. Adds the material on first use.
    [[nodiscard]] std::size_t use(unsigned index);

private:
    [[nodiscard]] ImportedMaterial convert(const aiMaterial& source);
    void take_metallic_roughness(const aiMaterial& source, ImportedMaterial& imported);
    void take_opacity(const aiMaterial& source, ImportedMaterial& imported);

    /// Imports the texture of the first of `types` that the material has. Returns false if it has none.
    bool take_map(const aiMaterial& source, std::initializer_list<aiTextureType> types, MapSlot slot,
                  TextureMap& map, std::vector<TextureUse>& uses);
    [[nodiscard]] std::size_t texture_index(const aiString& name);

    const aiScene* scene_;
    ModelSources* sources_;
    ImportedModel* model_;
    std::map<unsigned, std::size_t> materials_;
    std::map<std::string, std::size_t> textures_;
};

}  // namespace tenon
