#include "render/gl/gpu_asset_cache.hpp"

#include "assets/image.hpp"
#include "base/profiling/profiler.hpp"
#include "render/gl/driver.hpp"

#include <ranges>

namespace tenon::gl {
namespace {

template <class T>
Buffer upload(const std::vector<T>& items) {
    Buffer buffer;
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(),
                 GL_STATIC_DRAW);
    return buffer;
}

/// Returns one texel per vertex with the range of its deltas, followed by three texels per delta.
std::vector<glm::ivec4> morph_texels(const Mesh& mesh) {
    constexpr int texels_per_delta = 3;
    std::vector<glm::ivec4> texels(mesh.morph_targets.empty() ? 0 : mesh.vertices.size(), glm::ivec4{0});
    for (const MorphTarget& target : mesh.morph_targets) {
        std::ranges::for_each(target.deltas,
                              [&](const MorphDelta& delta) { texels[delta.vertex].y += texels_per_delta; });
    }
    auto next = static_cast<int>(texels.size());
    for (glm::ivec4& range : texels) {
        range.x = next;
        next += std::exchange(range.y, next);
    }
    texels.resize(static_cast<std::size_t>(next));
    for (const auto& [index, target] : std::views::enumerate(mesh.morph_targets)) {
        for (const MorphDelta& delta : target.deltas) {
            for (const Vec3& change : {delta.position, delta.normal, delta.tangent}) {
                texels[static_cast<std::size_t>(texels[delta.vertex].y++)] = {glm::floatBitsToInt(change),
                                                                              index};
            }
        }
    }
    return texels;
}

MeshBuffers upload(const Mesh& mesh) {
    const TimedZone zone{"Upload a mesh"};
    std::vector<std::uint32_t> indices = mesh.indices;
    for (const LevelOfDetail& level : mesh.levels_of_detail) {
        indices.append_range(level.indices);
    }
    const std::vector<glm::ivec4> morphs = morph_texels(mesh);
    MeshBuffers buffers{upload(mesh.vertices), upload(indices), upload(mesh.skin), upload(morphs)};
    buffers.bytes = std::span{mesh.vertices}.size_bytes() + std::span{indices}.size_bytes() +
                    std::span{mesh.skin}.size_bytes() + std::span{morphs}.size_bytes();
    if (!mesh.morph_targets.empty()) {
        glBindTexture(GL_TEXTURE_BUFFER, buffers.morphs);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32I, buffers.morph_buffer);
    }
    return buffers;
}

/// The top row is uploaded first, which puts it at V = 0 as meshes expect.
Texture upload(const Image& image, bool is_color) {
    const TimedZone zone{"Upload a texture"};
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, is_color || image.was_linear ? GL_SRGB8_ALPHA8 : GL_RGBA8, image.width,
                 image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

SkyTextures upload(const Sky& sky) {
    const TimedZone zone{"Light the sky"};
    const SkyLight light = light_of(sky);
    SkyTextures textures{.sky = sky, .irradiance = light.irradiance};
    const auto fill = [](GLuint texture, GLint format, std::span<const HdrImage> levels) {
        glBindTexture(GL_TEXTURE_2D, texture);
        for (const auto& [index, level] : std::views::enumerate(levels)) {
            glTexImage2D(GL_TEXTURE_2D, static_cast<GLint>(index), format, level.width, level.height, 0,
                         GL_RGB, GL_FLOAT, level.pixels.data());
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, static_cast<GLint>(levels.size()) - 1);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    };
    fill(textures.reflections, GL_RGBA16F, light.reflections);
    if (sky.panorama) {
        fill(textures.panorama, GL_RGB9_E5, {sky.panorama.get(), 1});
    }
    return textures;
}

GLint wrap_mode(TextureWrap wrap) {
    return wrap == TextureWrap::repeat  ? GL_REPEAT
           : wrap == TextureWrap::clamp ? GL_CLAMP_TO_EDGE
                                        : GL_MIRRORED_REPEAT;
}

}  // namespace

GpuAssetCache::GpuAssetCache()
    : white_(std::make_shared<const Image>(1, 1, Pixel{.r = 255, .g = 255, .b = 255})) {
    // Anisotropic filtering is almost free on a GPU, but is expensive in software rendering.
    if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic") && !is_software_driver()) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy_);
        anisotropy_ = std::min(anisotropy_, 8.0F);
    }
}

const MeshBuffers& GpuAssetCache::buffers(const std::shared_ptr<const Mesh>& mesh) {
    auto entry = meshes_.find(mesh);
    if (entry == meshes_.end()) {
        entry = meshes_.emplace(mesh, upload(*mesh)).first;
    }
    return entry->second;
}

GLuint GpuAssetCache::texture(const std::shared_ptr<const Image>& image, bool is_color) {
    const std::shared_ptr<const Image>& wanted = image ? image : white_;
    Copies<Image, Texture>& copies = is_color ? colors_ : data_;
    auto entry = copies.find(wanted);
    if (entry == copies.end()) {
        entry = copies.emplace(wanted, upload(*wanted, is_color)).first;
    }
    return entry->second;
}

GLuint GpuAssetCache::sampler(const Sampling& sampling) {
    const auto [entry, is_new] = samplers_.try_emplace({sampling.across, sampling.down, sampling.filter});
    const GLuint sampler = entry->second;
    if (is_new) {
        const bool is_smooth = sampling.filter == TextureFilter::linear;
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap_mode(sampling.across));
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap_mode(sampling.down));
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, is_smooth ? GL_LINEAR : GL_NEAREST);
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                            is_smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_LINEAR);
        if (anisotropy_ > 1 && is_smooth) {
            glSamplerParameterf(sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy_);
        }
    }
    return sampler;
}

const SkyTextures& GpuAssetCache::sky(const Sky& sky) {
    if (const auto known = std::ranges::find(skies_, sky, &SkyTextures::sky); known != skies_.end()) {
        skies_.splice(skies_.begin(), skies_, known);
    } else {
        skies_.push_front(upload(sky));
    }
    if (constexpr std::size_t most = 4; skies_.size() > most) {
        skies_.pop_back();
    }
    return skies_.front();
}

std::size_t GpuAssetCache::bytes_of(const std::shared_ptr<const Mesh>& mesh) const {
    const auto entry = meshes_.find(mesh);
    return entry != meshes_.end() ? entry->second.bytes : 0;
}

std::size_t GpuAssetCache::bytes_of(const std::shared_ptr<const Image>& image) const {
    const std::size_t with_mipmaps = std::span{image->pixels}.size_bytes() * 4 / 3;
    return (colors_.count(image) + data_.count(image)) * with_mipmaps;
}

std::size_t GpuAssetCache::bytes_of(const HdrImage& panorama) const {
    constexpr std::size_t bytes_per_texel = 4;
    const auto copies = std::ranges::count(skies_, &panorama,
                                           [](const SkyTextures& each) { return each.sky.panorama.get(); });
    return static_cast<std::size_t>(copies) * panorama.pixels.size() * bytes_per_texel;
}

void GpuAssetCache::collect() {
    const auto is_gone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(meshes_, is_gone);
    std::erase_if(colors_, is_gone);
    std::erase_if(data_, is_gone);
}

}  // namespace tenon::gl
