// Tests audio by checking the output samples.
#include "audio/service.hpp"
#include "authoring/assets/sound_preview.hpp"
#include "support/test_game.hpp"
#include "support/waiting.hpp"

#include <gmock/gmock.h>
#include <sndfile.h>
#include <sys/resource.h>

#include <csignal>

namespace tenon::testing {
namespace {

struct Heard {
    float left = 0;  // Root mean square.
    float right = 0;
    float hertz = 0;
};

class Sound : public ::testing::Test, public TestGame {
protected:
    explicit Sound(AudioOutput output = AudioOutput::memory) {
        audio().set_output(output);
        write_tone("tone.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16);
        write_tone("tone.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS);
        assets.refresh();
    }

    [[nodiscard]] AudioService& audio() const { return required_service<AudioService>(game.world()); }

    /// Writes half a second of a 400 Hz tone.
    void write_tone(const char* name, int format) const {
        std::vector<float> samples(12000);
        for (std::size_t index = 0; index < samples.size(); ++index) {
            samples[index] = 0.2F * std::sin(glm::radians(6.0F * static_cast<float>(index % 60)));
        }
        SF_INFO info{.samplerate = 24000, .channels = 1, .format = format};
        SNDFILE* file = sf_open((folder / name).c_str(), SFM_WRITE, &info);
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
    }

    /// Plays for `seconds`, and returns measurements of the last tenth of a second.
    Heard listen(float seconds = 0.2F) {
        std::vector<float> samples;
        for (int tenth = 0; tenth < std::lround(seconds * 10); ++tenth) {
            run(0.1F);
            samples = audio().mixer()->render(Mixer::memory_rate / 10);
        }
        Heard heard;
        for (std::size_t index = 2; index < samples.size(); index += 2) {
            heard.left += samples[index] * samples[index];
            heard.right += samples[index + 1] * samples[index + 1];
            heard.hertz += samples[index - 2] < 0 && samples[index] >= 0 ? 10.0F : 0.0F;
        }
        return {.left = std::sqrt(heard.left / 4800),
                .right = std::sqrt(heard.right / 4800),
                .hertz = heard.hertz};
    }

    AudioSource& source(const char* file, const std::function<void(AudioSource&)>& prepare) {
        AudioSource& added = *world.create("Source").add<AudioSource>();
        added.sound = {{.path = file}};
        prepare(added);
        added.play();
        return added;
    }

    LiveWorld& world = game.world();
    const AssetRef tone{.path = "tone.wav"};
};

TEST_F(Sound, APausedSourceIsSilentAndContinuesWhereItWas) {
    AudioSource& music = source("tone.wav", [](AudioSource& added) { added.spatial = false; });
    EXPECT_GT(listen(0.2F).left, 0.05F);
    music.pause();
    EXPECT_LT(listen(1).left, 1e-4F);
    EXPECT_EQ(std::pair(music.paused(), music.playing()), std::pair(true, false));
    EXPECT_NEAR(music.time(), 0.2, 1e-3);
    music.resume();
    EXPECT_GT(listen(0.2F).left, 0.05F);
    EXPECT_LT(listen(0.3F).left, 1e-4F);
    EXPECT_FALSE(music.playing());
}

TEST_F(Sound, SeekingMovesWhatIsHeardInLoadedAndStreamedSounds) {
    // One second of silence, and then one second of a tone.
    std::vector<float> samples(48000);
    for (std::size_t index = 24000; index < samples.size(); ++index) {
        samples[index] = index % 60 < 30 ? 0.2F : -0.2F;
    }
    SF_INFO info{.samplerate = 24000, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE* file = sf_open((folder / "late.wav").c_str(), SFM_WRITE, &info);
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
    assets.refresh();
    for (const bool stream : {true, false}) {
        AudioSource& music = source("late.wav", [stream](AudioSource& added) { added.stream = stream; });
        EXPECT_LT(listen().left, 1e-4F);
        music.seek(1.2F);
        EXPECT_GT(listen().left, 0.05F);
        EXPECT_NEAR(music.time(), 1.4, 1e-3);
        music.seek(9);
        EXPECT_FALSE(music.playing());
        music.seek(1.5F);
        music.play();
        EXPECT_GT(listen().left, 0.05F);
        music.stop();
        listen();
    }
}

TEST_F(Sound, OneShotsOverlapAndEndAndFollowTheirGroup) {
    world.audio().play(tone);
    const Heard one = listen();
    EXPECT_GT(one.left, 0.05F);
    EXPECT_NEAR(one.left, one.right, 0.001F);
    EXPECT_NEAR(one.hertz, 400, 10);
    world.audio().play(tone);
    EXPECT_NEAR(listen().left / one.left, 2, 0.1F);
    EXPECT_LT(listen(0.6F).left, 0.001F);

    world.audio().set_volume("voices", 0.5F);
    world.audio().set_volume("master", 0.5F);
    world.audio().play(tone, {.pitch = 1.5F, .group = "voices"});
    const Heard quiet = listen();
    EXPECT_NEAR(quiet.left / one.left, 0.25F, 0.02F);
    EXPECT_NEAR(quiet.hertz, 600, 10);
}

TEST_F(Sound, Mp3FlacAndOpusPlayAndHaveAPreview) {
    for (const auto& [name, format] : {std::pair{"tone.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III},
                                       {"tone.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                       {"tone.opus", SF_FORMAT_OGG | SF_FORMAT_OPUS}}) {
        write_tone(name, format);
        assets.refresh();
        EXPECT_EQ(category_of(name), AssetCategory::sound);
        AudioSource& playing = source(name, [](AudioSource& each) { each.spatial = false; });
        EXPECT_NEAR(listen().hertz, 400, 10) << name;
        playing.stop();

        SoundPreview preview{folder / name, AudioOutput::memory};
        EXPECT_EQ(preview.facts(), "0.5 s, mono, 24000 Hz");
        ASSERT_TRUE(wait_until([&] { return preview.is_measured(); }));
        EXPECT_NEAR(preview.peak(SoundPreview::columns / 2), 0.2, 0.03) << name;
        must(preview.play());
        EXPECT_GT(std::ranges::max(preview.mixer()->render(Mixer::memory_rate / 4)), 0.05F) << name;
        EXPECT_TRUE(preview.progress());
        preview.stop();
        EXPECT_FALSE(preview.progress());

        const std::string whole = folder.read(name);
        EXPECT_FALSE(SoundFile::open_whole(folder.write("cut", whole.substr(0, whole.size() * 2 / 3))))
            << name;
    }
}

TEST_F(Sound, AVoicePlaysOnAfterItsDeviceWasLost) {
    // OpenAL's "wave" device writes to a file, and is lost when a write fails. A size limit makes one fail.
    const std::filesystem::path output = folder / "device.wav";
    // NOLINTBEGIN(concurrency-mt-unsafe): each test is a process of its own
    ::setenv("ALSOFT_DRIVERS", "wave", 1);
    ::setenv("ALSOFT_LOGLEVEL", "0", 1);
    ::setenv("ALSOFT_CONF", folder.write("alsoft.conf", "[wave]\nfile=" + output.string()).c_str(), 1);
    // NOLINTEND(concurrency-mt-unsafe)
    std::signal(SIGXFSZ, SIG_IGN);
    const std::unique_ptr<Mixer> mixer = Mixer::open(AudioOutput::device);
    const Mixer::Voice voice = must(mixer->start(folder / "tone.wav", false, {.loop = true}));

    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{.rlim_cur = 1, .rlim_max = usual.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &tiny);
    const bool was_lost = wait_until([&] { return !mixer->is_connected(); });
    ::setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_TRUE(was_lost);

    std::filesystem::remove(output);
    EXPECT_TRUE(wait_until([&] {
        mixer->collect();
        return stamp_of(output).value_or(FileStamp{}).size > 50'000;
    }));
    EXPECT_TRUE(mixer->is_playing(voice));
    EXPECT_NE(folder.read("device.wav").find_first_not_of('\0', 40'000), std::string::npos)
        << "it is not silent";
}

TEST_F(Sound, ASourceIsHeardFromWhereTheListenerIs) {
    const Entity ear = world.create("Ear");
    ear.add<AudioListener>();
    const AudioSource& hum = source("tone.wav", [](AudioSource& each) { each.loop = true; });
    hum.transform().set_position({4, 0, 0});
    const Heard close = listen();
    EXPECT_GT(close.right, 3 * close.left);
    hum.transform().set_position({8, 0, 0});
    EXPECT_NEAR(listen().right / close.right, 0.5F, 0.03F);
    ear.transform().set_euler_angles({0, 180, 0});
    const Heard turned = listen();
    EXPECT_GT(turned.left, 3 * turned.right);
    hum.transform().set_position({61, 0, 0});
    EXPECT_LT(listen().left, 0.001F);
}

TEST_F(Sound, StreamedMusicLoopsWaitsInAPauseAndEndsWithItsEntity) {
    const AudioSource& music = source("tone.ogg", [](AudioSource& each) {
        each.stream = each.loop = true;
        each.spatial = false;
    });
    const Heard early = listen();
    EXPECT_NEAR(early.hertz, 400, 10);
    EXPECT_NEAR(listen(1.6F).left / early.left, 1, 0.1F);
    world.set_paused(true);
    EXPECT_LT(listen().left, 0.001F);
    world.set_paused(false);
    EXPECT_GT(listen().left, 0.05F);
    music.entity().destroy();
    EXPECT_LT(listen().left, 0.001F);
    EXPECT_EQ(log.text(), "");
}

class NoDevice : public Sound {
protected:
    NoDevice() : Sound(AudioOutput::none) {}
};

TEST_F(NoDevice, SoundsTakeTheirTimeInSilenceAndBadFilesAreNamedOnce) {
    const AudioSource& beep = source("tone.wav", [](AudioSource&) {});
    run(0.4F);
    EXPECT_TRUE(beep.playing());
    run(0.2F);
    EXPECT_FALSE(beep.playing());
    EXPECT_EQ(log.text(), "");

    folder.write("bad.wav", "no sound");
    assets.refresh();
    world.audio().play({.path = "bad.wav"});
    world.audio().play({.path = "bad.wav"});
    EXPECT_EQ(log.errors(), 1U);
    EXPECT_THAT(log.text(), ::testing::HasSubstr("bad.wav"));
}

/// Writes one second of stereo. The left channel holds the frame number, and the right channel is silent.
void write_left_ramp(const std::filesystem::path& path) {
    std::vector<float> samples(2UZ * Mixer::memory_rate);
    for (std::size_t frame = 0; frame < Mixer::memory_rate; ++frame) {
        samples[2 * frame] = static_cast<float>(frame) / Mixer::memory_rate;
    }
    SF_INFO info{.samplerate = Mixer::memory_rate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT};
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
}

TEST(SoundStreams, LoopWithoutAGapAndEndAtTheFilesEndOnceTheLoopIsOff) {
    const Scratch folder;
    write_left_ramp(folder / "ramp.wav");
    SoundStream stream{must(SoundFile::open(folder / "ramp.wav")), SoundStream::WhenLate::wait};
    stream.set_loop(true);
    std::vector<float> samples(7UZ * Mixer::memory_rate);
    ASSERT_EQ(stream.read(samples), samples.size());
    for (std::size_t frame = 0; frame < samples.size() / 2; ++frame) {
        ASSERT_EQ(samples[2 * frame], static_cast<float>(frame % Mixer::memory_rate) / Mixer::memory_rate)
            << frame;
    }
    stream.set_loop(false);
    EXPECT_EQ(stream.read(samples), Mixer::memory_rate);
}

TEST_F(Sound, StereoGoesStraightToItsChannels) {
    write_left_ramp(folder / "ramp.wav");
    assets.refresh();
    world.audio().play({.path = "ramp.wav"});
    const Heard heard = listen(0.5F);
    EXPECT_NEAR(heard.left, 0.45F, 0.02F);
    EXPECT_LT(heard.right, 1e-5F);
}

TEST_F(Sound, TheFirstThatIsLeftOutGivesOneWarning) {
    for (std::size_t count = 0; count < Mixer::most_voices + 2; ++count) {
        EXPECT_EQ(log.text().empty(), count <= Mixer::most_voices);
        source("tone.wav", [](AudioSource& /*added*/) {});
    }
    EXPECT_EQ(std::ranges::count(log.text(), '\n'), 1);
    EXPECT_THAT(log.text(), ::testing::HasSubstr("200 sounds are already playing"));
}

}  // namespace
}  // namespace tenon::testing
