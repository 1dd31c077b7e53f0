#include "audio/mixer.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <array>

namespace tenon {
namespace {

ALenum format_of(const SoundFile& file) {
    return file.channels() == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32;
}

}  // namespace

struct Mixer::Buffer {
    Buffer() { alGenBuffers(1, &name); }
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { alDeleteBuffers(1, &name); }

    ALuint name = 0;
    std::size_t bytes = 0;
};

std::unique_ptr<Mixer> Mixer::open(AudioOutput output) {
    if (output == AudioOutput::none) {
        return nullptr;
    }
    const bool in_memory = output == AudioOutput::memory;
    ALCdevice* const device = in_memory ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr);
    if (device == nullptr) {
        return nullptr;
    }
    constexpr std::array<ALCint, 7> stereo_floats{ALC_FORMAT_CHANNELS_SOFT,
                                                  ALC_STEREO_SOFT,
                                                  ALC_FORMAT_TYPE_SOFT,
                                                  ALC_FLOAT_SOFT,
                                                  ALC_FREQUENCY,
                                                  memory_rate,
                                                  0};
    ALCcontext* const context = alcCreateContext(device, in_memory ? stereo_floats.data() : nullptr);
    if (context == nullptr) {
        alcCloseDevice(device);
        return nullptr;
    }
    return std::unique_ptr<Mixer>{new Mixer{device, context, output}};
}

Mixer::Mixer(ALCdevice* device, ALCcontext* context, AudioOutput output)
    : device_(device), context_(context), output_(output) {
    make_current();
    alDisable(
        alGetEnumValue("AL_STOP_SOURCES_ON_DISCONNECT_SOFT"));  // The headers do not have this name yet.
}

bool Mixer::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_, ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
}

void Mixer::reconnect() {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_reconnect_) {
        next_reconnect_ = now + std::chrono::seconds{1};
        reinterpret_cast<LPALCREOPENDEVICESOFT>(alcGetProcAddress(device_, "alcReopenDeviceSOFT"))(
            device_, nullptr, nullptr);
    }
}

Mixer::~Mixer() {
    while (!voices_.empty()) {
        stop(voices_.begin()->first);
    }
    forget_files();
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
}

void Mixer::make_current() const {
    if (alcGetCurrentContext() != context_) {
        alcMakeContextCurrent(context_);
    }
}

Result<> Mixer::load(const std::filesystem::path& file, bool stream, double from_seconds, Playing& voice) {
    if (const auto known = decoded_.find(file); known != decoded_.end()) {
        voice.buffer = known->second;
        return {};
    }
    return SoundFile::open(file).transform([&](SoundFile sound) {
        voice.buffer = std::make_shared<Buffer>();
        if (constexpr std::int64_t most_frames_kept = 1 << 22;
            sound.frames() <= (stream ? SoundStream::fewest_frames : most_frames_kept)) {
            std::vector<float> samples(static_cast<std::size_t>(sound.frames() * sound.channels()));
            alBufferData(voice.buffer->name, format_of(sound), samples.data(),
                         static_cast<ALsizei>(sound.read(samples) * sizeof(float)), sound.rate());
            voice.buffer->bytes = std::span{samples}.size_bytes();
            decoded_.emplace(file, voice.buffer);
            return;
        }
        const ALenum format = format_of(sound);
        const int rate = sound.rate();
        sound.seek(from_seconds);
        voice.stream = std::make_unique<SoundStream>(
            std::move(sound), output_ == AudioOutput::memory ? SoundStream::WhenLate::wait
                                                             : SoundStream::WhenLate::play_silence);
        const auto copy = [](void* from, void* samples, ALsizei bytes) noexcept {
            const std::span wanted{static_cast<float*>(samples),
                                   static_cast<std::size_t>(bytes) / sizeof(float)};
            return static_cast<ALsizei>(static_cast<SoundStream*>(from)->read(wanted) * sizeof(float));
        };
        alBufferCallbackSOFT(voice.buffer->name, format, rate, copy, voice.stream.get());
    });
}

Result<Mixer::Voice> Mixer::start(const std::filesystem::path& file, bool stream,
                                  const VoiceSettings& settings, double from_seconds) {
    make_current();
    // Without a device, short sounds would queue up and all play at once when the device returns.
    if (is_full() || (!settings.loop && !stream && !is_connected())) {
        return 0;
    }
    Playing voice;
    return load(file, stream, from_seconds, voice).transform([&] {
        alGenSources(1, &voice.source);
        alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(voice.buffer->name));
        alSourcef(voice.source, AL_MAX_GAIN, 16);
        if (!voice.stream) {
            alSourcef(voice.source, AL_SEC_OFFSET, static_cast<float>(from_seconds));
        }
        voices_.emplace(++last_voice_, std::move(voice));
        adjust(last_voice_, settings);
        return last_voice_;
    });
}

void Mixer::adjust(Voice voice, const VoiceSettings& settings) {
    const auto found = voices_.find(voice);
    if (found == voices_.end()) {
        return;
    }
    make_current();
    Playing& playing = found->second;
    const ALuint source = playing.source;
    const Vec3 position = settings.position.value_or(Vec3{0});
    alSourcef(source, AL_GAIN, settings.gain);
    alSourcef(source, AL_PITCH, settings.pitch);
    alSourcei(source, AL_SOURCE_RELATIVE, settings.position ? AL_FALSE : AL_TRUE);
    alSourcei(source, AL_SOURCE_SPATIALIZE_SOFT, settings.position ? AL_TRUE : AL_FALSE);
    // Otherwise HRTF, which is on for headphones, would smear stereo music.
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, settings.position ? AL_FALSE : AL_REMIX_UNMATCHED_SOFT);
    alSourcefv(source, AL_POSITION, &position.x);
    alSourcef(source, AL_REFERENCE_DISTANCE, settings.min_distance);
    if (playing.stream) {
        playing.stream->set_loop(settings.loop);
    } else {
        alSourcei(source, AL_LOOPING, settings.loop ? AL_TRUE : AL_FALSE);
    }
    if (std::exchange(playing.paused, settings.paused) != settings.paused) {
        settings.paused ? alSourcePause(source) : alSourcePlay(source);
    }
}

void Mixer::stop(Voice voice) {
    make_current();
    if (const auto ended = voices_.extract(voice)) {
        alDeleteSources(1, &ended.mapped().source);
    }
}

void Mixer::set_listener(const Vec3& position, const Vec3& forward, const Vec3& up) {
    make_current();
    alListenerfv(AL_POSITION, &position.x);
    alListenerfv(AL_ORIENTATION, std::array{forward.x, forward.y, forward.z, up.x, up.y, up.z}.data());
}

void Mixer::collect() {
    make_current();
    if (!is_connected()) {
        reconnect();
    }
    for (auto next = voices_.begin(); next != voices_.end();) {
        const auto& [voice, playing] = *next++;
        ALint state = 0;
        if (alGetSourcei(playing.source, AL_SOURCE_STATE, &state); state == AL_STOPPED) {
            stop(voice);
        }
    }
}

std::size_t Mixer::decoded_bytes(const std::filesystem::path& file) const {
    const auto known = decoded_.find(file);
    return known != decoded_.end() ? known->second->bytes : 0;
}

void Mixer::forget_files() {
    make_current();
    decoded_.clear();
}

std::vector<float> Mixer::render(int frames) {
    std::vector<float> samples(2 * static_cast<std::size_t>(frames));
    alcRenderSamplesSOFT(device_, samples.data(), frames);
    return samples;
}

}  // namespace tenon
