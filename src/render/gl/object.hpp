// Owners of OpenGL objects. Each is made with its object, and deletes it.
#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace tenon::gl {

/// The arguments are epoxy's function pointers, by reference because it fills them in at the first call.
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

// Contexts that share have these in common.
using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using Sampler = Object<glGenSamplers, glDeleteSamplers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;

// These belong to the context that made them.
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;

}  // namespace tenon::gl
