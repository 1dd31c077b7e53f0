// The system tenon.audio. Lua has its functions in the table with the same name.
#include "audio/service.hpp"

#include <tenon/system.hpp>

namespace tenon {
namespace {

/// SoundOptions with attributes, so that a function can take it as a parameter.
struct PlayOptions : SoundOptions {
    TENON_ATTRIBUTES(volume, pitch, group, position, min_distance, max_distance)

    static void describe(Description<PlayOptions>& type) {
        type.attribute(&PlayOptions::volume).tooltip("The default is 1.");
        type.attribute(&PlayOptions::pitch).tooltip("2 is an octave higher, and twice as fast.");
        type.attribute(&PlayOptions::group).tooltip("The group whose volume also applies.");
        type.attribute(&PlayOptions::position)
            .tooltip("In world space. Without a position, the sound is equally loud everywhere.");
        type.attribute(&PlayOptions::min_distance)
            .tooltip("The distance in metres within which it has its full volume.");
        type.attribute(&PlayOptions::max_distance)
            .tooltip("The distance in metres at which it has faded to silence.");
    }
};

class AudioSystem final : public SystemPlugin {
public:
    static void describe(Description<AudioSystem>& type) {
        type.system_name("tenon.audio").display_name("Audio").after("tenon.physics");
        type.not_saved();  // The volumes are the player's options. Each source saves its own playback.
        type.function("play", &AudioSystem::play)
            .parameters({"sound", "options"})
            .tooltip("Plays a sound once.");
        type.function("volume", &AudioSystem::volume)
            .parameters({"group"})
            .tooltip("Returns the volume of a group. The group 'master' contains all sounds.");
        type.function("set_volume", &AudioSystem::set_volume)
            .parameters({"group", "volume"})
            .tooltip("Sets the volume of a group.");
    }

    void on_attach() override {
        provide<AudioService>(audio_.emplace(world()));
        provide<Audio>(*audio_);
    }

    void on_end_frame(float /*seconds*/) override { audio_->advance(world().real_frame_seconds()); }
    void on_plugin_detached(Plugin& plugin) override { audio_->forget(plugin); }

private:
    void play(const std::optional<SoundRef>& sound, const PlayOptions& options) {
        audio_->play(sound.value_or(SoundRef{}), options);
    }
    [[nodiscard]] float volume(std::string_view group) const { return audio_->volume(group); }
    void set_volume(std::string_view group, float volume) { audio_->set_volume(group, volume); }

    std::optional<AudioService> audio_;
};

TENON_SYSTEM(AudioSystem);

}  // namespace
}  // namespace tenon
