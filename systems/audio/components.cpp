// The built-in components of sound.
#include "audio/service.hpp"

#include <tenon/registration.hpp>

namespace tenon {

void AudioSource::describe(Description<AudioSource>& description) {
    using Self = AudioSource;
    description.icon("volume-high");
    description.attribute(&Self::play_on_start)
        .label("Play on Start")
        .tooltip("And whenever it is enabled again.");
    description.attribute(&Self::volume).range(0, 2);
    description.attribute(&Self::pitch).range(0.1, 4).tooltip("2 is an octave higher, and twice as fast.");
    description.attribute(&Self::group).tooltip("Any name. Code sets the volume of each group.");
    description.attribute(&Self::spatial).tooltip("Heard from where its entity is. Turn it off for music.");
    description.attribute(&Self::min_distance)
        .at_least(0.01)
        .shown_if("spatial", {"true"})
        .tooltip("Metres within which it has its full volume. Twice as far, it has half.");
    description.attribute(&Self::max_distance)
        .at_least(0.01)
        .shown_if("spatial", {"true"})
        .tooltip("Metres by which it has faded to nothing.");
    description.attribute(&Self::stream).tooltip("Decodes it as it plays, which saves memory for music.");
    description.attribute(&Self::plays_in_pause).label("Plays in Pause");
    description.action("Play", &Self::play, "From the beginning. It is heard during play only.");
    description.action("Stop", &Self::stop);
    description.action("PlayOnce", &Self::play_once, "Once more, over what is playing.");
}

void AudioSource::play() {
    if (auto* audio = world().service<AudioService>()) {
        audio->start(*this);
    }
}

void AudioSource::stop() {
    if (auto* audio = world().service<AudioService>()) {
        audio->stop(*this);
    }
}

void AudioSource::play_once() {
    if (auto* audio = world().service<AudioService>()) {
        audio->play_once(*this);
    }
}

void AudioSource::on_enable() {
    if (play_on_start) {
        play();
    }
}

void AudioSource::on_disable() {
    stop();
}

void AudioListener::describe(Description<AudioListener>& description) {
    description.icon("ear-listen");
}

TENON_COMPONENT(AudioSource, "Audio/Audio Source");
TENON_COMPONENT(AudioListener, "Audio/Audio Listener");

}  // namespace tenon
