// Types that refer to each other in every way that C++ code can name a type.
#include <tenon/tenon.hpp>

namespace sparks {
namespace {

struct Sprite : tenon::ComponentPlugin {
    int frames = 4;
    TENON_ATTRIBUTES(frames)
};

struct Flipbook : Sprite {};

struct Flare : tenon::EntityPlugin {};

struct Igniter : tenon::ComponentPlugin {
    tenon::ComponentRef<Sprite> target;
    int target_frames = 0;
    bool made_flare = false;
    TENON_ATTRIBUTES(target, target_frames, made_flare)

    void on_start() override {
        target_frames = target ? target->frames : -1;
        made_flare = world().instantiate<Flare>("Flare") != nullptr;
        entity().add<Sprite>();
    }
};

}  // namespace

TENON_COMPONENT(Igniter, "Sparks/Igniter");
TENON_COMPONENT(Flipbook, "Sparks/Flipbook");
TENON_COMPONENT(Sprite, "Sparks/Sprite");
TENON_KIND(Flare);

}  // namespace sparks
