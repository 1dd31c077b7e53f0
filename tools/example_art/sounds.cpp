#include "art.hpp"

#include <tenon/text.hpp>

#include <sndfile.h>

#include <array>
#include <cmath>
#include <numbers>
#include <ranges>

namespace tenon::art {
namespace {

/// Pitches are in semitones from middle C.
struct Note {
    double start = 0;
    double seconds = 0.2;
    double pitch = 0;
    double slide = 0;  ///< How much the pitch has changed by the end of the note.
    double volume = 0.3;
    double brightness = 0.3;
    double hiss = 0;
};

/// Samples past the end wrap around to the start, so that music loops seamlessly.
void mix_in(std::vector<float>& samples, const Note& note) {
    double phase = 0;
    const auto count = static_cast<int>(note.seconds * sample_rate);
    for (int index = 0; index < count; ++index) {
        const double share = static_cast<double>(index) / count;
        phase +=
            2 * std::numbers::pi * 261.63 * std::exp2((note.pitch + (note.slide * share)) / 12) / sample_rate;
        const double tone = std::sin(phase) + (note.brightness * (1 - share) *
                                               (std::sin(2 * phase) + (std::sin(3 * phase) / 2)));
        const double envelope = std::min(index / 120.0, 1.0) * std::pow(1 - share, 2);
        const std::size_t place = static_cast<std::size_t>(note.start * sample_rate + index) % samples.size();
        samples[place] += static_cast<float>(note.volume * envelope *
                                             std::lerp(tone, (2.0 * noise(index / 3, 7)) - 1, note.hiss));
    }
}

std::vector<float> played(const std::vector<Note>& notes, double seconds) {
    std::vector<float> samples(static_cast<std::size_t>(seconds * sample_rate));
    for (const Note& note : notes) {
        mix_in(samples, note);
    }
    return samples;
}

std::vector<float> music() {
    constexpr double eighth = 0.27;
    constexpr int rest = -1;
    constexpr std::array<std::array<int, 3>, 4> chords{{{0, 4, 7}, {-3, 0, 4}, {-7, -3, 0}, {-5, -1, 2}}};
    constexpr std::array melody{16,   rest, 19,   rest, 21,   19,   16, rest, 12,   rest, 16,   14,  12,
                                rest, 9,    rest, 12,   rest, 14,   17, 21,   rest, 17,   rest, 19,  rest,
                                14,   rest, 11,   14,   rest, rest, 16, 19,   24,   rest, 21,   19,  16,
                                rest, 21,   rest, 16,   rest, 12,   14, 16,   rest, 17,   rest, 14,  12,
                                9,    rest, 12,   rest, 14,   rest, 11, 7,    14,   rest, rest, rest};
    std::vector<Note> notes;
    for (const auto [index, pitch] : std::views::enumerate(melody)) {
        const auto beat = static_cast<std::size_t>(index);
        const double start = static_cast<double>(beat) * eighth;
        const std::array<int, 3>& chord = chords.at(beat / 8 % 4);
        notes.push_back({.start = start,
                         .seconds = 0.5,
                         .pitch = 1.0 * chord.at(std::array{0U, 1U, 2U, 1U}.at(beat % 4)),
                         .volume = 0.09});
        notes.push_back(
            {.start = start, .seconds = 1, .pitch = chord[0] - 12.0, .volume = beat % 4 == 0 ? 0.2 : 0});
        notes.push_back({.start = start,
                         .seconds = 0.8,
                         .pitch = 1.0 * pitch,
                         .volume = pitch == rest ? 0 : 0.15,
                         .brightness = 0.15});
    }
    return played(notes, melody.size() * eighth);
}

/// A drone and a slow melody in D minor, over a drum like a heartbeat.
std::vector<float> dungeon_music() {
    constexpr double beat = 0.75;
    constexpr int rest = -99;
    constexpr std::array roots{-22, -22, -26, -27};
    constexpr std::array melody{2, rest, 5,  9, rest, 7, 5, rest, 2, rest, 5, 4, rest, 0, 2,  rest,
                                5, rest, 10, 9, rest, 5, 2, rest, 1, rest, 4, 7, rest, 4, -3, rest};
    std::vector<Note> notes;
    for (const auto [index, pitch] : std::views::enumerate(melody)) {
        const double start = static_cast<double>(index) * beat;
        const double root = roots.at(static_cast<std::size_t>(index / 8));
        if (pitch != rest) {
            notes.push_back({.start = start, .seconds = 2.2, .pitch = 1.0 * pitch, .volume = 0.1});
            notes.push_back({.start = start + 0.56, .seconds = 2, .pitch = 1.0 * pitch, .volume = 0.03});
        }
        if (index % 2 == 0) {
            notes.push_back({.start = start, .seconds = 4, .pitch = root, .volume = 0.12, .brightness = 0.7});
            notes.push_back({.start = start, .seconds = 4, .pitch = root + 7.05, .volume = 0.06});
            notes.push_back({.start = start, .pitch = -20, .slide = -12, .volume = 0.2, .hiss = 0.05});
        }
    }
    return played(notes, melody.size() * beat);
}

}  // namespace

std::map<std::string, std::vector<float>> dungeon_sounds() {
    const auto shared = sounds();
    return {
        {"swing.ogg", played({{.seconds = 0.22, .slide = -20, .volume = 0.16, .hiss = 0.9}}, 0.22)},
        {"hit.ogg", shared.at("hit.wav")},
        {"spell.ogg",
         played({{.seconds = 0.5, .pitch = -10, .slide = 20, .brightness = 0.9, .hiss = 0.3}}, 0.5)},
        {"slam.ogg",
         played({{.seconds = 0.8, .pitch = -18, .slide = -14, .volume = 0.7, .hiss = 0.35}}, 0.8)},
        {"gate.ogg",
         played({{.seconds = 1.4, .pitch = -26, .slide = 3, .brightness = 1, .hiss = 0.45}}, 1.4)},
        {"pickup.ogg", shared.at("coin.wav")},
        {"victory.ogg", shared.at("win.wav")},
        {"music.ogg", dungeon_music()},
    };
}

std::map<std::string, std::vector<float>> sounds() {
    return {
        {"coin.wav",
         played({{.seconds = 0.1, .pitch = 23}, {.start = 0.07, .seconds = 0.33, .pitch = 28}}, 0.4)},
        {"jump.wav", played({{.slide = 12}}, 0.2)},
        {"shot.wav", played({{.pitch = 22, .slide = -18, .volume = 0.2, .brightness = 0.8}}, 0.2)},
        {"hit.wav", played({{.seconds = 0.25, .pitch = -8, .slide = -14, .volume = 0.5, .hiss = 0.3}}, 0.25)},
        {"crumble.wav", played({{.seconds = 0.6, .pitch = -24, .volume = 0.4, .hiss = 0.6}}, 0.6)},
        {"win.wav", played({{.pitch = 12},
                            {.start = 0.12, .pitch = 16},
                            {.start = 0.24, .pitch = 19},
                            {.start = 0.36, .seconds = 0.8, .pitch = 24}},
                           1.2)},
        {"music.ogg", music()},
    };
}

Result<> write_sound(const std::vector<float>& samples, const std::filesystem::path& file) {
    std::filesystem::create_directories(file.parent_path());
    SF_INFO format{.samplerate = sample_rate,
                   .channels = 1,
                   .format = file.extension() == ".ogg" ? SF_FORMAT_OGG | SF_FORMAT_VORBIS
                                                        : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> output{sf_open(file.c_str(), SFM_WRITE, &format),
                                                             &sf_close};
    if (!output || sf_write_float(output.get(), samples.data(), std::ssize(samples)) != std::ssize(samples)) {
        return fail(concat("cannot write the sound: ", sf_strerror(output.get())), file);
    }
    return {};
}

}  // namespace tenon::art
