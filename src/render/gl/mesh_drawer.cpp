#include "render/gl/mesh_drawer.hpp"

#include <bit>
#include <cstddef>
#include <ranges>

namespace tenon::gl {
namespace {

/// An input of shaders/instance.glsl: `count` numbers at `offset` in the C++ struct.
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

constexpr std::array instance_attributes{
    Attribute{8, 4, offsetof(Instance, rows)},
    Attribute{9, 4, offsetof(Instance, rows) + sizeof(Vec4)},
    Attribute{10, 4, offsetof(Instance, rows) + (2 * sizeof(Vec4))},
    Attribute{11, 4, offsetof(Instance, tint)},
    Attribute{12, 2, offsetof(Instance, tiling)},
    Attribute{13, 1, offsetof(Instance, first_matrix), GL_INT},
};

/// Makes the attributes read an array of T in the buffer, starting at element `first`.
template <class T>
void point_at(std::span<const Attribute> attributes, GLuint buffer, std::size_t first) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (const auto& [location, count, offset, type] : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, GL_FALSE, sizeof(T),
                              std::bit_cast<const void*>((first * sizeof(T)) + offset));
    }
}

unsigned features_of(const Batch& batch) {
    const Material& material = batch.material();
    const bool has_details = std::ranges::any_of(std::span{material_maps}.subspan(1), [&](const auto map) {
        return (material.*map).image != nullptr;
    });
    const unsigned moves = batch.model_part().morphs.empty() ? posed : posed | morphed;
    return (batch.key->posed ? moves : 0U) | (material.alpha_mode == AlphaMode::mask ? masked : 0U) |
           (batch.key->texture || material.base_color_map.image ? textured : 0U) |
           (has_details ? detailed : 0U);
}

}  // namespace

MeshDrawer::MeshDrawer(Programs& programs, GpuAssetCache& assets) : programs_(&programs), assets_(&assets) {
    glBindVertexArray(layout_);
    for (const Attribute& attribute : instance_attributes) {
        glVertexAttribDivisor(attribute.location, 1);
    }
    glBindVertexArray(0);
}

void MeshDrawer::upload(const DrawList& list) {
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span{list.instances}.size_bytes()),
                 list.instances.data(), GL_STREAM_DRAW);
    if (!list.matrices().empty()) {
        glBindBuffer(GL_TEXTURE_BUFFER, matrices_);
        glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(list.matrices().size_bytes()),
                     list.matrices().data(), GL_STREAM_DRAW);
        glBindTexture(GL_TEXTURE_BUFFER, poses_);
        glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, matrices_);
        bind(Unit::poses, poses_, GL_TEXTURE_BUFFER);
    }
}

void MeshDrawer::draw_surfaces(std::span<const Batch> batches, unsigned features, bool transparent) {
    for (const Batch& batch : batches) {
        const Program& program = programs_->get(Shader::surface, features | features_of(batch));
        set_material(program, batch, features_of(batch));
        program.set("transparent", transparent ? 1 : 0);
        batch.material().double_sided ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
        draw(program, batch);
    }
    glDisable(GL_CULL_FACE);
}

void MeshDrawer::draw_silhouettes(std::span<const Batch> batches, const Mat4& world_to_clip) {
    for (const Batch& batch : batches) {
        const unsigned all = features_of(batch);
        const unsigned features = all & (posed | morphed | ((all & masked) != 0 ? masked | textured : 0U));
        const Program& program = programs_->get(Shader::silhouette, features);
        program.set("projection", world_to_clip);
        if ((features & masked) != 0) {
            set_material(program, batch, features);
        }
        draw(program, batch);
    }
}

void MeshDrawer::set_material(const Program& program, const Batch& batch, unsigned features) {
    const Material& material = batch.material();
    program.set("base_color", material.base_color);
    program.set("material_factors",
                Vec4{material.metallic, material.roughness,
                     material.normal_map.image ? material.normal_scale : 0, material.occlusion_strength});
    program.set("emissive", material.emissive);
    program.set("coverage", Vec2{material.alpha_cutoff, material.alpha_mode == AlphaMode::blend ? 1 : 0});
    program.set("unlit", material.unlit ? 1 : 0);

    const std::size_t used = (features & detailed) != 0   ? material_maps.size()
                             : (features & textured) != 0 ? 1
                                                          : 0;
    std::array<Vec4, 2 * material_maps.size()> rows{};
    // Bind the maps in reverse order, because uploading a texture changes the binding of the first unit.
    for (std::size_t index = used; index-- > 0;) {
        const TextureMap& map = material.*material_maps.at(index);
        const std::shared_ptr<const Image>& replacement = batch.key->texture;
        const bool is_replaced = index == 0 && replacement;
        const bool is_color = index == 0 || material_maps.at(index) == &Material::emissive_map;
        bind(static_cast<Unit>(index), assets_->texture(is_replaced ? replacement : map.image, is_color));
        glBindSampler(static_cast<GLuint>(index),
                      assets_->sampler(is_replaced ? replacement->sampling : map.sampling));
        const glm::mat2x3 transposed = glm::transpose(map.transform);
        rows.at(2 * index) = {transposed[0], map.second_uv ? 1 : 0};
        rows.at((2 * index) + 1) = {transposed[1], 0};
    }
    if (used > 0) {
        program.set("map_rows", rows);
    }
}

// OpenGL 4.1 has no base instance for draw calls, so the attribute pointers are offset instead.
void MeshDrawer::draw(const Program& program, const Batch& batch) {
    const ModelPart& part = batch.model_part();
    const MeshBuffers& buffers = assets_->buffers(part.mesh);
    glBindVertexArray(layout_);
    point_at<Vertex>(vertex_attributes, buffers.vertices, 0);
    point_at<Instance>(instance_attributes, instances_, batch.first);
    if (!part.joints.empty()) {
        point_at<SkinWeights>(skin_attributes, buffers.skin, 0);
    } else {
        for (const Attribute& attribute : skin_attributes) {
            glDisableVertexAttribArray(attribute.location);
            glVertexAttrib4f(attribute.location, attribute.type == GL_FLOAT ? 1 : 0, 0, 0,
                             0);  // Give all the weight to joint 0.
        }
    }
    program.set("part_to_model", part.transform);
    program.set("matrix_offset", batch.matrix_offset);
    if (!part.morphs.empty()) {
        program.set("weight_offset", batch.matrix_offset + std::max(static_cast<int>(part.joints.size()), 1));
        bind(Unit::morphs, buffers.morphs, GL_TEXTURE_BUFFER);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices);
    glFrontFace(batch.key->mirrored != (glm::determinant(glm::mat3{part.transform}) < 0) ? GL_CW : GL_CCW);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(part.mesh->indices.size()), GL_UNSIGNED_INT,
                            nullptr, static_cast<GLsizei>(batch.count));
}

}  // namespace tenon::gl
