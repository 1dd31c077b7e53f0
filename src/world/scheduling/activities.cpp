#include "world/scheduling/activities.hpp"

#include "world/calls/callback_thread.hpp"

#include <bit>
#include <ranges>

namespace tenon {

Subscription Activities::add(Plugin& owner, const std::shared_ptr<Activity>& activity, Subscription id) {
    refuse_in_parallel_body("a function that starts a timer, a listener, a task or a tween");
    if (!PluginState::has(owner, PluginState::attached)) {
        return {};
    }
    if (id == Subscription{}) {
        id = Subscription{++last_id_};
        activity->from_start =
            activity->parent ? activity->parent->from_start : PluginState::has(owner, PluginState::starting);
    }
    activity->id_ = id;
    activity->owner_ = &owner;
    activity->has_ended_ = false;
    PluginState::set(owner, PluginState::subscribes);
    Owned& owned = by_owner_[&owner];
    owned.activities.emplace(id, activity);
    ++owned.suspended;
    all_.emplace(id, activity);
    set_suspended(*activity, owned, !PluginState::is_on(owner));
    return id;
}

Activity* Activities::find(Subscription id) const {
    const auto found = all_.find(id);
    return found != all_.end() ? found->second.get() : nullptr;
}

bool Activities::await(Subscription awaited, const Activity& waiter) {
    Activity* const activity = find(awaited);
    if (activity == nullptr) {
        return false;
    }
    if (std::has_single_bit(
            activity->waiters_.size())) {  // Drop those that gave up, at a constant average cost.
        std::erase_if(activity->waiters_, [this](Subscription id) { return find(id) == nullptr; });
    }
    activity->waiters_.push_back(waiter.id_);
    return true;
}

void Activities::cancel(Subscription id) {
    if (Activity* activity = find(id)) {
        cancel(*activity);
    }
}

void Activities::cancel_all_of(const Plugin& owner) {
    for (auto own = by_owner_.find(&owner); own != by_owner_.end(); own = by_owner_.find(&owner)) {
        cancel(*own->second.activities.begin()->second);
    }
}

void Activities::end(Activity& activity, bool has_completed) {
    if (std::exchange(activity.has_ended_, true)) {
        return;
    }
    // Destroying an activity can run plugin code, so it happens last, when the lists are consistent.
    const ById::node_type kept = all_.extract(activity.id_);
    Owned& owned = by_owner_.at(activity.owner_);
    set_suspended(activity, owned, true);
    --owned.suspended;
    owned.activities.erase(activity.id_);
    if (owned.activities.empty()) {
        by_owner_.erase(activity.owner_);
    }
    activity.stop();
    for (const Subscription waiter : std::exchange(activity.waiters_, {})) {
        // A long chain of tasks that wait for each other would overflow the stack.
        if (constexpr int deepest = 16; has_completed && delivery_depth_ < deepest) {
            deliver({waiter, activity.id_});
        } else if (find(waiter) != nullptr) {
            notices_.emplace_back(waiter, activity.id_);
        }
    }
}

void Activities::deliver(const Notice& notice) {
    Activity* const waiter = find(notice.waiter);
    if (waiter == nullptr) {
        return;
    }
    if (!waiter->can_run()) {
        waiter->missed_.push_back(notice.ended);
        set_suspended(*waiter, by_owner_.at(waiter->owner_), true);
        return;
    }
    const std::shared_ptr<Activity> kept = waiter->shared_from_this();
    ++delivery_depth_;
    waiter->awaited_ended(notice.ended);
    --delivery_depth_;
}

void Activities::release_waiters() {
    while (!notices_.empty()) {
        const Notice notice = notices_.front();
        notices_.pop_front();
        deliver(notice);
    }
}

void Activities::follow_state(const Plugin& owner) {
    const auto own = by_owner_.find(&owner);
    const bool is_on = PluginState::is_on(owner);
    if (own == by_owner_.end() || own->second.suspended == (is_on ? 0 : own->second.activities.size())) {
        return;
    }
    for (const std::shared_ptr<Activity>& activity : std::views::values(own->second.activities)) {
        set_suspended(*activity, own->second, !is_on);
    }
}

void Activities::set_suspended(Activity& activity, Owned& owned, bool suspended) {
    if (std::exchange(activity.is_suspended_, suspended) == suspended) {
        return;
    }
    if (suspended) {
        ++owned.suspended;
        activity.suspend();
        return;
    }
    --owned.suspended;
    activity.resume();
    for (const Subscription ended : std::exchange(activity.missed_, {})) {
        notices_.emplace_back(activity.id_, ended);
    }
}

}  // namespace tenon
