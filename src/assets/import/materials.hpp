// Turns Assimp's materials into glTF's kind, and notes where their textures are.
#pragma once

#include "assets/import/assimp_file.hpp"
#include "assets/import/imported_model.hpp"

namespace tenon {

class MaterialImporter {
public:
    /// Both must outlive it.
    MaterialImporter(AssimpFile& file, ImportedModel& imported) : file_(&file), imported_(&imported) {}

    /// For the part that is added to the model next.
    [[nodiscard]] Material convert(const aiMaterial& source);

    /// Locates the material's textures of every use, also those that are never drawn.
    static void locate_all_textures(AssimpFile& file, const aiMaterial& source);

private:
    /// Takes the first of the types that the material has. False if it has none.
    bool take_map(const aiMaterial& source, std::initializer_list<aiTextureType> types, std::uint32_t slot,
                  TextureMap& map);
    void take_gltf_finish(const aiMaterial& source, Material& material);
    void take_other_finish(const aiMaterial& source, Material& material);
    [[nodiscard]] std::uint32_t texture_index(const aiString& name);

    AssimpFile* file_;
    ImportedModel* imported_;
    std::map<std::string, std::uint32_t> textures_;
};

}  // namespace tenon
