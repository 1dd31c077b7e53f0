// Plays the clips of a model: of its entity's MeshRenderer, or of the model that it was placed from as a
// prefab, whose entities it then moves.
//
//     auto& animator = *entity().get<tenon::Animator>();
//     animator.play(speed > 0 ? "walk" : "idle", {.fade = 0.2F});
//
// Clips advance after physics and before on_late_update, which may still move what they have posed.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <optional>
#include <string>
#include <vector>

namespace tenon {

/// A moment in a clip. Each time it is passed, the entity's components get on_clip_event.
struct ClipEvent {
    std::string clip;
    float time = 0;  ///< Seconds from the clip's start.
    std::string name;

    TENON_BUILT_IN_ATTRIBUTES(clip, time, name)
};

struct ClipOptions {
    float fade = 0;  ///< Seconds over which it takes over from what was playing.
    bool loop = true;
    bool restart = false;  ///< Otherwise, a clip that is the current one carries on.
};

class Animator : public ComponentPlugin {
public:
    /// The current clip, or empty for the rest pose. Writing it is as play() without a fade.
    std::string clip;
    bool loop = true;  ///< Otherwise it holds its last pose.
    float speed = 1;   ///< 0 pauses, and a negative one plays backwards.

    /// More models whose clips can be played. They move the nodes that have the same names. A file's only
    /// clip also goes by the file's name, less its extension.
    std::vector<ModelRef> clip_files;
    std::vector<ClipEvent> events;

    TENON_BUILT_IN_ATTRIBUTES(clip, loop, speed, clip_files, events)
    static void describe(Description<Animator>& description);

    /// False, with an error in the console, if there is no such clip.
    bool play(std::string_view name, const ClipOptions& options = {});

    /// Returns to the rest pose, over that many seconds.
    void stop(float fade = 0);

    /// Seconds into the current clip.
    [[nodiscard]] float time() const;

    /// Jumps there, and passes no events.
    void set_time(float seconds);

    /// Whether a clip that does not loop has reached its end.
    [[nodiscard]] bool finished() const;

    [[nodiscard]] std::vector<std::string> clips() const;

    /// In seconds. Empty if there is no such clip.
    [[nodiscard]] std::optional<float> duration(std::string_view name) const;

    /// From the space of a bone, or any node, to the world's, as last posed. Empty if there is none of that
    /// name.
    [[nodiscard]] std::optional<Mat4> bone_matrix(std::string_view bone) const;

    void on_inspect(InspectorLayout& layout) override;

private:
    friend class Animation;

    void begin_clip(std::string_view name, float fade);

    /// A clip that is on its way out.
    struct Fading {
        std::string clip;
        float time = 0;
        bool loop = true;
        float weight = 1;
    };

    std::string timed_clip_;  // The one that `time_` is of.
    float time_ = 0;
    bool at_start_ = true;  // Events at the very start have yet to be passed.
    std::vector<Fading> fading_;
    float fade_left_ = 0;
    bool previewing_ = false;
};

/// Makes its entity follow a bone of the model that its parent draws, as a sword follows a hand. The entity's
/// own transform is driven, so the place on the bone is given here.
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
