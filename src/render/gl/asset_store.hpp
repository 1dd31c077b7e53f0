// The driver's copies of meshes, images and skies. Each is uploaded when first drawn, and lasts as its
// original does. Making one may change what the active texture unit has bound.
#pragma once

#include "render/frame/sky_light.hpp"
#include "render/gl/object.hpp"

#include <tenon/model.hpp>

#include <list>
#include <map>

namespace tenon::gl {

struct MeshBuffers {
    Buffer vertices;
    Buffer indices;
    Buffer skin;

    // Laid out as shaders/instance.glsl reads it. Empty if the mesh has no morph targets.
    Buffer morph_buffer;
    Texture morphs;
};

struct SkyTextures {
    Sky sky;
    std::array<Vec3, 9> irradiance{};
    Texture reflections;
    Texture panorama;  ///< Empty for a gradient.
};

class AssetStore {
public:
    AssetStore();

    [[nodiscard]] const MeshBuffers& buffers(const std::shared_ptr<const Mesh>& mesh);

    /// White for null. A colour is decoded from sRGB when it is read, and data is not.
    [[nodiscard]] GLuint texture(const std::shared_ptr<const Image>& image, bool is_color);
    [[nodiscard]] GLuint sampler(const Sampling& sampling);

    /// The last few are kept.
    [[nodiscard]] const SkyTextures& sky(const Sky& sky);

    /// Frees the copies of what no longer exists.
    void collect();

private:
    // A weak key cannot be mistaken for a later object at the same address.
    template <class Original, class Copy>
    using Copies = std::map<std::weak_ptr<const Original>, Copy, std::owner_less<>>;

    Copies<Mesh, MeshBuffers> meshes_;
    Copies<Image, Texture> colors_;
    Copies<Image, Texture> data_;
    std::map<std::tuple<TextureWrap, TextureWrap, TextureFilter>, Sampler> samplers_;
    std::list<SkyTextures> skies_;  // The latest first.
    std::shared_ptr<const Image> white_;
    float anisotropy_ = 1;
};

}  // namespace tenon::gl
