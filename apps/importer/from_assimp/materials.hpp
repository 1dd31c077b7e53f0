// Turns Assimp's materials into glTF's kind, and notes where their textures are.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

#include <assimp/scene.h>

namespace tenon {

class MaterialConverter {
public:
    /// All must outlive it. It adds the textures of every use to `sources`, also those that are never drawn.
    MaterialConverter(const aiScene& scene, ModelSources& sources, ImportedModel& model);

    /// The model's index for the scene's material, which is added when it is first used.
    [[nodiscard]] std::size_t use(unsigned index);

private:
    [[nodiscard]] ImportedMaterial convert(const aiMaterial& source);
    void take_finish(const aiMaterial& source, ImportedMaterial& imported);
    void take_opacity(const aiMaterial& source, ImportedMaterial& imported);

    /// Takes the first of the types that the material has. False if it has none.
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
