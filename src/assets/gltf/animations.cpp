#include "assets/gltf/animations.hpp"

#include "assets/gltf/accessor.hpp"
#include "assets/gltf/meshes.hpp"

namespace tenon::gltf {
namespace {

/// A spline is approximated by this many linear segments between each pair of keys.
constexpr int spline_pieces = 16;

class Sampler {
public:
    /// The output has `channels` elements for each key: one per morph target for weights, otherwise one.
    Sampler(File& file, const Field& sampler, Types types, std::size_t channels = 1)
        : times_(read_floats(file, sampler["input"], {"SCALAR"}).numbers),
          output_(read_floats(file, sampler["output"], types)), channels_(channels),
          interpolation_(sampler["interpolation"].text("LINEAR")) {
        const auto is_finite = [](float number) { return std::isfinite(number); };
        if (!is_spline() && interpolation_ != "LINEAR" && interpolation_ != "STEP") {
            sampler["interpolation"].refuse("is not LINEAR, STEP or CUBICSPLINE");
        }
        if (output_.size() < times_.size() * channels * (is_spline() ? 3 : 1)) {
            sampler["output"].refuse("has fewer values than the input has times");
        }
        if (!std::ranges::all_of(times_, is_finite) || !std::ranges::all_of(output_.numbers, is_finite)) {
            sampler.refuse("has keys that are not finite numbers");
        }
        file.spend(output_.size() * sizeof(ClipKey<Quat>) * (is_spline() ? spline_pieces : 2));
    }

    [[nodiscard]] float duration() const { return times_.empty() ? 0 : std::ranges::max(times_); }

    /// Returns the keys of one channel. `finish` converts the stored numbers to a key's value.
    template <class Stored, class Finish = std::identity>
    [[nodiscard]] auto keys(std::size_t channel = 0, Finish finish = {}) const {
        std::vector<ClipKey<std::decay_t<std::invoke_result_t<Finish, Stored>>>> keys;
        keys.reserve(times_.size());
        const auto add = [&](float time, const Stored& value) {
            keys.push_back({std::max(time, keys.empty() ? 0 : keys.back().time), finish(value)});
        };
        const auto stored = [&](std::size_t index) {
            return output_.at<Stored>((index * channels_) + channel);
        };
        for (std::size_t key = 0; key < times_.size(); ++key) {
            if (key > 0 && interpolation_ == "STEP") {
                add(times_[key], stored(key - 1));
            }
            // Each spline key has three values: the in-tangent, the value and the out-tangent.
            for (int piece = 1; key > 0 && is_spline() && piece < spline_pieces; ++piece) {
                const float seconds = times_[key] - times_[key - 1];
                const float t = static_cast<float>(piece) / spline_pieces;
                const float eased = t * t * (3 - (2 * t));
                add(times_[key - 1] + (seconds * t),
                    (stored((3 * key) - 2) * (1 - eased)) +
                        (stored((3 * key) - 1) * (seconds * t * (1 - t) * (1 - t))) +
                        (stored((3 * key) + 1) * eased) + (stored(3 * key) * (seconds * t * t * (t - 1))));
            }
            add(times_[key], stored(is_spline() ? (3 * key) + 1 : key));
        }
        return keys;
    }

private:
    [[nodiscard]] bool is_spline() const { return interpolation_ == "CUBICSPLINE"; }

    std::vector<float> times_;
    Elements<float> output_;
    std::size_t channels_;
    std::string_view interpolation_;
};

/// Reads one animation channel into `track`. Returns the time of its last key.
float read_channel(File& file, const Field& target, const Field& sampler, Track& track) {
    const std::string_view path = target["path"].text();
    if (path == "translation" || path == "scale") {
        const Sampler samples{file, sampler, {"VEC3"}};
        (path == "scale" ? track.scales : track.positions) = samples.keys<Vec3>();
        return samples.duration();
    }
    if (path == "rotation") {
        const Sampler samples{file, sampler, {"VEC4"}};
        track.rotations = samples.keys<Vec4>(0, rotation_of);
        return samples.duration();
    }
    const Field mesh = target["node"].in(file["nodes"])["mesh"];
    if (path != "weights" || !mesh) {
        return 0;
    }
    const std::vector<std::string> names = target_names_of(mesh.in(file["meshes"]));
    const Sampler samples{file, sampler, {"SCALAR"}, names.size()};
    file.spend(names.size() * sizeof(MorphTrack));
    track.morphs.clear();
    for (std::size_t index = 0; index < names.size(); ++index) {
        track.morphs.push_back({.target = names[index], .weights = samples.keys<float>(index)});
    }
    return samples.duration();
}

}  // namespace

ImportedClip read_animation(File& file, const Field& animation, const NodePlaces& places) {
    ImportedClip clip{.name = std::string{animation["name"].text("")}};
    std::map<int, Track> tracks;
    for (const Field& channel : animation["channels"].items()) {
        const Field target = channel["target"];
        if (!target["node"]) {
            continue;  // The channel belongs to an extension, which was already warned about.
        }
        for (const int node : places[target["node"].index_into(file["nodes"])]) {
            file.spend(sizeof(Track));
            const Field sampler = channel["sampler"].in(animation["samplers"]);
            clip.duration = std::max(clip.duration, read_channel(file, target, sampler, tracks[node]));
        }
    }
    for (auto& [node, track] : tracks) {
        clip.tracks.push_back({.node = node, .track = std::move(track)});
    }
    return clip;
}

}  // namespace tenon::gltf
