// The built-in audio components.
#include "audio/service.hpp"

#include <tenon/editor_handles.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/registration.hpp>

namespace tenon {

void AudioSource::on_handles(EditorHandles& handles) const {
    if (spatial) {
        handles.radius(min_distance, {.tint = {.r = 0.5F, .g = 0.8F}, .ignores_scale = true});
        handles.radius(max_distance, {.tint = {.r = 0.3F, .g = 0.5F}, .ignores_scale = true});
    }
}

void AudioSource::describe(Description<AudioSource>& description) {
    using Self = AudioSource;
    description.icon("volume-high");
    description.attribute(&Self::play_on_start)
        .label("Play on Start")
        .tooltip("Plays the sound at the start, and whenever the source is enabled again.");
    description.attribute(&Self::volume).range(0, 2);
    description.attribute(&Self::pitch).range(0.1, 4).tooltip("2 is an octave higher, and twice as fast.");
    description.attribute(&Self::group).tooltip("Any name. Code sets the volume of each group.");
    description.attribute(&Self::spatial)
        .tooltip("Plays as 3D sound from the entity's position. Turn it off for music.");
    description.attribute(&Self::min_distance)
        .at_least(0.01)
        .shown_if("spatial", {"true"})
        .tooltip("Within this distance, in metres, the sound has full volume. At twice the distance, it has "
                 "half.");
    description.attribute(&Self::max_distance)
        .at_least(0.01)
        .shown_if("spatial", {"true"})
        .tooltip("The distance, in metres, at which the sound has faded to silence.");
    description.attribute(&Self::stream)
        .tooltip("Decodes the sound as it plays, which saves memory for music.");
    description.attribute(&Self::plays_in_pause).label("Plays in Pause");
    description.action("Play", &Self::play,
                       "Plays the sound from the beginning. It is audible only in play mode.");
    description.action("Stop", &Self::stop);
    description.action("Pause", &Self::pause, "Holds the sound where it is.");
    description.action("Resume", &Self::resume, "Continues a paused sound.");
    description.action("PlayOnce", &Self::play_once,
                       "Plays the sound once, on top of what is already playing.");
    description.function("seek", &Self::seek).parameters({"seconds"});
    description.function("time", &Self::time);
    description.function("playing", &Self::playing);
    description.function("paused", &Self::paused);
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

void AudioSource::pause() {
    if (auto* audio = world().service<AudioService>()) {
        audio->set_paused(*this, true);
    }
}

void AudioSource::resume() {
    if (auto* audio = world().service<AudioService>()) {
        audio->set_paused(*this, false);
    }
}

void AudioSource::seek(float seconds) {
    if (auto* audio = world().service<AudioService>()) {
        audio->seek(*this, seconds);
    }
}

void AudioSource::play_once() {
    if (auto* audio = world().service<AudioService>()) {
        audio->play_once(*this);
    }
}

void AudioSource::on_attach() {
    is_restored_ = restoring() && PluginAccess::is_active(*this);
    if (auto* audio = world().service<AudioService>();
        audio != nullptr && std::exchange(is_started_, false)) {
        audio->start_at(*this, std::fmax(time_, 0), is_paused_);
    }
}

void AudioSource::on_enable() {
    if (!std::exchange(is_restored_, false) && play_on_start) {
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
