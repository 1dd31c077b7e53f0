#include "animation/attachments.hpp"

#include <tenon/content.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Ignores scale, shear and mirroring.
Quat rotation_of_bone(const Mat4& matrix) {
    const Vec3 z{glm::cross(Vec3{matrix[0]}, Vec3{matrix[1]})};
    if (!(glm::dot(z, z) > 0)) {
        return {1, 0, 0, 0};
    }
    const Vec3 up = glm::normalize(Vec3{matrix[1]});
    const Vec3 back = glm::normalize(glm::dot(z, Vec3{matrix[2]}) < 0 ? -z : z);
    return glm::quat_cast(glm::mat3{glm::cross(up, back), up, back});
}

}  // namespace

std::optional<Mat4> Attachments::bone_in_model(Entity drawing, std::string_view bone) const {
    // An Animator that is running already knows its model, and finds a bone faster.
    if (Rig* rig = drawing.read_enabled<Animator>() != nullptr ? rigs_->find(drawing) : nullptr;
        rig != nullptr && rig->drawn()) {
        if (const auto pose = world_->skin_poses().pose(drawing, *rig->drawn())) {
            return rig->pose().skeleton->find(bone).transform(
                [&](std::size_t node) { return pose->nodes[node]; });
        }
    }
    const std::shared_ptr<const Model> model = rigs_->whole_model_of(drawing);
    return (model ? model->find_node(bone) : std::nullopt).transform([&](std::size_t node) {
        return world_->content().drawn_pose(*drawing.read<MeshRenderer>())->nodes[node];
    });
}

void Attachments::follow_bone(Entity entity, const BoneAttachment& attachment) {
    const auto known = attached_.find(entity);
    Attached& attached =
        (known != attached_.end() ? known : attached_.try_emplace(entity, TemporaryPose{entity}).first)
            ->second;
    attached.last_update = updates_;
    if (const std::optional<Mat4> bone = bone_in_model(entity.parent(), attachment.bone)) {
        const Quat rotation = rotation_of_bone(*bone);
        attached.pose.set({.position = *bone * Vec4{attachment.offset, 1},
                           .rotation = attachment.rotation == Vec3{0}
                                           ? rotation
                                           : rotation * from_euler_angles(attachment.rotation),
                           .scale = entity.read_transform().scale()},
                          world_->playing());
        return;
    }
    attached.pose.restore();
    if (world_->playing() && std::exchange(attached.missing_bone, attachment.bone) != attachment.bone) {
        attachment.log_error(concat("the parent entity does not draw a whole model with a bone named ",
                                    quote(attachment.bone)));
    }
}

void Attachments::update(Entity entity) {
    if (const auto* attachment = entity.read_enabled<BoneAttachment>()) {
        follow_bone(entity, *attachment);
    }
}

void Attachments::update() {
    ++updates_;
    std::size_t visited = 0;
    world_->each<const BoneAttachment>([&](Entity entity, const BoneAttachment& attachment) {
        follow_bone(entity, attachment);
        ++visited;
    });
    for (auto entry = attached_.begin(); attached_.size() > visited;) {
        if (entry->second.last_update == updates_) {
            ++entry;
        } else {
            entry->second.pose.restore();
            entry = attached_.erase(entry);
        }
    }
}

}  // namespace tenon
