#include "importer/fbx/transforms.hpp"

#include "assets/import/node_poses.hpp"

#include <tenon/pose.hpp>

#include <set>

namespace tenon::fbx {
namespace {

/// Converts Euler angles to a quaternion. `order` is FBX's number for the rotation order.
Quat euler_rotation(const Vec3& degrees, double order = 0) {
    constexpr std::array<std::string_view, 6> orders{"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};
    Quat rotation{1, 0, 0, 0};
    for (const char letter :
         orders.at(order >= 0 && order < orders.size() ? static_cast<std::size_t>(order) : 0)) {
        const int axis = letter - 'x';
        rotation = glm::angleAxis(glm::radians(degrees[axis]), glm::mat3{1}[axis]) * rotation;
    }
    return rotation;
}

/// How a node inherits its parent's scale. The values match FBX's InheritType.
enum class Inheritance : std::uint8_t { along_own_axes, as_matrix, compensated };

struct NodeProperties {
    [[nodiscard]] bool has_pivots() const {
        return rotation_pivot != Vec3{0} || scaling_offset != Vec3{0} || scaling_pivot != Vec3{0};
    }

    Vec3 rotation_offset{0};
    Vec3 rotation_pivot{0};
    Vec3 scaling_offset{0};
    Vec3 scaling_pivot{0};
    Inheritance inheritance = Inheritance::as_matrix;
    NodePose rest;  ///< T, Rpre * R * Rpost^-1, and S.

    // The correct rotation is `before` * Assimp's rotation * `after`.
    Quat before{1, 0, 0, 0};
    Quat after{1, 0, 0, 0};
};

NodeProperties properties_of(const Objects& objects, const Record& model) {
    const Quat pre = euler_rotation(vector_property(model, "PreRotation"));
    const Quat undo_post = glm::conjugate(euler_rotation(vector_property(model, "PostRotation")));
    const Vec3 angles = vector_property(model, "Lcl Rotation");
    const double mode = objects.model_number(model, "InheritType", 1);

    // If this is false, the rotation order, pre-rotation and post-rotation are ignored.
    const bool is_active = objects.model_number(model, "RotationActive", 1) != 0 &&
                           objects.model_number(model, "RotationSpaceForLimitOnly", 0) == 0;
    return {.rotation_offset = vector_property(model, "RotationOffset"),
            .rotation_pivot = vector_property(model, "RotationPivot"),
            .scaling_offset = vector_property(model, "ScalingOffset"),
            .scaling_pivot = vector_property(model, "ScalingPivot"),
            .inheritance = mode == 0   ? Inheritance::along_own_axes
                           : mode == 2 ? Inheritance::compensated
                                       : Inheritance::as_matrix,
            .rest = {.position = vector_property(model, "Lcl Translation"),
                     .rotation =
                         is_active
                             ? pre * euler_rotation(angles, objects.model_number(model, "RotationOrder", 0)) *
                                   undo_post
                             : euler_rotation(angles),
                     .scale = vector_property(model, "Lcl Scaling", 1)},
            .before = is_active ? Quat{1, 0, 0, 0} : glm::conjugate(pre),
            .after = is_active ? undo_post * undo_post : undo_post};
}

class Transforms {
public:
    Transforms(const Objects& objects, std::span<const Record* const> models, ImportedModel& model)
        : model_(&model) {
        for (const auto& [record, node] : std::views::zip(models, model.nodes)) {
            const NodeProperties& added = nodes_.emplace_back(
                record->data.empty() ? NodeProperties{.rest = node.rest} : properties_of(objects, *record));
            const Vec3 of_parent = node.parent < 0 ? Vec3{1} : signs_[static_cast<std::size_t>(node.parent)];
            const Vec3 own = glm::mix(Vec3{1}, Vec3{-1}, glm::lessThan(added.rest.scale, Vec3{0}));
            signs_.push_back(added.inheritance == Inheritance::as_matrix ? own
                             : added.inheritance == Inheritance::along_own_axes
                                 ? own * of_parent
                                 : own * of_parent * parent_signs(node));
        }
    }

    void apply() {
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            ModelNode& node = model_->nodes[index];
            node.avoids_shear = node.parent >= 0 && nodes_[index].inheritance != Inheritance::as_matrix;
            node.rest = local_pose(index, nodes_[index].rest, parent_of(node).rest.scale);
        }
        for (ImportedClip& clip : model_->clips) {
            correct(clip);
        }
    }

private:
    [[nodiscard]] const NodeProperties& parent_of(const ModelNode& node) const {
        static const NodeProperties none;
        return node.parent < 0 ? none : nodes_[static_cast<std::size_t>(node.parent)];
    }

    [[nodiscard]] Vec3 parent_signs(const ModelNode& node) const {
        return glm::mix(Vec3{1}, Vec3{-1}, glm::lessThan(parent_of(node).rest.scale, Vec3{0}));
    }

    [[nodiscard]] NodePose local_pose(std::size_t index, NodePose pose, const Vec3& parent_scale) const {
        const NodeProperties& own = nodes_[index];
        pose.position += own.rotation_offset + own.rotation_pivot +
                         (pose.rotation * (own.scaling_offset + own.scaling_pivot - own.rotation_pivot -
                                           (pose.scale * own.scaling_pivot)));
        const ModelNode& node = model_->nodes[index];
        if (node.avoids_shear) {  // The engine undoes the parent's scale, but not its mirroring.
            const Vec3& signs = signs_[static_cast<std::size_t>(node.parent)];
            const Vec3 axis{pose.rotation.x, pose.rotation.y, pose.rotation.z};
            pose.rotation = {pose.rotation.w, axis * signs * (signs.x * signs.y * signs.z)};
        }
        if (constexpr float least = 1e-6F; own.inheritance == Inheritance::compensated) {
            pose.scale /=
                glm::mix(parent_scale, Vec3{least}, glm::lessThan(glm::abs(parent_scale), Vec3{least}));
        }
        return pose;
    }

    /// Repairs the keys that Assimp converted to a matrix and back. That conversion spreads a negative scale
    /// to all three axes, and loses the rotation where a scale is zero.
    void restore_keys(Track& track, const NodeProperties& own) const {
        const SignChange signs{own.rest.scale};
        std::optional<Quat> last_known;
        const auto is_flat = [](const ClipKey<Vec3>& key) {
            return key.value.x * key.value.y * key.value.z == 0;
        };
        for (const auto& [rotation, scale] : std::views::zip(track.rotations, track.scales)) {
            last_known = last_known || is_flat(scale) ? last_known : rotation.value;
        }
        for (const auto& [rotation, scale] : std::views::zip(track.rotations, track.scales)) {
            last_known = is_flat(scale) ? last_known : rotation.value;
            rotation.value =
                last_known ? own.before * signs.applied_to(*last_known) * own.after : own.rest.rotation;
            scale.value = signs.applied_to(scale.value);
        }
    }

    void correct(ImportedClip& clip) const {
        std::map<int, Track> given;
        for (ImportedTrack& each : clip.tracks) {
            restore_keys(each.track, nodes_[static_cast<std::size_t>(each.node)]);
            given.emplace(each.node, std::move(each.track));
        }
        clip.tracks.clear();
        const Track none;
        const auto track_of = [&](int node) -> const Track& {
            return given.contains(node) ? given.at(node) : none;
        };
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            const Track& own = track_of(static_cast<int>(index));
            const Track& parent = track_of(model_->nodes[index].parent);
            const bool follows_parent =
                nodes_[index].inheritance == Inheritance::compensated &&
                std::ranges::any_of(parent.scales, [&](const ClipKey<Vec3>& key) {
                    return glm::distance(key.value, parent_of(model_->nodes[index]).rest.scale) > 1e-5F;
                });
            if (own.moves_node() || !own.morphs.empty() || follows_parent) {
                clip.tracks.push_back({.node = static_cast<int>(index),
                                       .track = resampled(index, own, follows_parent ? parent : none)});
            }
        }
    }

    [[nodiscard]] Track resampled(std::size_t index, const Track& own, const Track& parent) const {
        std::set<float> times{std::from_range, std::views::transform(own.rotations, &ClipKey<Quat>::time)};
        times.insert_range(std::views::transform(parent.scales, &ClipKey<Vec3>::time));
        if (nodes_[index].has_pivots() || parent.moves_node()) {
            add_times_between(times);
        }
        Track track{.morphs = own.morphs};
        for (const float time : times) {
            NodePose pose = nodes_[index].rest;
            NodePose parent_pose = parent_of(model_->nodes[index]).rest;
            own.apply(time, pose);
            parent.apply(time, parent_pose);
            pose = local_pose(index, pose, parent_pose.scale);
            track.positions.emplace_back(time, pose.position);
            track.rotations.emplace_back(time, pose.rotation);
            track.scales.emplace_back(time, pose.scale);
        }
        return track;
    }

    /// Adds key times. A rotation about a pivot follows an arc, and sparse keys would cut across it.
    static void add_times_between(std::set<float>& times) {
        constexpr float keys_a_second = 60;
        constexpr float most_pieces = 64;
        const std::vector<float> given{std::from_range, times};
        for (const auto& [from, to] : std::views::pairwise(given)) {
            const auto pieces =
                static_cast<int>(std::min(std::round((to - from) * keys_a_second), most_pieces));
            for (int piece = 1; piece < pieces; ++piece) {
                times.insert(glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces)));
            }
        }
    }

    ImportedModel* model_;
    std::vector<NodeProperties> nodes_;
    // For each node, the signs of the scale that it passes on to children that avoid shear.
    std::vector<Vec3> signs_;
};

}  // namespace

Mat4 geometric_transform(const Record& model) {
    return to_matrix(vector_property(model, "GeometricTranslation"),
                     euler_rotation(vector_property(model, "GeometricRotation")),
                     vector_property(model, "GeometricScaling", 1));
}

void apply_transforms(const Objects& objects, std::span<const Record* const> models, ImportedModel& model) {
    Transforms{objects, models, model}.apply();
}

}  // namespace tenon::fbx
