#include "ragdoll/generation.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::characters {
namespace {

// A bone gets a body of its own if it is at least this large, as fractions of the character's size.
constexpr float least_extent = 0.07F;
constexpr float least_length = 0.05F;

/// A bone that has a body.
struct BodyPart {
    std::vector<Vec3> vertices;  // In model space.
    std::optional<std::size_t> parent{};
    std::vector<std::size_t> children{};
    Vec3 direction{0, 1, 0};
    float length = 0;
};

/// Rounds to millimetres, so that the generated values are readable in a scene file.
Vec3 tidy(const Vec3& vector) {
    return (glm::round(vector * 1000.0F) / 1000.0F) + 0.0F;
}

Bounds box_around(std::span<const Vec3> points, const Vec3& origin = Vec3{0},
                  const Quat& rotation = {1, 0, 0, 0}) {
    Bounds bounds;
    for (const Vec3& point : points) {
        bounds.add(glm::conjugate(rotation) * (point - origin));
    }
    return bounds;
}

float longest_side(const Bounds& bounds) {
    return std::max({bounds.size().x, bounds.size().y, bounds.size().z, 0.0F});
}

class RagdollGenerator {
public:
    explicit RagdollGenerator(const std::shared_ptr<Skeleton>& skeleton)
        : rest_(bind_pose_of(skeleton)), facing_(facing_of(rest_)) {
        collect_vertices(*skeleton->model());
        merge_small_parts();
        link_parts();
    }

    [[nodiscard]] RagdollBones bones() const {
        RagdollBones result;
        for (const auto& [bone, part] : parts_) {
            const Quat rotation = rest_.rotation(bone);
            const Bounds box = box_around(part.vertices, rest_.position(bone), rotation);
            // A limb is rounder than its box, whose corners would hold it above the ground.
            RagdollBone made{.center = tidy(box.center()),
                             .size = tidy(glm::max(box.size() * 0.85F, size_ / 50))};
            const bool is_leg = part.direction.y < -0.7F && rest_.position(bone).y < size_ / 2;
            Vec3 sideways = glm::cross(part.direction, is_leg ? -facing_ : facing_);
            sideways = glm::length(sideways) > 0.3F ? sideways : glm::cross(part.direction, Vec3{0, 1, 0});
            made.axis = tidy(glm::conjugate(rotation) * part.direction);
            made.swing_axis = tidy(glm::conjugate(rotation) * glm::normalize(sideways));
            set_limits(bone, is_leg, made);
            result.emplace(rest_.skeleton->bones()[bone].name, made);
        }
        return result;
    }

private:
    /// Gives each vertex to the bone that moves it most.
    void collect_vertices(const Model& model) {
        Bounds all;
        for (const ModelPart& part : model.parts) {
            for (const auto& [position, skin] :
                 std::views::zip(model.rest.positions_of(part), part.mesh->skin)) {
                const std::span weights{&skin.weights.x, 4};
                const SkinJoint& joint = part.joints.at(
                    skin.joints[static_cast<int>(std::ranges::max_element(weights) - weights.begin())]);
                if (const auto bone =
                        rest_.skeleton->find(model.nodes[static_cast<std::size_t>(joint.node)].name)) {
                    parts_[*bone].vertices.push_back(position);
                    all.add(position);
                }
            }
        }
        size_ = longest_side(all);
    }

    [[nodiscard]] std::optional<std::size_t> part_above(std::size_t bone) const {
        return nearest_ancestor(*rest_.skeleton, bone,
                                [this](std::size_t each) { return parts_.contains(each); });
    }

    /// Fingers, toes, wrists and the like become part of the body above them.
    void merge_small_parts() {
        std::map<std::size_t, float> lengths;
        for (const std::size_t bone : std::views::keys(parts_)) {
            if (const std::optional<std::size_t> above = part_above(bone)) {
                lengths[*above] =
                    std::max(lengths[*above], glm::distance(rest_.position(bone), rest_.position(*above)));
            }
        }
        for (const std::size_t bone :
             std::vector{std::from_range, parts_ | std::views::keys | std::views::reverse}) {
            const std::optional<std::size_t> above = part_above(bone);
            const bool leads_to_body = std::ranges::any_of(
                std::views::keys(parts_), [&](std::size_t each) { return part_above(each) == bone; });
            if (above && (longest_side(box_around(parts_[bone].vertices)) < least_extent * size_ ||
                          (leads_to_body && lengths[bone] < least_length * size_))) {
                parts_[*above].vertices.append_range(parts_.extract(bone).mapped().vertices);
            }
        }
    }

    void link_parts() {
        for (auto& [bone, part] : parts_) {
            part.parent = part_above(bone);
            if (part.parent) {
                parts_[*part.parent].children.push_back(bone);
            }
        }
        for (auto& [bone, part] : parts_) {
            const Vec3 start = rest_.position(bone);
            const Vec3 along = part.children.size() == 1
                                   ? rest_.position(part.children.front()) - start
                                   : (box_around(part.vertices).center() - start) * 2.0F;
            part.length = glm::length(along);
            part.direction =
                part.length > size_ / 100 && !is_central(bone) ? along / part.length : Vec3{0, 1, 0};
        }
    }

    [[nodiscard]] bool is_central(std::size_t bone) const {
        return std::abs(rest_.position(bone).x - rest_.position(parts_.begin()->first).x) < size_ / 100;
    }

    /// Returns the bodies of the arm or leg that the bone is in, from the trunk outwards.
    [[nodiscard]] std::vector<std::size_t> limb_of(std::size_t bone) const {
        for (std::optional<std::size_t> above = parts_.at(bone).parent;
             above && !is_central(*above) && parts_.at(*above).children.size() == 1;
             above = parts_.at(bone).parent) {
            bone = *above;
        }
        std::vector<std::size_t> limb{bone};
        while (parts_.at(limb.back()).children.size() == 1) {
            limb.push_back(parts_.at(limb.back()).children.front());
        }
        return limb;
    }

    void set_limits(std::size_t bone, bool is_leg, RagdollBone& made) const {
        const auto set = [&made](float bend, float swing, float side_swing, float twist) {
            std::tie(made.bend, made.max_swing, made.max_side_swing, made.max_twist) =
                std::tuple{bend, swing, side_swing, twist};
        };
        if (is_central(bone)) {
            set(0, 25, 20, 25);
            return;
        }
        // The elbow or knee is between the two longest bones in a row, of which the second is not the hand or
        // foot.
        const std::vector<std::size_t> limb = limb_of(bone);
        std::size_t hinge = 1;
        const auto span_at = [&](std::size_t index) {
            return parts_.at(limb[index - 1]).length + parts_.at(limb[index]).length;
        };
        for (std::size_t index = 2; index + 1 < limb.size(); ++index) {
            hinge = span_at(index) > span_at(hinge) ? index : hinge;
        }
        const auto place = static_cast<std::size_t>(std::ranges::find(limb, bone) - limb.begin());
        if (place == hinge) {
            set(55, 70, 8, 10);
        } else if (place + 1 == hinge) {
            is_leg ? set(-25, 70, 40, 25) : set(20, 90, 95, 60);
        } else {
            set(0, place < hinge ? 15 : 35, place < hinge ? 15 : 25, 15);
        }
    }

    SkeletonPose rest_;
    Vec3 facing_;
    float size_ = 0;
    std::map<std::size_t, BodyPart> parts_;
};

}  // namespace

RagdollBones generate_ragdoll(const std::shared_ptr<Skeleton>& skeleton) {
    return skeleton && skeleton->model() ? RagdollGenerator{skeleton}.bones() : RagdollBones{};
}

}  // namespace tenon::characters
