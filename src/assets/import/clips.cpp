#include "assets/import/clips.hpp"

#include "base/text.hpp"

#include <span>

namespace tenon {
namespace {

/// A spline becomes this many straight pieces between two of its keys.
constexpr int spline_pieces = 16;

Vec3 value_of(const aiVectorKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z};
}

Quat value_of(const aiQuatKey& key) {
    return {key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z};
}

/// glTF's: each key comes as three, which are the slope into it, its value and the slope out of it.
template <class Key, class Add>
void flatten_spline(std::span<const Key> keys, double ticks_per_second, Add add) {
    for (; keys.size() >= 6; keys = keys.subspan(3)) {
        const double length = keys[3].mTime - keys[0].mTime;
        const auto seconds = static_cast<float>(length / ticks_per_second);
        for (int piece = 0; piece < spline_pieces; ++piece) {
            const float t = static_cast<float>(piece) / spline_pieces;
            const float eased = t * t * (3 - (2 * t));
            add(keys[0].mTime + (length * t),
                (value_of(keys[1]) * (1 - eased)) + (value_of(keys[2]) * (seconds * t * (1 - t) * (1 - t))) +
                    (value_of(keys[4]) * eased) + (value_of(keys[3]) * (seconds * t * t * (t - 1))));
        }
    }
    add(keys[0].mTime, value_of(keys[1]));
}

template <class Key, class Finish>
auto convert_keys(std::span<const Key> keys, double ticks_per_second, Finish finish) {
    std::vector<ClipKey<decltype(value_of(Key{}))>> converted;
    const auto add = [&](double ticks, const auto& value) {
        const auto time = static_cast<float>(ticks / ticks_per_second);
        converted.push_back({std::fmax(time, converted.empty() ? 0 : converted.back().time), finish(value)});
    };
    if (keys.size() >= 3 && keys.front().mInterpolation == aiAnimInterpolation_Cubic_Spline) {
        flatten_spline(keys, ticks_per_second, add);
        return converted;
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (index > 0 && keys[index - 1].mInterpolation == aiAnimInterpolation_Step) {
            add(keys[index].mTime, value_of(keys[index - 1]));
        }
        add(keys[index].mTime, value_of(keys[index]));
    }
    return converted;
}

/// Blender's FBX files put the skeleton's name first, as in "Armature|Walk".
std::string unique_name(const aiAnimation& source, std::span<const Clip> earlier) {
    std::string base = source.mName.C_Str();
    base.erase(0, base.rfind('|') + 1);
    base = base.empty() ? "clip" : base;
    std::string name = base;
    for (int number = 2; std::ranges::contains(earlier, name, &Clip::name); ++number) {
        name = concat(base, ' ', number);
    }
    return name;
}

}  // namespace

std::vector<Clip> import_clips(const aiScene& scene, float scale) {
    std::vector<Clip> clips;
    clips.reserve(scene.mNumAnimations);
    for (const aiAnimation* source : std::span{scene.mAnimations, scene.mNumAnimations}) {
        const double rate = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : 25;
        const auto duration = static_cast<float>(source->mDuration / rate);
        Clip clip{.name = unique_name(*source, clips),
                  .duration = std::isfinite(duration) ? std::max(duration, 0.0F) : 0};
        for (const aiNodeAnim* channel : std::span{source->mChannels, source->mNumChannels}) {
            clip.tracks.push_back({
                .node = channel->mNodeName.C_Str(),
                .positions =
                    convert_keys<aiVectorKey>({channel->mPositionKeys, channel->mNumPositionKeys}, rate,
                                              [scale](const Vec3& position) { return position * scale; }),
                .rotations =
                    convert_keys<aiQuatKey>({channel->mRotationKeys, channel->mNumRotationKeys}, rate,
                                            [](const Quat& rotation) { return glm::normalize(rotation); }),
                .scales = convert_keys<aiVectorKey>({channel->mScalingKeys, channel->mNumScalingKeys}, rate,
                                                    std::identity{}),
            });
        }
        clips.push_back(std::move(clip));
    }
    return clips;
}

}  // namespace tenon
