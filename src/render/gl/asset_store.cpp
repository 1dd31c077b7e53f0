#include "render/gl/asset_store.hpp"

#include "render/gl/driver.hpp"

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

/// The top row goes first, which puts it at V = 0 as meshes expect.
Texture upload(const Image& image, float anisotropy) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (anisotropy > 1) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
    }
    return texture;
}

}  // namespace

AssetStore::AssetStore() : white_(std::make_shared<const Image>(1, 1, Pixel{.r = 255, .g = 255, .b = 255})) {
    // Next to free on a graphics card, and far from it in software.
    if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic") && !is_software_driver()) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &anisotropy_);
        anisotropy_ = std::min(anisotropy_, 8.0F);
    }
}

const MeshBuffers& AssetStore::buffers(const std::shared_ptr<const Mesh>& mesh) {
    auto entry = meshes_.find(mesh);
    if (entry == meshes_.end()) {
        entry = meshes_.emplace(mesh, MeshBuffers{upload(mesh->vertices), upload(mesh->indices)}).first;
    }
    return entry->second;
}

GLuint AssetStore::texture(const std::shared_ptr<const Image>& image) {
    const std::shared_ptr<const Image>& wanted = image ? image : white_;
    auto entry = textures_.find(wanted);
    if (entry == textures_.end()) {
        entry = textures_.emplace(wanted, upload(*wanted, anisotropy_)).first;
    }
    return entry->second;
}

void AssetStore::collect() {
    const auto is_gone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(meshes_, is_gone);
    std::erase_if(textures_, is_gone);
}

}  // namespace tenon::gl
