#include "events.hpp"

/// Damages the first entity that it hits, and is then destroyed.
class Projectile : public tenon::ComponentPlugin {
public:
    int damage = 1;
    float lifetime = 1.2F;
    TENON_ATTRIBUTES(damage, lifetime)

    void on_start() override {
        if (!reloading()) {  // After a reload or a saved game, the countdown is already running.
            entity().destroy_after(lifetime);
        }
    }

    void on_contact_began(const tenon::Contact& contact) override {
        contact.other(entity()).send(Damage{damage});
        entity().destroy();
    }
};
TENON_COMPONENT(Projectile, "Game/Projectile");
