// A kind of entity that is a rope. During play it hangs, swings and drapes. It draws itself.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_soft_body.hpp>
#include <tenon/plugin.hpp>

#include <vector>

namespace tenon {

/// A simulated rope that starts at the entity's origin. A pinned end follows its entity, but does not pull on
/// it. To hang a body from the rope, add a DistanceJoint. Changing any attribute other than `end` and
/// `end_entity` during play resets the rope to its initial shape.
class Rope : public EntityPlugin {
public:
    float length = 2;  ///< Metres, regardless of the entity's scale.
    float radius = 0.03F;
    int segments = 20;  ///< From 1 to 500.
    float mass = 0.5F;  ///< The total mass in kilograms.

    /// The initial position of the far end, in the local space of `end_entity`. If `end_entity` is empty, it
    /// is in the local space of the rope's own entity.
    Vec3 end{0, -2, 0};
    EntityRef end_entity;

    bool pin_start = true;
    bool pin_end = false;

    float damping = 0.5F;  ///< The rate, per second, at which movement decays.
    float friction = 0.5F;
    int layer = 0;

    TENON_BUILT_IN_ATTRIBUTES(length, radius, segments, mass, end, end_entity, pin_start, pin_end, damping,
                              friction, layer)

    /// Returns the points of the rope in world space, from its start to its end.
    [[nodiscard]] std::vector<Vec3> points() const;

    static void describe(Description<Rope>& description);
    void on_attach() override;
    void on_start() override;
    void on_fixed_update(float seconds) override;
    void on_late_update(float seconds) override;
    void on_stop() override;
    void on_editor_changed(std::string_view attribute) override;
    void on_represent(EditorRepresentation& representation) const override;

private:
    [[nodiscard]] std::vector<float> make() const;
    [[nodiscard]] Vec3 far_end() const;
    [[nodiscard]] std::vector<Vec3> laid_out() const;
    void draw();

    std::vector<float> simulated_make_;
    Vec3 last_start_{0};
    bool has_jumped_ = false;
    std::vector<Vec3> drawn_;
};

}  // namespace tenon
