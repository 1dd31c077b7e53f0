#include "render/gl/passes.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <array>
#include <bit>
#include <cstddef>

namespace tenon::gl {
namespace {

/// Laid out as `Frame` in shaders/frame.glsl.
struct FrameData {
    Mat4 world_to_clip{1};
    Mat4 clip_to_ray{1};
    Mat4 world_to_shadow{1};
    Vec3 camera_position{0};
    std::int32_t light_count = 0;
    Vec3 to_sun{0};
    float shadow_texel_size = 0;
    Vec3 sun_color{0};
    float shadow_distance = 0;
    std::array<LightData, max_lights> lights;
};

static_assert(sizeof(LightData) == 48 && offsetof(FrameData, lights) == 240,
              "std140 allows no other layout.");

FrameData frame_data(const DrawList& list, const View& view) {
    FrameData frame{
        .world_to_clip = view.world_to_clip(),
        .clip_to_ray = glm::inverse(view.projection * Mat4{glm::mat3{view.world_to_camera}}),
        .camera_position = view.position(),
        .light_count = static_cast<std::int32_t>(list.lighting.others.size()),
        .to_sun = -list.lighting.sun.direction,
        .sun_color = list.lighting.sun.color,
    };
    std::ranges::copy(list.lighting.others, frame.lights.begin());
    if (list.shadow) {
        const Mat4 clip_to_texture = glm::scale(glm::translate(Mat4{1}, Vec3{0.5F}), Vec3{0.5F});
        frame.world_to_shadow = clip_to_texture * list.shadow->world_to_clip;
        frame.shadow_texel_size = list.shadow->texel_size;
        frame.shadow_distance = list.shadow->distance;
    }
    return frame;
}

/// An input of shaders/instance.glsl: that many floats, at that offset in its struct.
struct Attribute {
    GLuint location;
    GLint floats;
    std::size_t offset;
};

constexpr std::array vertex_attributes{
    Attribute{0, 3, offsetof(Vertex, position)},
    Attribute{1, 3, offsetof(Vertex, normal)},
    Attribute{2, 2, offsetof(Vertex, uv)},
    Attribute{3, 4, offsetof(Vertex, color)},
};

constexpr std::array instance_attributes{
    Attribute{4, 4, offsetof(Instance, rows)},
    Attribute{5, 4, offsetof(Instance, rows) + sizeof(Vec4)},
    Attribute{6, 4, offsetof(Instance, rows) + (2 * sizeof(Vec4))},
    Attribute{7, 4, offsetof(Instance, color)},
    Attribute{8, 2, offsetof(Instance, tiling)},
    Attribute{9, 2, offsetof(Instance, metallic)},
};

/// Makes the attributes read an array of T in the buffer, from element `first` on.
template <class T>
void point_at(std::span<const Attribute> attributes, GLuint buffer, std::size_t first) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (const auto& [location, floats, offset] : attributes) {
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(T),
                              std::bit_cast<const void*>((first * sizeof(T)) + offset));
    }
}

void set_enabled(GLenum capability, bool enabled) {
    if (enabled) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

void set_color_writes(bool enabled) {
    const GLboolean flag = enabled ? GL_TRUE : GL_FALSE;
    glColorMask(flag, flag, flag, flag);
}

/// Blending leaves alpha at 1, or a compositor would show the desktop through the picture.
void set_see_through(bool enabled) {
    set_enabled(GL_BLEND, enabled);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(enabled ? GL_FALSE : GL_TRUE);
}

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
    glActiveTexture(GL_TEXTURE0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glUseProgram(0);
}

void bind_texture(GLuint unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

constexpr Vec4 plain_background{0.2F, 0.21F, 0.24F, 1};

/// The uniforms of shaders/grid.glsl.
struct GridPlacement {
    glm::mat3 axes{1};
    Vec3 eye{0};
    float depth_shift = 0;
};

GridPlacement place_grid(const View& view) {
    if (!view.is_orthographic()) {
        return {.eye = view.position()};
    }
    // The picture's height stands in for the camera's, which says nothing of how large things look.
    const float height = 2 / view.projection[1][1];
    const Ray middle = view.ray_through(Vec2(view.size.width, view.size.height) / 2.0F);
    for (const int axis : {0, 2}) {
        if (std::abs(middle.direction[axis]) > 0.9999F) {
            glm::mat3 axes{1};
            std::swap(axes[1], axes[axis]);
            const Vec3 centre = middle.origin * axes;
            return {.axes = axes, .eye = {centre.x, height, centre.z}, .depth_shift = 2};
        }
    }
    const bool is_level = std::abs(middle.direction.y) < 1e-4F;
    const Vec3 centre = middle.at(is_level ? 0 : -middle.origin.y / middle.direction.y);
    return {.eye = {centre.x, height, centre.z}, .depth_shift = -2e-5F};
}

}  // namespace

Passes::Passes(const Programs& programs, AssetStore& assets) : programs_(&programs), assets_(&assets) {
    glBindVertexArray(mesh_layout_);
    for (const Attribute& attribute : vertex_attributes) {
        glEnableVertexAttribArray(attribute.location);
    }
    for (const Attribute& attribute : instance_attributes) {
        glEnableVertexAttribArray(attribute.location);
        glVertexAttribDivisor(attribute.location, 1);
    }
    glBindVertexArray(0);
}

Result<> Passes::draw(const DrawList& list, const View& view, const DrawOptions& options) {
    if (Result<> resized = scene_.resize(view.size); !resized) {
        return resized;
    }
    restore_defaults();
    assets_->collect();
    upload(list, view);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    if (list.shadow) {
        draw_shadow_map(list);
    }

    scene_.begin();
    if (!options.sky) {
        glClearBufferfv(GL_COLOR, 0, glm::value_ptr(plain_background));
    }
    draw_surfaces(list.opaque);
    if (options.sky) {
        draw_sky();
    }
    set_see_through(true);
    if (options.grid) {
        draw_grid(view);
    }
    draw_surfaces(list.see_through);
    set_see_through(false);
    if (!list.outlined.empty()) {
        draw_outlines(list.outlined, view, options.outline_width);
    }

    restore_defaults();
    scene_.resolve();
    return {};
}

void Passes::upload(const DrawList& list, const View& view) {
    const FrameData frame = frame_data(list, view);
    glBindBufferBase(GL_UNIFORM_BUFFER, frame_block_binding, frame_);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{list.instances}.size_bytes()),
                 list.instances.data(), GL_STREAM_DRAW);
}

void Passes::draw_shadow_map(const DrawList& list) {
    shadow_.begin();
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 4);
    draw_silhouettes(list.shadow_casters, list.shadow->world_to_clip);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Passes::draw_surfaces(std::span<const Batch> batches) {
    programs_->surface.use();
    bind_texture(shadow_texture_unit, shadow_.texture());
    for (const Batch& batch : batches) {
        bind_texture(color_texture_unit, assets_->texture(batch.texture));
        set_enabled(GL_CULL_FACE, !batch.double_sided);
        draw_batch(batch);
    }
    glDisable(GL_CULL_FACE);
}

void Passes::draw_sky() {
    programs_->sky.use();
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Passes::draw_grid(const View& view) {
    const Program& program = programs_->grid;
    const GridPlacement placement = place_grid(view);
    program.use();
    glUniformMatrix3fv(program.uniform("axes"), 1, GL_FALSE, glm::value_ptr(placement.axes));
    glUniform3fv(program.uniform("eye"), 1, glm::value_ptr(placement.eye));
    glUniform1f(program.uniform("depth_shift"), placement.depth_shift);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

// The shapes are drawn nudged in eight directions, except where they stand themselves. That costs only the
// pixels they cover, and is multisampled like the rest.
void Passes::draw_outlines(std::span<const Batch> batches, const View& view, float width) {
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 1, ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    set_color_writes(false);
    draw_silhouettes(batches, view.world_to_clip());
    set_color_writes(true);

    const Vec2 reach = 2 * width / Vec2(view.size.width, view.size.height);
    for (int step = 0; step < 8; ++step) {
        const float angle = glm::radians(45.0F * static_cast<float>(step));
        const Vec3 nudge{reach * Vec2{std::cos(angle), std::sin(angle)}, 0};
        draw_silhouettes(batches, glm::translate(Mat4{1}, nudge) * view.world_to_clip());
    }
}

void Passes::draw_silhouettes(std::span<const Batch> batches, const Mat4& world_to_clip) {
    programs_->silhouette.use();
    glUniformMatrix4fv(programs_->silhouette.uniform("projection"), 1, GL_FALSE,
                       glm::value_ptr(world_to_clip));
    for (const Batch& batch : batches) {
        draw_batch(batch);
    }
}

// OpenGL 4.1 cannot start a draw at a given instance, so the attributes are pointed at it.
void Passes::draw_batch(const Batch& batch) {
    const MeshBuffers& buffers = assets_->buffers(batch.mesh);
    glBindVertexArray(mesh_layout_);
    point_at<Vertex>(vertex_attributes, buffers.vertices, 0);
    point_at<Instance>(instance_attributes, instances_, batch.first);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices);
    glFrontFace(batch.mirrored ? GL_CW : GL_CCW);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(batch.mesh->indices.size()), GL_UNSIGNED_INT,
                            nullptr, static_cast<GLsizei>(batch.count));
}

}  // namespace tenon::gl
