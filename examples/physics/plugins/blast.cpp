#include <tenon/tenon.hpp>

/// Goes off when it is hit hard enough, and throws back the bodies that it can see.
class Blast : public tenon::ComponentPlugin {
public:
    float fuse = 3;      // newton seconds that set it off,
    float impulse = 60;  // and that it gives to a body right beside it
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
