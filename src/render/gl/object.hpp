// RAII wrappers for OpenGL objects. Each creates its object in the constructor, and deletes it in the
// destructor.
#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace tenon::gl {

/// The arguments are epoxy's function pointers. They are references because epoxy sets them on the first
/// call.
template <auto& Generate, auto& Delete>
class Object {
public:
    Object() { Generate(1, &name_); }
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    ~Object() { Delete(1, &name_); }

    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    operator GLuint() const { return name_; }

private:
    GLuint name_ = 0;
};

// These objects are shared between the contexts of a share group.
using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using Sampler = Object<glGenSamplers, glDeleteSamplers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;

// These objects belong to the context that created them.
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

}  // namespace tenon::gl
