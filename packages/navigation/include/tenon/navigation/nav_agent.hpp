// Walks an entity to a destination, around walls and other agents. It belongs to the package
// tenon.navigation.
//
//     entity().get<tenon::navigation::NavAgent>()->destination = door.transform().world_position();
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/navigation/nav_surface.hpp>

namespace tenon::navigation {

// The events that an agent sends to its entity.

struct NavArrived {
    Vec3 destination{0};
    TENON_BUILT_IN_ATTRIBUTES(destination)
};

/// It is sent when the agent has found that there is no path, or is blocked. It still walks as near as it
/// can.
struct NavUnreachable {
    Vec3 destination{0};
    TENON_BUILT_IN_ATTRIBUTES(destination)
};

struct NavLinkEntered {
    EntityRef link;
    Vec3 from{0};
    Vec3 to{0};
    TENON_BUILT_IN_ATTRIBUTES(link, from, to)
};

struct NavLinkExited {
    EntityRef link;
    TENON_BUILT_IN_ATTRIBUTES(link)
};

/// If its entity has a CharacterController, the agent sets that controller's `walk_velocity`. Otherwise it
/// moves the entity along the mesh itself. Setting the entity's position teleports it.
class NavAgent : public ComponentPlugin {
public:
    enum class Status : std::uint8_t {
        idle,  ///< It has no destination.
        moving,
        arrived,
        unreachable,
        blocked,   ///< It has a path, but something has kept its controller from moving for a while.
        off_mesh,  ///< There is no mesh where it stands.
    };

    std::optional<Vec3> destination;  ///< In world space. Empty it to stop.
    EntityRef target;                 ///< If set, the agent follows this entity, and ignores `destination`.
    float speed = 3.5F;               ///< Metres per second.
    float acceleration = 20;          ///< Metres per second squared.
    float turn_speed = 540;  ///< Degrees per second at which it turns -Z the way it walks. 0 never turns.
    float stopping_distance = 0.1F;  ///< If the target is a character, touching it is always near enough.
    float base_offset =
        0;  ///< The height of the entity's origin above the ground, unless it has a controller.
    bool avoids_others = true;
    NavFilter filter;
    CallList on_arrived;
    CallList on_unreachable;
    TENON_BUILT_IN_ATTRIBUTES(destination, target, speed, acceleration, turn_speed, stopping_distance,
                              base_offset, avoids_others, filter, on_arrived, on_unreachable)

    static void describe(Description<NavAgent>& type);

    /// Returns `moving` from the moment that it has a new destination, until its path is known.
    [[nodiscard]] Status status() const {
        if (status_ == Status::off_mesh || target || destination == goal_) {
            return status_;
        }
        return destination ? Status::moving : Status::idle;
    }
    /// Returns the velocity at which it really moves, in world space.
    [[nodiscard]] Vec3 velocity() const { return velocity_; }
    /// Returns the corners of its path when it was last planned, which begin where it stood then.
    [[nodiscard]] const std::vector<Vec3>& path() const { return path_; }

    /// Returns the link that it is crossing, or an empty handle.
    [[nodiscard]] Entity link() const { return crossing_ ? crossing_->link.entity() : Entity{}; }
    /// Puts it at the far end of that link in the next step.
    void finish_link() {
        if (crossing_) {
            crossing_->progress = 1;
        }
    }

    void on_handles(EditorHandles& handles) const override {
        std::vector<Vec3> corners;
        corners.reserve(path_.size());
        for (const Vec3& corner : status_ == Status::idle ? std::span<const Vec3>{} : path_) {
            corners.push_back(entity().read_transform().to_local_point(corner));
        }
        handles.polyline(corners, {.color = navigation_tint});
    }

private:
    friend class Walker;

    struct Crossing {
        EntityRef link;
        Vec3 from{0};
        Vec3 to{0};
        float progress = 0;
        TENON_BUILT_IN_ATTRIBUTES(link, from, to, progress)
    };

    Status status_ = Status::idle;
    std::optional<Vec3> goal_;  // What the status is about.
    Vec3 velocity_{0};
    std::optional<Crossing> crossing_;
    TENON_BUILT_IN_STATE(status_, goal_, velocity_, crossing_)
    std::vector<Vec3> path_;
};

}  // namespace tenon::navigation
