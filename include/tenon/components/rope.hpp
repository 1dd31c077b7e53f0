// A kind of entity that is a rope: it hangs, swings and drapes during play, and draws itself.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_soft_body.hpp>
#include <tenon/plugin.hpp>

#include <vector>

namespace tenon {

/// It starts at the entity's origin. A pinned end goes wherever its entity does, and does not pull on it: to
/// hang a body, add a DistanceJoint. Changing its make during play lays it out anew.
class Rope : public EntityPlugin {
public:
    float length = 2;  ///< Metres, whatever the entity's scale.
    float radius = 0.03F;
    int segments = 20;  ///< From 1 to 500.
    float mass = 0.5F;  ///< Kilograms in all.

    /// Where the far end starts: in the space of `end_entity`, or with none in the entity's own.
    Vec3 end{0, -2, 0};
    EntityRef end_entity;

    bool pin_start = true;
    bool pin_end = false;

    float damping = 0.5F;  ///< The rate, per second, at which movement decays.
    float friction = 0.5F;
    int layer = 0;

    TENON_BUILT_IN_ATTRIBUTES(length, radius, segments, mass, end, end_entity, pin_start, pin_end, damping,
                              friction, layer)

    /// From start to end, in the world.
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
