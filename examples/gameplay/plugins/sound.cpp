// Code for scenes/sound.scene. A source of streamed music circles the listener. Space plays a chime, and W
// and S change the music's volume.
#include <tenon/tenon.hpp>

class Jukebox : public tenon::ComponentPlugin {
public:
    tenon::SoundRef chime;
    TENON_ATTRIBUTES(chime)

    void on_update(float seconds) override {
        transform().rotate({0, 45 * seconds, 0});
        tenon::Audio& audio = world().audio();
        audio.set_volume("music",
                         glm::clamp(audio.volume("music") + (input().axis("move_y") * seconds), 0.0F, 1.0F));
        if (input().pressed("jump")) {
            audio.play(chime, {.pitch = world().random().range(0.8F, 1.2F)});
        }
    }
};
TENON_COMPONENT(Jukebox, "Examples/Jukebox");
