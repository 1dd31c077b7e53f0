// What the components of the package tenon.characters that name bones have in common.
#pragma once

#include <tenon/inspector_layout.hpp>
#include <tenon/skeleton.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::characters {

/// Returns the direction in which a skeleton faces in model space, judging by the bones whose names say left.
/// If there are none, it returns -Z.
[[nodiscard]] inline Vec3 facing_of(const SkeletonPose& rest) {
    float leftwards = 0;
    for (std::size_t bone = 0; bone < rest.local.bones.size(); ++bone) {
        const std::string name = lower_case(rest.skeleton->bones()[bone].name);
        const bool is_left =
            name.contains("left") || name.ends_with(".l") || name.ends_with("_l") || name.starts_with("l_");
        leftwards += is_left ? rest.position(bone).x : 0;
    }
    return {0, 0, leftwards > 0 ? 1 : -1};
}

/// Returns the pose in which a skeleton was made.
[[nodiscard]] inline SkeletonPose bind_pose_of(const std::shared_ptr<Skeleton>& skeleton) {
    SkeletonPose pose{.skeleton = skeleton};
    for (const ModelNode& bone : skeleton->bones()) {
        pose.local.bones.push_back(bone.rest);
    }
    return pose;
}

class BoneModifier : public PoseModifier {
public:
    void on_start() override {
        if (animator() == nullptr) {
            log_error("neither the entity nor an ancestor has an Animator; add one to the entity that draws "
                      "the model");
        }
    }

protected:
    BoneModifier() = default;

    /// Logs an error, once, if there is no such bone.
    [[nodiscard]] std::optional<std::size_t> find_bone(const SkeletonPose& pose, const std::string& name) {
        const std::optional<std::size_t> bone = pose.skeleton->find(name);
        if (!bone && name.empty()) {
            report_once("no bone is chosen");
        } else if (!bone) {
            const std::vector<std::string> names =
                reported_.empty() ? bone_names() : std::vector<std::string>{};
            report_once(
                concat("the skeleton has no bone ", quote(name),
                       did_you_mean(name, std::vector<std::string_view>{names.begin(), names.end()})));
        }
        return bone;
    }

    void report_once(const std::string& problem) {
        if (reported_.empty() && world().playing()) {
            log_error(reported_ = problem);
        }
    }

    /// Lays out those attributes as lists of the bones, and then the others.
    void inspect_with_bones(InspectorLayout& layout,
                            std::initializer_list<const std::string*> attributes) const {
        const std::vector<std::string> names = bone_names();
        if (animator() == nullptr) {
            layout.warning("Neither this entity nor an ancestor has an Animator.");
        }
        for (const std::string* attribute : attributes) {
            layout.attribute(*attribute, names);
            if (!names.empty() && !attribute->empty() && !std::ranges::contains(names, *attribute)) {
                layout.warning(concat("The skeleton has no bone ", quote(*attribute), '.'));
            }
        }
        layout.other_attributes();
    }

private:
    std::string reported_;
};

}  // namespace tenon::characters
