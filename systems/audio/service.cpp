#include "audio/service.hpp"

#include "audio/sound_asset.hpp"

#include <tenon/components/camera.hpp>
#include <tenon/content.hpp>
#include <tenon/plugin_access.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Clamps a value. Unlike std::clamp, this also replaces NaN.
float within(float value, float least, float most) {
    return std::fmin(std::fmax(value, least), most);
}

bool is_held(const AudioSource& source) {
    return source.paused() || (source.world().paused() && !source.plays_in_pause);
}

SoundOptions options_of(const AudioSource& source) {
    return {.volume = source.volume,
            .pitch = source.pitch,
            .group = source.group,
            .position = source.spatial ? std::optional{source.transform().world_position()} : std::nullopt,
            .min_distance = source.min_distance,
            .max_distance = source.max_distance};
}

}  // namespace

Audio& World::audio() const {
    auto* audio = service<Audio>();
    if (audio == nullptr) {
        throw std::logic_error{"this world has no audio"};
    }
    return *audio;
}

void AudioService::forget(const Plugin& detached) {
    if (const auto found = std::ranges::find(sources_, &detached); found != sources_.end()) {
        stop(**found);
    }
}

const AudioService::Sound* AudioService::find(const AssetRef& sound) {
    if (const std::uint64_t revision = world_->content().revision();
        std::exchange(assets_revision_, revision) != revision) {
        sounds_.clear();
        if (mixer_) {
            mixer_->forget_files();
        }
    }
    const auto [entry, is_new] = sounds_.try_emplace({sound.path, sound.id});
    std::optional<Sound>& known = entry->second;
    if (is_new && sound) {
        if (const std::shared_ptr<const SoundAsset> loaded = load_asset<SoundAsset>(*world_, sound)) {
            known = {.file = loaded->file, .seconds = loaded->seconds};
        }
    }
    return known ? &*known : nullptr;
}

Mixer::Voice AudioService::begin(const Sound& sound, bool stream, const VoiceSettings& settings,
                                 double from_seconds) {
    if (output_ != AudioOutput::none) {
        mixer_ = Mixer::open(std::exchange(output_, AudioOutput::none));
        follow_listener();
    }
    if (mixer_ && mixer_->is_full() && !std::exchange(has_been_full_, true)) {
        log_message(
            *world_, Severity::warning, {},
            concat("a sound was not played, because ", Mixer::most_voices, " sounds are already playing"));
    }
    const Result<Mixer::Voice> voice = mixer_ ? mixer_->start(sound.file, stream, settings, from_seconds) : 0;
    if (!voice) {
        log_message(*world_, voice.error());
    }
    return voice.value_or(0);
}

VoiceSettings AudioService::settings_of(const SoundOptions& options) const {
    float gain = options.volume * volume("master") * (options.group == "master" ? 1 : volume(options.group));
    if (constexpr float fading_share = 0.25F; options.position) {
        const float share_left = 1 - (glm::distance(*options.position, ear_) / options.max_distance);
        gain *= within(share_left / fading_share, 0, 1);
    }
    return {.gain = within(gain, 0, 16),
            .pitch = within(options.pitch, 0.05F, 10),
            .paused = suspended_,
            .position = options.position,
            .min_distance = within(options.min_distance, 0.01F, 1e9F)};
}

VoiceSettings AudioService::settings_of(const AudioSource& source) const {
    VoiceSettings settings = settings_of(options_of(source));
    settings.loop = source.loop;
    settings.paused |= is_held(source);
    return settings;
}

void AudioService::play(const AssetRef& sound, const SoundOptions& options) {
    if (const Sound* found = find(sound); found != nullptr && !suspended_) {
        follow_listener();
        if (const Mixer::Voice voice = begin(*found, false, settings_of(options)); voice != 0) {
            one_shots_.emplace(voice, options);
        }
    }
}

float AudioService::volume(std::string_view group) const {
    const auto found = volumes_.find(group);
    return found != volumes_.end() ? found->second : 1;
}

void AudioService::set_volume(std::string_view group, float volume) {
    volumes_[std::string{group}] = within(volume, 0, 16);
}

void AudioService::start(AudioSource& source) {
    start_at(source, std::exchange(source.next_start_, 0), false);
}

void AudioService::start_at(AudioSource& source, double seconds, bool paused) {
    stop(source);
    const bool can_play = PluginAccess::is_active(source) && PluginAccess::is_attached(source);
    const Sound* sound = can_play ? find(source.sound) : nullptr;
    if (sound == nullptr) {
        return;
    }
    source.duration_ = sound->seconds;
    source.time_ = source.loop ? std::fmod(seconds, sound->seconds) : std::fmin(seconds, sound->seconds);
    if (source.time_ < source.duration_) {
        follow_listener();
        source.is_started_ = true;
        source.is_paused_ = paused;
        source.voice_ = begin(*sound, source.stream, settings_of(source), source.time_);
        sources_.push_back(&source);
    }
}

void AudioService::stop(AudioSource& source) {
    source.is_paused_ = false;
    if (std::exchange(source.is_started_, false)) {
        std::erase(sources_, &source);
        if (mixer_) {
            mixer_->stop(source.voice_);
        }
    }
}

void AudioService::set_paused(AudioSource& source, bool paused) {
    if (source.is_started_) {
        source.is_paused_ = paused;
        advance(source, 0);
    }
}

void AudioService::seek(AudioSource& source, double seconds) {
    seconds = std::fmin(std::fmax(seconds, 0), 1e9);
    if (source.is_started_) {
        start_at(source, seconds, source.is_paused_);
    } else {
        source.time_ = source.next_start_ = seconds;
    }
}

void AudioService::play_once(const AudioSource& source) {
    play(source.sound, options_of(source));
}

void AudioService::advance(AudioSource& source, double seconds) {
    const VoiceSettings settings = settings_of(source);
    if (mixer_) {
        mixer_->adjust(source.voice_, settings);
    }
    source.time_ += is_held(source) ? 0 : seconds * settings.pitch;
    if (source.loop) {
        source.time_ = std::fmod(source.time_, source.duration_);
    } else if (source.time_ >=
               source.duration_) {  // The device may lag slightly, so the voice is left to finish.
        source.time_ = source.duration_;
        source.is_started_ = false;
    }
}

void AudioService::advance(double seconds) {
    if (!sources_.empty() || !one_shots_.empty()) {
        follow_listener();
    }
    for (AudioSource* source : sources_) {
        advance(*source, seconds);
    }
    std::erase_if(sources_, [](const AudioSource* source) { return !source->is_started_; });
    if (mixer_) {
        mixer_->collect();
        std::erase_if(one_shots_, [this](const auto& shot) { return !mixer_->is_playing(shot.first); });
        for (const auto& [voice, options] : one_shots_) {
            mixer_->adjust(voice, settings_of(options));
        }
    }
}

void AudioService::set_suspended(bool suspended) {
    suspended_ = suspended;
    advance(0);
}

void AudioService::follow_listener() {
    const Plugin* ear = Camera::read_current(*world_);
    world_->each<const AudioListener>(
        [&](Entity /*entity*/, const AudioListener& listener) { ear = &listener; });
    if (ear != nullptr) {
        ear_ = ear->transform().world_position();
        if (mixer_) {
            mixer_->set_listener(ear_, ear->transform().forward(), ear->transform().up());
        }
    }
}

}  // namespace tenon
