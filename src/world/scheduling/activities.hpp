// An activity is anything that a plugin instance has started and that goes on over time: a timer, a listener,
// a tween or a task. It is suspended while its owner is off, ends with its owner, and can be waited for.
#pragma once

#include "world/entities/plugin_state.hpp"

#include <deque>
#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

namespace tenon {

/// Allows for rounding errors, so that sixty frames of 1/60 s count as one second.
inline constexpr double time_tolerance = 1e-5;

class Activity : public std::enable_shared_from_this<Activity> {
public:
    Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    [[nodiscard]] Subscription id() const { return id_; }
    [[nodiscard]] Plugin& owner() const { return *owner_; }
    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] bool can_run() const { return !has_ended_ && PluginState::is_on(*owner_); }

    /// The task or group that started this activity in order to wait for it, or null. The pointer keeps the
    /// task's local variables alive for as long as this activity's code may use them.
    std::shared_ptr<Activity> parent;
    /// True if it was started in on_attach, on_start or on_enable, which a hot reload calls again.
    bool from_start = false;

protected:
    [[nodiscard]] bool is_suspended() const { return is_suspended_; }

    template <class Self>
    [[nodiscard]] std::shared_ptr<Self> shared(this Self& self) {
        return std::static_pointer_cast<Self>(self.shared_from_this());
    }

private:
    friend class Activities;

    // An activity begins suspended, and is suspended again before it stops.
    virtual void resume() {}
    virtual void suspend() {}
    virtual void stop() {}

    /// Called when an activity that this one waits for has ended.
    virtual void awaited_ended(Subscription /*awaited*/) {}

    Subscription id_{};
    Plugin* owner_ = nullptr;
    bool has_ended_ = true;
    bool is_suspended_ = true;
    std::vector<Subscription> waiters_;
    std::vector<Subscription> missed_;  // The awaited activities that ended while the owner was off.
};

/// All the activities of a world.
class Activities {
public:
    /// Starts the activity, and returns its id. If the owner is not attached, it starts nothing and returns
    /// an empty id. Pass `id` to continue an activity that a hot reload has ended.
    Subscription add(Plugin& owner, const std::shared_ptr<Activity>& activity, Subscription id = {});

    /// Makes all new ids greater than this one.
    void reserve_ids_up_to(std::uint64_t id) { last_id_ = std::max(last_id_, id); }

    /// Returns null if the activity has ended.
    [[nodiscard]] Activity* find(Subscription id) const;

    /// Returns the owner's activities of that class, oldest first.
    template <class Kind>
    [[nodiscard]] std::vector<std::shared_ptr<Kind>> of(const Plugin& owner) const {
        const auto own = by_owner_.find(&owner);
        return own != by_owner_.end() ? among<Kind>(own->second.activities)
                                      : std::vector<std::shared_ptr<Kind>>{};
    }

    template <class Kind>
    [[nodiscard]] std::vector<std::shared_ptr<Kind>> all() const {
        return among<Kind>(all_);
    }

    /// Asks for a call of `waiter.awaited_ended()`. Returns false if that activity has already ended.
    bool await(Subscription awaited, const Activity& waiter);

    /// Ends an activity that has completed. Those that wait for it continue now.
    void finish(Activity& activity) { end(activity, true); }

    /// Ends an activity early. This can happen in the middle of any operation, so those that wait for it
    /// continue in the next call of release_waiters().
    void cancel(Activity& activity) { end(activity, false); }
    void cancel(Subscription id);
    void cancel_all_of(const Plugin& owner);

    void release_waiters();
    [[nodiscard]] bool has_waiters_to_release() const { return !notices_.empty(); }

    /// Suspends or resumes the owner's activities, if it has been switched off or on.
    void follow_state(const Plugin& owner);

private:
    using ById = std::map<Subscription, std::shared_ptr<Activity>>;

    struct Owned {
        ById activities;
        std::size_t suspended = 0;
    };

    struct Notice {
        Subscription waiter{};
        Subscription ended{};
    };

    template <class Kind>
    [[nodiscard]] static std::vector<std::shared_ptr<Kind>> among(const ById& activities) {
        std::vector<std::shared_ptr<Kind>> found;
        for (const auto& [id, activity] : activities) {
            if (std::shared_ptr<Kind> match = std::dynamic_pointer_cast<Kind>(activity)) {
                found.push_back(std::move(match));
            }
        }
        return found;
    }

    void end(Activity& activity, bool has_completed);
    void set_suspended(Activity& activity, Owned& owned, bool suspended);
    void deliver(const Notice& notice);

    std::uint64_t last_id_ = 0;
    ById all_;
    std::unordered_map<const Plugin*, Owned> by_owner_;
    std::deque<Notice> notices_;
    int delivery_depth_ = 0;
};

}  // namespace tenon
