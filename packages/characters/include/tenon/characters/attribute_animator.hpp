// Plays an attribute clip. It belongs to the package tenon.characters.
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/characters/attribute_clip.hpp>
#include <tenon/plugin.hpp>

#include <algorithm>

namespace tenon::characters {

/// The event that an AttributeAnimator sends to its entity when a clip that plays once reaches either end.
struct AttributeClipFinished {
    bool backwards = false;
    TENON_BUILT_IN_ATTRIBUTES(backwards)
};

class AttributeAnimator : public ComponentPlugin {
public:
    enum class Repeat : std::uint8_t { once, loop, ping_pong };

    DataRef<AttributeClip> clip;
    std::map<std::string, EntityRef> targets;  ///< The entities that the clip's tracks name.
    bool play_on_start = true;
    Repeat repeat = Repeat::once;
    float speed = 1;
    bool in_fixed_steps = false;  ///< Turn this on to move a kinematic body.
    CallList on_finished;
    TENON_BUILT_IN_ATTRIBUTES(clip, targets, play_on_start, repeat, speed, in_fixed_steps, on_finished)

    static void describe(Description<AttributeAnimator>& type);

    /// Plays forwards from the current time. At the end, it does nothing, so that an open door stays open.
    void play() { head(false); }
    /// Plays backwards from the current time, as to close a door.
    void play_backwards() { head(true); }
    void restart() {
        set_time(0);
        at_start_ = true;
        head(false);
    }
    void pause() { is_playing_ = false; }

    [[nodiscard]] bool is_playing() const { return is_playing_; }
    [[nodiscard]] float time() const { return time_; }
    /// Goes to that time without sending the events in between. The attributes follow in this frame.
    void set_time(float seconds) {
        time_ = seconds > 0 ? std::min(seconds, clip->length()) : 0;
        at_start_ = false;
        needs_showing_ = true;
    }

    /// Returns the entity that a track's `target` names, or an empty handle.
    [[nodiscard]] Entity find_target(const std::string& name) const {
        const auto bound = targets.find(name);
        return name.empty()             ? entity()
               : bound != targets.end() ? bound->second.entity()
                                        : entity().find(name);
    }

    void on_start() override {
        if (play_on_start && !reloading()) {
            is_playing_ = true;
        }
    }

private:
    friend class AttributePlayer;

    void head(bool backwards) {
        is_backwards_ = backwards;
        const bool is_there = backwards != (speed < 0) ? time_ <= 0 : time_ >= clip->length() && !at_start_;
        is_playing_ = repeat != Repeat::once || !is_there;
    }

    float time_ = 0;
    bool is_playing_ = false;
    bool is_backwards_ = false;
    bool at_start_ = true;  // True until the events at the very start have been sent.
    bool needs_showing_ = false;
    TENON_BUILT_IN_STATE(time_, is_playing_, is_backwards_, at_start_, needs_showing_)
};

}  // namespace tenon::characters
