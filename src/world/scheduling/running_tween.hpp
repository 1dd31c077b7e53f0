// One tween that is running. It follows the tween's sequences and loops, and keeps a track for each change
// that is under way. Each step begins exactly when the previous one ends, whatever the frame rate.
#pragma once

#include "world/calls/plugin_calls.hpp"
#include "world/scheduling/activities.hpp"
#include "world/scheduling/tween_tracks.hpp"
#include "world/scheduling/tweened_value.hpp"

namespace tenon {

class RunningTween;

/// What the tweens of a world share.
struct TweenContext {
    const PluginStore* store = nullptr;
    SceneGraph* graph = nullptr;
    PluginCalls* calls = nullptr;
    std::map<TweenedValue::Identity, RunningTween*> writers;  ///< The one tween that may change each value.
    std::vector<Subscription> completed;  ///< The tweens whose activity is to be finished.
    bool has_saved_tweens = false;        ///< Whether any tween has ever come from a saved game.
};

/// The state of one step of a running tween.
struct TweenNode {
    const detail::TweenStep* step = nullptr;
    RunningTween* tween = nullptr;
    TweenNode* parent = nullptr;
    std::vector<TweenNode> children;
    std::int64_t pass = 0;
    bool is_reversed = false;        ///< Whether the parent is running backwards.
    std::size_t ended_children = 0;  ///< In this pass.

    // The rest is for a change or a pause.
    std::optional<TweenedValue> value;  ///< Empty for a pause.
    std::optional<TweenValue> from;     ///< Empty until the change first begins.
    TweenValue to;
    double end = 0;
    bool is_playing = false;
    std::size_t slot = 0;

    [[nodiscard]] bool is_backwards() const { return step->alternates ? pass % 2 == 1 : is_reversed; }
};

/// The values that a change goes between. It is empty for a pause, and for a change that has not begun.
using TweenRange = std::optional<std::pair<TweenValue, TweenValue>>;

/// How far a tween has come.
struct TweenProgress {
    double seconds = 0;
    std::vector<TweenRange> ranges;  ///< One for each change and pause, in the order of the steps.
};

class RunningTween final : public Activity {
public:
    RunningTween(TweenContext& context, TweenTracks& tracks, detail::TweenStep root);

    using Activity::shared;

    // Call one of these two once, after the activity has been added.

    /// If on_start is repeating a tween that came from a saved game, this begins nothing and returns that
    /// tween. Otherwise it returns null.
    [[nodiscard]] RunningTween* begin();

    /// Continues a tween from a saved game. It writes no value until it is next advanced.
    void begin_at(const TweenProgress& progress);

    [[nodiscard]] const TweenNode& root() const { return root_; }
    [[nodiscard]] const TweenTracks& tracks() const { return *tracks_; }
    [[nodiscard]] bool is_over() const { return is_complete_ || has_ended(); }

    /// Returns how long the tween has run, not counting the time in which it was suspended.
    [[nodiscard]] double seconds_run() const {
        return seconds_run_ + (has_tracks_ ? tracks_->now() - resumed_at_ : 0);
    }

    /// Handles a change that TweenTracks::advance() has passed on.
    void advance(TweenNode& node);

    /// Prepares for a hot reload of the plugins for which `is_outdated` returns true. Returns false if the
    /// tween cannot continue afterwards.
    bool prepare_for_reload(const std::function<bool(const Plugin&)>& is_outdated);

    /// Continues after a hot reload, unless the new code has started another tween of the same value.
    void continue_after_reload();

    /// Stops changing values. The activity finishes when tweens are next advanced.
    void complete();

private:
    void resume() override;
    void suspend() override;
    void stop() override;

    void build(TweenNode& node, const detail::TweenStep& step);
    void bind_values();
    [[nodiscard]] std::vector<TweenedValue::Identity> wanted_values();

    /// Returns the tween from a saved game that this one would replace, or null.
    [[nodiscard]] RunningTween* saved_original();

    /// Returns false if another tween is changing one of the values, and `takes_over` is false.
    bool claim_values(bool takes_over);
    void release_values();

    void end_overdue_changes();
    void begin_step(TweenNode& node, double time, bool is_reversed);
    void begin_pass(TweenNode& node, double time);
    void begin_change(TweenNode& node, double time);
    void end_pass(TweenNode& node, double time);
    void end_child(TweenNode& child, double time);

    /// Gives the step's values what they have at its start or at its end.
    void jump(const TweenNode& node, bool to_end);
    void write(const TweenNode& node, float progress);

    /// Runs `access` under a guard if it may run plugin code. Completes the tween if `access` fails.
    void use_value(const TweenedValue& value, const std::function<bool()>& access);
    [[nodiscard]] TweenTrack track_of(const TweenNode& node) const;
    void choose_sink(const TweenNode& node, TweenTrack& track) const;

    TweenContext* context_;
    TweenTracks* tracks_;
    detail::TweenStep steps_;
    TweenNode root_;
    std::vector<TweenNode*> leaves_;
    std::vector<TweenNode*> overdue_;  // The changes that have begun, and should also end, in this frame.
    std::vector<TweenedValue::Identity> claims_;
    double suspended_at_;
    double resumed_at_ = 0;
    double seconds_run_ = 0;       // Up to `resumed_at_`.
    bool awaits_restart_ = false;  // It came from a saved game, and on_start may be about to repeat it.
    bool is_seeking_ = false;
    bool has_tracks_ = false;
    bool is_catching_up_ = false;
    bool is_complete_ = false;
};

}  // namespace tenon
