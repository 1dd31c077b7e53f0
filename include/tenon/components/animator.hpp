// Playing the animation clips of a model, and attaching entities to its bones.
//
//     auto& animator = *entity().get<tenon::Animator>();
//     animator.play(speed > 0 ? "walk" : "idle", {.fade = 0.2F});
//
// Clips advance after physics and before on_late_update, so on_late_update can still adjust the animated
// pose.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tenon {

/// An animation event. Each time that playback passes it, the entity's components get on_clip_event.
struct ClipEvent {
    std::string clip;
    float time = 0;  ///< Seconds from the clip's start.
    std::string name;

    TENON_BUILT_IN_ATTRIBUTES(clip, time, name)
};

/// The options of Animator::play().
struct ClipOptions {
    float fade = 0;  ///< The length in seconds of the crossfade from the clip that was playing.
    bool loop = true;
    bool restart = false;  ///< Whether to restart the clip if it is already the current one.
};

/// Plays the animation clips of a model. It animates the model of its entity's MeshRenderer. On a model that
/// was placed as a prefab, it moves the entities of that instance.
class Animator : public ComponentPlugin {
public:
    /// The name of the current clip, or empty for the rest pose. Setting it is like calling play() without a
    /// fade.
    std::string clip;
    bool loop = true;  ///< If false, the clip holds its last pose when it ends.
    float speed = 1;   ///< The playback speed. 0 pauses, and a negative speed plays backwards.

    /// Additional models whose clips can be played. Their clips move the nodes that have the same names, and
    /// are retargeted if their skeleton has other proportions. If a file has only one clip, you can also use
    /// the file's name without its extension as the clip's name.
    std::vector<ModelRef> clip_files;
    std::vector<ClipEvent> events;
    /// For clips whose skeleton has other names: the name of a bone in the clip's file, and that of its own
    /// bone.
    std::map<std::string, std::string> bone_map;

    TENON_BUILT_IN_ATTRIBUTES(clip, loop, speed, clip_files, events, bone_map)
    static void describe(Description<Animator>& description);

    /// Plays the clip with that name. If there is no such clip, it logs an error and returns false.
    bool play(std::string_view name, const ClipOptions& options = {});

    /// Blends back to the rest pose over `fade` seconds.
    void stop(float fade = 0);

    /// Returns the playback position in the current clip, in seconds.
    [[nodiscard]] float time() const;

    /// Sets the playback position, without sending the events in between.
    void set_time(float seconds);

    /// Returns true if the current clip does not loop and has reached its end.
    [[nodiscard]] bool finished() const;

    /// Returns the names of the clips that can be played.
    [[nodiscard]] std::vector<std::string> clips() const;

    /// Returns the length of a clip in seconds, or nothing if there is no such clip.
    [[nodiscard]] std::optional<float> duration(std::string_view name) const;

    /// Returns the matrix from the space of a bone, or of any other node, to world space, in the latest pose.
    /// Returns nothing if there is no node with that name.
    [[nodiscard]] std::optional<Mat4> bone_matrix(std::string_view bone) const;

    void on_inspect(InspectorLayout& layout) override;

private:
    friend class Animation;
    friend Wait wait_for_clip(Entity entity);

    void begin_clip(std::string_view name, float fade);

    /// A clip that is fading out.
    struct Fading {
        std::string clip;
        float time = 0;
        bool loop = true;
        float weight = 1;
        TENON_BUILT_IN_ATTRIBUTES(clip, time, loop, weight)
    };

    std::string timed_clip_;  // The clip that `time_` refers to.
    float time_ = 0;
    bool at_start_ = true;            // True until the events at the very start of the clip have been sent.
    std::uint32_t clip_endings_ = 0;  // Counts each time that a clip ends, loops or is replaced.
    std::vector<Fading> fading_;
    float fade_left_ = 0;
    bool previewing_ = false;
    TENON_BUILT_IN_STATE(timed_clip_, time_, at_start_, fading_, fade_left_)
};

/// Makes a task wait until the current clip of the entity's Animator reaches its end, even if it loops. The
/// wait also ends if the clip is stopped or replaced, or if there is no clip.
Wait wait_for_clip(Entity entity);

/// Makes its entity follow a bone of its parent's model, for example to put a sword in a hand. The component
/// overwrites the entity's transform, so use `offset` and `rotation` to place the entity on the bone.
class BoneAttachment : public ComponentPlugin {
public:
    std::string bone;
    Vec3 offset{0};    ///< In the bone's space.
    Vec3 rotation{0};  ///< Degrees.

    TENON_BUILT_IN_ATTRIBUTES(bone, offset, rotation)
    static void describe(Description<BoneAttachment>& description);

    void on_inspect(InspectorLayout& layout) override;
};

}  // namespace tenon
