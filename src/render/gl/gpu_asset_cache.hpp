// Caches the GPU copies of meshes, images and skies. Each is uploaded when it is first drawn, and lives as
// long as its original. An upload may change the binding of the active texture unit.
#pragma once

#include "render/frame/sky_light.hpp"
#include "render/gl/object.hpp"

#include <tenon/model.hpp>

#include <list>
#include <map>

namespace tenon::gl {

struct MeshBuffers {
    Buffer vertices;
    Buffer indices;  ///< Those of the full mesh, and then those of each level of detail.
    Buffer skin;

    // The layout matches shaders/mesh_vertex.glsl. Empty if the mesh has no morph targets.
    Buffer morph_buffer;
    Texture morphs;

    std::size_t bytes = 0;
};

struct SkyTextures {
    Sky sky;
    std::array<Vec3, 9> irradiance{};
    Texture reflections;
    Texture panorama;  ///< Empty for a gradient.
};

class GpuAssetCache {
public:
    GpuAssetCache();

    [[nodiscard]] const MeshBuffers& buffers(const std::shared_ptr<const Mesh>& mesh);

    /// Returns a white texture for a null image. A colour texture is decoded from sRGB when it is sampled,
    /// and a data texture is not.
    [[nodiscard]] GLuint texture(const std::shared_ptr<const Image>& image, bool is_color);
    [[nodiscard]] GLuint sampler(const Sampling& sampling);

    /// The most recently used skies are cached.
    [[nodiscard]] const SkyTextures& sky(const Sky& sky);

    // Each of these returns the size of the GPU copies, without any padding that the driver adds.
    [[nodiscard]] std::size_t bytes_of(const std::shared_ptr<const Mesh>& mesh) const;
    [[nodiscard]] std::size_t bytes_of(const std::shared_ptr<const Image>& image) const;
    [[nodiscard]] std::size_t bytes_of(const HdrImage& panorama) const;

    /// Frees the GPU copies whose originals no longer exist.
    void collect();

private:
    // A weak_ptr key cannot be confused with a later object at the same address.
    template <class Original, class Copy>
    using Copies = std::map<std::weak_ptr<const Original>, Copy, std::owner_less<>>;

    Copies<Mesh, MeshBuffers> meshes_;
    Copies<Image, Texture> colors_;
    Copies<Image, Texture> data_;
    std::map<std::tuple<TextureWrap, TextureWrap, TextureFilter>, Sampler> samplers_;
    std::list<SkyTextures> skies_;  // The most recently used first.
    std::shared_ptr<const Image> white_;
    float anisotropy_ = 1;
};

}  // namespace tenon::gl
