// The objects that a world draws, in the form that culling and the GPU need. Does not need OpenGL.
#pragma once

#include "render/scene/batch_groups.hpp"
#include "render/scene/culling_grid.hpp"
#include "render/scene/texel_pool.hpp"

#include <tenon/scene_canvas.hpp>

namespace tenon {

/// What shaders read about an object. The layout matches shaders/object.glsl.
struct ObjectRecord {
    glm::mat3x4 rows{1};  ///< The rows of the model-to-world matrix.
    Color tint;
    Vec2 tiling{1};

    /// The first texel of the pose. For each part in turn, a pose holds the rows of the joint matrices (or of
    /// the part's own matrix if it has no joints), and then the morph weights, packed twelve to a matrix.
    float pose = 0;

    /// The first texel of the parameters, or -1. Each has a texel with its id and whether another follows,
    /// and then a texel with its value.
    float parameters = -1;
};

/// Returns how many matrices the part uses in a pose.
[[nodiscard]] int pose_size_of(const ModelPart& part);

struct ObjectSettings {
    Mat4 matrix{1};
    Bounds bounds;  ///< In world space.
    Color tint;
    Vec2 tiling{1};
    RenderLayer layer = RenderLayer::main;
    bool casts_shadow = true;
    bool is_submitted = false;
    const ModelPose* pose = nullptr;  ///< Must be set if the group's key is posed.
    const ShaderParameters* parameters = nullptr;
    const QuadDraw* quads = nullptr;  ///< Must live as long as the object.
};

class ObjectTable {
public:
    struct Object {
        Entity entity;
        std::shared_ptr<BatchGroup> group;
        const QuadDraw* quads = nullptr;
        TexelRange record;
        TexelRange pose;
        TexelRange parameters;
        mutable std::uint64_t fingerprint = 0;  ///< 0 until it is needed.
    };

    /// Adds an object that is not drawn until set() is called.
    [[nodiscard]] ObjectId add(Entity entity);
    void set(ObjectId id, const std::shared_ptr<BatchGroup>& group, const ObjectSettings& settings);
    void remove(ObjectId id);

    [[nodiscard]] const Object& operator[](ObjectId id) const { return objects_[id]; }

    /// An entry that is not in use has no group.
    [[nodiscard]] std::span<const Object> all() const { return objects_; }

    /// Returns a hash of everything that determines how the object looks, except its quads and the time.
    [[nodiscard]] std::uint64_t fingerprint_of(ObjectId id) const;

    BatchGroups groups;
    CullingGrid grid;
    TexelPool texels;

private:
    [[nodiscard]] std::span<const Vec4> pack_pose(const Model& model, const ModelPose* pose);
    [[nodiscard]] std::span<const Vec4> pack_parameters(const ShaderParameters* parameters);

    std::vector<Object> objects_;
    std::vector<ObjectId> free_ids_;
    std::vector<Vec4> packed_;
};

}  // namespace tenon
