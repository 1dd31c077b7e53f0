#include "importer/from_assimp/clips.hpp"

namespace tenon {
namespace {

Vec3 value_of(const aiVectorKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z};
}

Quat value_of(const aiQuatKey& key) {
    return glm::normalize(Quat{key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z});
}

template <class T>
void add_key(std::vector<ClipKey<T>>& keys, double seconds, const T& value) {
    keys.push_back({std::fmax(static_cast<float>(seconds), keys.empty() ? 0 : keys.back().time), value});
}

template <class Key>
auto convert_keys(const Key* first, unsigned count, double ticks_per_second) {
    std::vector<ClipKey<decltype(value_of(*first))>> converted;
    for (const Key& key : std::span{first, count}) {
        add_key(converted, key.mTime / ticks_per_second, value_of(key));
    }
    return converted;
}

std::vector<MorphTrack> convert_morphs(const aiMeshMorphAnim& channel, std::span<const std::string> targets,
                                       double ticks_per_second) {
    std::vector<MorphTrack> tracks{
        std::from_range,
        std::views::transform(targets, [](const std::string& name) { return MorphTrack{.target = name}; })};
    for (const aiMeshMorphKey& key : std::span{channel.mKeys, channel.mNumKeys}) {
        for (unsigned index = 0; index < key.mNumValuesAndWeights; ++index) {
            if (key.mValues[index] < tracks.size()) {
                add_key(tracks[key.mValues[index]].weights, key.mTime / ticks_per_second,
                        static_cast<float>(key.mWeights[index]));
            }
        }
    }
    std::erase_if(tracks,
                  [](const MorphTrack& track) { return track.target.empty() || track.weights.empty(); });
    return tracks;
}

}  // namespace

ImportedClip convert_clip(const aiAnimation& source, const std::map<std::string, AnimatedNode>& nodes) {
    const double rate = source.mTicksPerSecond > 0 ? source.mTicksPerSecond : 25;
    const auto duration = static_cast<float>(source.mDuration / rate);
    ImportedClip clip{.name = source.mName.C_Str(),
                      .duration = std::isfinite(duration) ? std::max(duration, 0.0F) : 0};
    std::map<int, Track> tracks;
    for (const aiNodeAnim* channel : std::span{source.mChannels, source.mNumChannels}) {
        if (const auto node = nodes.find(channel->mNodeName.C_Str()); node != nodes.end()) {
            tracks[node->second.index] = {
                .positions = convert_keys(channel->mPositionKeys, channel->mNumPositionKeys, rate),
                .rotations = convert_keys(channel->mRotationKeys, channel->mNumRotationKeys, rate),
                .scales = convert_keys(channel->mScalingKeys, channel->mNumScalingKeys, rate)};
        }
    }
    for (const aiMeshMorphAnim* channel :
         std::span{source.mMorphMeshChannels, source.mNumMorphMeshChannels}) {
        // The channel's name is the node's name, a '*', and the geometry's number.
        const std::string name = channel->mName.C_Str();
        if (const auto node = nodes.find(name.substr(0, name.rfind('*'))); node != nodes.end()) {
            tracks[node->second.index].morphs = convert_morphs(*channel, node->second.morph_targets, rate);
        }
    }
    for (auto& [node, track] : tracks) {
        clip.tracks.push_back({.node = node, .track = std::move(track)});
    }
    return clip;
}

}  // namespace tenon
