#include <tenon/tenon.hpp>

/// Explodes when it is hit hard enough, and pushes away the bodies that are in its line of sight.
class Blast : public tenon::ComponentPlugin {
public:
    float fuse = 3;      // The impulse that triggers the explosion, in newton seconds.
    float impulse = 60;  // The impulse given to a body right beside the explosion, in newton seconds.
    float radius = 3.5F;
    TENON_ATTRIBUTES(fuse, impulse, radius)

    void on_contact_began(const tenon::Contact& contact) override {
        if (contact.impulse < fuse) {
            return;
        }
        const tenon::Vec3 centre = transform().world_position();
        const tenon::QueryFilter others{.exclude = {entity()}};
        for (const tenon::Hit& near : physics().overlap(tenon::QueryShape::sphere(radius), centre, others)) {
            const tenon::Vec3 way = near.entity.transform().world_position() - centre;
            if (const auto seen = physics().raycast(centre, way, radius, others);
                seen && seen->entity == near.entity) {
                const float strength = impulse * (1 - (seen->distance / radius));
                physics().add_impulse_at(seen->entity, strength * glm::normalize(way), seen->point);
            }
        }
        entity().destroy();
    }
};
TENON_COMPONENT(Blast, "Game/Blast");
