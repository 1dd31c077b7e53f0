#include "audio/sound_file.hpp"

#include <tenon/text.hpp>

#include <sndfile.h>

namespace tenon {

Result<SoundFile> SoundFile::open(const std::filesystem::path& file) {
    SF_INFO info{};
    SoundFile sound;
    sound.file_ = {sf_open(file.c_str(), SFM_READ, &info), &sf_close};
    if (!sound.file_) {
        return fail(
            concat("cannot read the sound, which should be a WAV, Ogg Vorbis, Opus, MP3 or FLAC file: ",
                   lower_case(sf_strerror(nullptr))),
            file);
    }
    if (info.channels > 2) {
        return fail(concat("the sound has ", info.channels, " channels; save it as mono or stereo"), file);
    }
    if (info.frames <= 0 || info.frames == SF_COUNT_MAX) {
        return fail("the sound file is empty or truncated", file);
    }
    sound.channels_ = info.channels;
    sound.rate_ = info.samplerate;
    sound.frames_ = info.frames;
    return sound;
}

Result<SoundFile> SoundFile::open_whole(const std::filesystem::path& file) {
    return open(file).and_then([&](SoundFile sound) -> Result<SoundFile> {
        // The length of an MP3 file may be an estimate.
        const std::int64_t near_end = sound.frames_ - 1 - (sound.frames_ / 50);
        std::array<float, 2> samples{};
        if (sf_seek(sound.file_.get(), near_end, SEEK_SET) != near_end || sound.read(samples) == 0) {
            return fail("the sound file is truncated; restore it, or export it again", file);
        }
        sound.seek(0);
        return sound;
    });
}

std::size_t SoundFile::read(std::span<float> samples) {
    return static_cast<std::size_t>(sf_read_float(file_.get(), samples.data(), std::ssize(samples)));
}

void SoundFile::seek(double seconds) {
    sf_seek(file_.get(), static_cast<sf_count_t>(seconds * rate_), SEEK_SET);
}

}  // namespace tenon
