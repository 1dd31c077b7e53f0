// An array that shaders read with texelFetch().
#pragma once

#include "render/gl/object.hpp"
#include "render/gl/programs.hpp"
#include "render/scene/texel_pool.hpp"

namespace tenon::gl {

class BufferTexture {
public:
    BufferTexture(Unit unit, GLenum format) : unit_(unit), format_(format) {}

    /// Replaces the content, and binds the texture to its unit.
    void upload(std::span<const std::byte> bytes);

    /// Works like upload(), but sends only the pages that have changed since the last call for that pool.
    /// `pool_serial` identifies the pool.
    void follow(const TexelPool& pool, std::uint64_t pool_serial);

private:
    Unit unit_;
    GLenum format_;
    Buffer buffer_;
    Texture texture_;
    std::uint64_t pool_serial_ = 0;
    std::vector<std::uint64_t> page_versions_;
};

}  // namespace tenon::gl
