#include "render/gl/passes/mesh_drawer.hpp"

#include "render/frame/program_plan.hpp"
#include "render/gl/material_binder.hpp"
#include "render/view/limits.hpp"

#include <bit>
#include <cstddef>
#include <ranges>

namespace tenon::gl {
namespace {

/// An input of shaders/mesh_vertex.glsl: `count` numbers at `offset` in the C++ struct.
struct Attribute {
    GLuint location;
    GLint count;
    std::size_t offset;
    GLenum type = GL_FLOAT;
};

constexpr std::array vertex_attributes{
    Attribute{0, 3, offsetof(Vertex, position)},  Attribute{1, 3, offsetof(Vertex, normal)},
    Attribute{2, 2, offsetof(Vertex, uv)},        Attribute{3, 4, offsetof(Vertex, color)},
    Attribute{4, 2, offsetof(Vertex, second_uv)}, Attribute{5, 4, offsetof(Vertex, tangent)},
};

constexpr std::array skin_attributes{
    Attribute{6, 4, offsetof(SkinWeights, joints), GL_UNSIGNED_SHORT},
    Attribute{7, 4, offsetof(SkinWeights, weights)},
};

constexpr GLuint index_location = 8;

static_assert(sizeof(Quad) == 3 * sizeof(Vec4), "shaders/quads.glsl reads three texels for each quad.");

/// Makes the attributes read an array of T in the buffer.
template <class T>
void point_at(std::span<const Attribute> attributes, GLuint buffer) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (const auto& [location, count, offset, type] : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, GL_FALSE, sizeof(T), std::bit_cast<const void*>(offset));
    }
}

}  // namespace

MeshDrawer::MeshDrawer(Programs& programs, GpuAssetCache& assets, RenderTextures& textures)
    : programs_(&programs), assets_(&assets), textures_(&textures) {
    glBindVertexArray(layout_);
    glVertexAttribDivisor(index_location, 1);
    glBindVertexArray(0);
}

void MeshDrawer::upload(std::span<const std::uint32_t> indices) {
    glBindBuffer(GL_ARRAY_BUFFER, indices_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_STREAM_DRAW);
}

void MeshDrawer::draw_surface(const Batch& batch, const Mat4& world_to_clip, unsigned features,
                              BlendMode blend) {
    const Program& program =
        prepare(batch, {.kind = ProgramKind::surface, .features = features | features_of(batch)});
    program.set("projection", world_to_clip);
    program.set("blend_mode", static_cast<int>(blend));
    draw(program, batch);
}

void MeshDrawer::draw_silhouettes(std::span<const Batch> batches, const Mat4& world_to_clip) {
    for (const Batch& batch : batches) {
        const Program& program =
            prepare(batch, {.kind = ProgramKind::silhouette, .features = features_of(batch)});
        program.set("projection", world_to_clip);
        draw(program, batch);
    }
}

const Program& MeshDrawer::prepare(const Batch& batch, ProgramVariant variant) {
    variant = variant.simplified();
    const std::shared_ptr<const Shader>& shader = shader_for(variant.kind, batch.state());
    const Program* program = shader ? programs_->get(variant, shader) : nullptr;
    if (program != nullptr) {
        bind_shader_values(*program, batch.material(), {}, batch.group->key.textures, *textures_);
    } else {
        program = &programs_->get(variant.kind, variant.features);
    }
    if (variant.kind == ProgramKind::surface || batch.state().cuts_holes) {
        bind_standard_values(*program, batch, program->features(), *textures_);
    }
    return *program;
}

void MeshDrawer::set_quads(const Program& program, const Batch& batch) {
    const QuadDraw& draw = *batch.quads;
    quads_.upload(std::as_bytes(std::span{*draw.quads}));

    std::array<Vec4, quad_table_size> colors{};
    std::array<float, quad_table_size> sizes{};
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const float phase = static_cast<float>(index) / (quad_table_size - 1);
        colors.at(index) = std::bit_cast<Vec4>(draw.color_over_phase.evaluate(phase));
        sizes.at(index) = draw.size_over_phase.keys.empty() ? 1 : draw.size_over_phase.evaluate(phase);
    }
    program.set("quad_colors", colors);
    program.set("quad_sizes", sizes);
    program.set("quad_object", static_cast<int>(batch.quad_object));
    program.set("quads_are_sorted", batch.is_sorted ? 1 : 0);
    program.set("quad_facing", static_cast<int>(draw.facing));
    program.set("quad_pivot", draw.pivot - 0.5F);
    program.set("quad_sheet", Vec4{draw.sheet, draw.frames, 0});
    program.set("quad_motion", Vec2{draw.stretch, draw.spin});
    program.set("softness", draw.softness);
}

// OpenGL 4.1 has no base instance for draw calls, so the attribute pointer is offset instead.
void MeshDrawer::draw(const Program& program, const Batch& batch) {
    const ModelPart& part = batch.model_part();
    const MeshBuffers& buffers = assets_->buffers(part.mesh);
    glBindVertexArray(layout_);
    point_at<Vertex>(vertex_attributes, buffers.vertices);
    if (!part.joints.empty()) {
        point_at<SkinWeights>(skin_attributes, buffers.skin);
    } else {
        for (const Attribute& attribute : skin_attributes) {  // Give all the weight to joint 0.
            glDisableVertexAttribArray(attribute.location);
            glVertexAttrib4f(attribute.location, attribute.type == GL_FLOAT ? 1 : 0, 0, 0, 0);
        }
    }
    if (batch.quads == nullptr || batch.is_sorted) {
        glBindBuffer(GL_ARRAY_BUFFER, indices_);
        glEnableVertexAttribArray(index_location);
        glVertexAttribIPointer(index_location, 1, GL_INT, 0,
                               std::bit_cast<const void*>(batch.first * sizeof(std::uint32_t)));
    } else {
        glDisableVertexAttribArray(index_location);
        glVertexAttribI1i(index_location, 0);
    }

    program.set("part_to_model", part.transform);
    program.set("matrix_offset", batch.matrix_offset);
    if (!part.morphs.empty()) {
        program.set("weight_offset", batch.matrix_offset + std::max(static_cast<int>(part.joints.size()), 1));
        bind(Unit::morphs, buffers.morphs, GL_TEXTURE_BUFFER);
    }
    if (batch.quads != nullptr) {
        set_quads(program, batch);
    }

    std::size_t skipped = 0;
    for (std::size_t finer = 0; finer < std::min(batch.level, part.mesh->levels_of_detail.size()); ++finer) {
        skipped += indices_at(*part.mesh, finer).size();
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices);
    glFrontFace(batch.group->key.mirrored != (glm::determinant(glm::mat3{part.transform}) < 0) ? GL_CW
                                                                                               : GL_CCW);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices_at(*part.mesh, batch.level).size()),
                            GL_UNSIGNED_INT, std::bit_cast<const void*>(skipped * sizeof(std::uint32_t)),
                            static_cast<GLsizei>(batch.count));
}

}  // namespace tenon::gl
