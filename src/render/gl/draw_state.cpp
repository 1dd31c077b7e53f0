#include "render/gl/draw_state.hpp"

#include <epoxy/gl.h>

#include <tenon/material.hpp>

#include <array>

namespace tenon::gl {

void restore_defaults() {
    for (const GLenum capability : std::array<GLenum, 6>{
             GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_FRAMEBUFFER_SRGB}) {
        glDisable(capability);
    }
    set_color_writes(true);
    glBlendEquation(GL_FUNC_ADD);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glStencilMask(~0U);
    glFrontFace(GL_CCW);
    glCullFace(GL_BACK);
    glActiveTexture(GL_TEXTURE0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glUseProgram(0);
    for (GLuint unit = 0; unit < material_maps.size(); ++unit) {
        glBindSampler(unit, 0);
    }
}

void set_color_writes(bool enabled) {
    const GLboolean flag = enabled ? GL_TRUE : GL_FALSE;
    glColorMask(flag, flag, flag, flag);
}

void set_culling(CullMode mode) {
    mode == CullMode::none ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
    glCullFace(mode == CullMode::front ? GL_FRONT : GL_BACK);
}

void set_depth(bool tests, bool writes) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(tests ? GL_LEQUAL : GL_ALWAYS);
    glDepthMask(writes ? GL_TRUE : GL_FALSE);
}

void set_blending(BlendMode mode) {
    mode == BlendMode::opaque ? glDisable(GL_BLEND) : glEnable(GL_BLEND);
    if (mode == BlendMode::add) {
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    } else if (mode == BlendMode::multiply) {
        glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ZERO, GL_ONE);
    } else {
        glBlendFuncSeparate(mode == BlendMode::premultiplied ? GL_ONE : GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                            GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    }
}

}  // namespace tenon::gl
