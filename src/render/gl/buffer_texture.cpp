#include "render/gl/buffer_texture.hpp"

namespace tenon::gl {

void BufferTexture::upload(std::span<const std::byte> bytes) {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
    glBufferData(GL_TEXTURE_BUFFER, std::ssize(bytes), bytes.data(), GL_DYNAMIC_DRAW);
    glBindTexture(GL_TEXTURE_BUFFER, texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_);
    bind(unit_, texture_, GL_TEXTURE_BUFFER);
}

void BufferTexture::follow(const TexelPool& pool, std::uint64_t pool_serial) {
    const std::span<const std::uint64_t> versions = pool.page_versions();
    if (std::exchange(pool_serial_, pool_serial) != pool_serial || versions.size() != page_versions_.size()) {
        upload(std::as_bytes(pool.texels()));
    } else {
        constexpr std::size_t page_bytes = TexelPool::page_size * sizeof(Vec4);
        glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
        for (std::size_t first = 0; first < versions.size(); ++first) {
            std::size_t end = first;
            while (end < versions.size() && versions[end] != page_versions_[end]) {
                ++end;
            }
            if (end > first) {
                glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(first * page_bytes),
                                static_cast<GLsizeiptr>((end - first) * page_bytes),
                                &pool.texels()[first * TexelPool::page_size]);
                first = end;
            }
        }
        bind(unit_, texture_, GL_TEXTURE_BUFFER);
    }
    page_versions_.assign_range(versions);
}

}  // namespace tenon::gl
