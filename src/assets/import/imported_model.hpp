// A model as its file has it: with where its textures are, in place of their pixels.
#pragma once

#include "assets/models/model.hpp"

#include <filesystem>

namespace tenon {

/// One of the two.
struct TextureSource {
    std::string file;   ///< A full path.
    std::string bytes;  ///< Of an image file that the model embeds.
};

/// Beyond `material_maps`, for formats that keep these in images of their own.
enum class SeparateMap : std::uint8_t { roughness = material_maps.size(), metalness };

struct TextureUse {
    std::uint32_t part = 0;
    std::uint32_t map = 0;  ///< Among `material_maps`, or a SeparateMap.
    std::uint32_t texture = 0;
};

struct ImportedModel {
    Model model;
    std::vector<TextureSource> textures;
    std::vector<TextureUse> uses;
};

}  // namespace tenon
