#include "authoring/assets/sound_preview.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

namespace tenon {

SoundPreview::SoundPreview(std::filesystem::path file, AudioOutput output)
    : file_(std::move(file)), output_(output) {
    Result<SoundFile> sound = SoundFile::open_whole(file_);
    if (!sound) {
        facts_ = sound.error().message;
        return;
    }
    seconds_ = sound->seconds();
    facts_ = concat(to_json_line(Value::number(std::round(seconds_ * 100) / 100)), " s, ",
                    sound->channels() == 1 ? "mono, " : "stereo, ", sound->rate(), " Hz");
    is_measured_ = false;
    measuring_ = std::jthread{[this, opened = *std::move(sound)](const std::stop_token& stop) mutable {
        measure(std::move(opened), stop);
    }};
}

void SoundPreview::measure(SoundFile sound, const std::stop_token& stop) {
    const auto samples = static_cast<std::size_t>(sound.frames() * sound.channels());
    std::vector<float> piece(4096);
    std::size_t done = 0;
    for (std::size_t count = sound.read(piece); count > 0 && !stop.stop_requested();
         count = sound.read(piece)) {
        for (const float sample : std::span{piece}.first(count)) {
            std::atomic<float>& peak = peaks_.at(std::min(done++ * columns / samples, columns - 1));
            if (std::abs(sample) > peak.load(std::memory_order_relaxed)) {
                peak = std::min(std::abs(sample), 1.0F);
            }
        }
    }
    is_measured_ = true;
}

Result<> SoundPreview::play() {
    stop();
    mixer_ = mixer_ ? std::move(mixer_) : Mixer::open(output_);
    if (!mixer_) {
        return fail("cannot play the sound, as there is no sound device", file_);
    }
    return mixer_->start(file_, true, {}).transform([this](Mixer::Voice voice) {
        voice_ = voice;
        started_ = std::chrono::steady_clock::now();
    });
}

void SoundPreview::stop() {
    if (mixer_) {
        mixer_->stop(voice_);
    }
}

std::optional<float> SoundPreview::progress() {
    if (mixer_) {
        mixer_->collect();
    }
    const std::chrono::duration<double> played = std::chrono::steady_clock::now() - started_;
    return mixer_ && mixer_->is_playing(voice_)
               ? std::optional{static_cast<float>(std::min(played.count() / seconds_, 1.0))}
               : std::nullopt;
}

}  // namespace tenon
