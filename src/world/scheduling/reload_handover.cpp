#include "world/scheduling/reload_handover.hpp"

#include <tenon/text.hpp>

#include <cmath>
#include <unordered_set>

namespace tenon {

std::vector<ReloadHandover::PendingTimer> ReloadHandover::pending_timers_of(const Plugin& owner) const {
    std::vector<PendingTimer> pending;
    for (const std::shared_ptr<Timer>& timer : scheduler_->activities().of<Timer>(owner)) {
        if (const TimerSettings& settings = timer->settings;
            settings.function && !settings.period && !settings.is_named) {
            pending.emplace_back(timer->id(), settings, timer->time_left(), timer->from_start);
        }
    }
    return pending;
}

void ReloadHandover::save(std::span<Plugin* const> outdated) {
    for (const Plugin* plugin : outdated) {
        if (!PluginState::has(*plugin, PluginState::subscribes)) {
            continue;
        }
        saved_[plugin] = {.timers = pending_timers_of(*plugin),
                          .named_timers = scheduler_->named_timers().running_timers_of(*plugin)};
        for (const std::shared_ptr<RunningTask>& task : scheduler_->activities().of<RunningTask>(*plugin)) {
            note_ended(*task, task->from_start);
        }
    }
    const std::unordered_set<const Plugin*> leaving{outdated.begin(), outdated.end()};
    save_tweens([&leaving](const Plugin& plugin) { return leaving.contains(&plugin); });
}

void ReloadHandover::save_tweens(const std::function<bool(const Plugin&)>& is_outdated) {
    for (const std::shared_ptr<RunningTween>& tween : scheduler_->activities().all<RunningTween>()) {
        const bool loses_owner = is_outdated(tween->owner());
        if (loses_owner && tween->parent) {
            continue;  // It ends with its task.
        }
        if (tween->prepare_for_reload(is_outdated)) {
            tweens_.push_back(tween);
            if (loses_owner) {
                saved_[&tween->owner()].tweens.push_back(tween);
            }
            continue;
        }
        tween->complete();
        if (!loses_owner || !tween->from_start) {
            warn(tween->owner(),
                 "the hot reload ended a tween; only tweens of attributes and transforms continue");
        }
    }
}

void ReloadHandover::before_attach(Plugin& successor, const Plugin* predecessor) {
    const auto saved = saved_.find(predecessor);
    if (saved == saved_.end()) {
        return;
    }
    for (const RunningNamedTimer& running : saved->second.named_timers) {
        try {
            scheduler_->named_timers().adopt(successor, running);
        } catch (const CallError& error) {
            warn(successor, concat("the hot reload cancelled the timer ", quote(running.timer.name), ": ",
                                   error.what()));
        }
    }
}

void ReloadHandover::after_attach(Plugin& successor, const Plugin* predecessor) {
    const auto saved = saved_.find(predecessor);
    if (saved == saved_.end() || !PluginState::has(successor, PluginState::attached)) {
        return;
    }
    continue_timers(successor, saved->second.timers);
    for (const std::shared_ptr<RunningTween>& tween : saved->second.tweens) {
        scheduler_->activities().add(successor, tween, tween->id());
    }
}

void ReloadHandover::continue_timers(Plugin& successor, std::span<const PendingTimer> timers) const {
    std::vector<PendingTimer> restarted = pending_timers_of(successor);
    std::erase_if(restarted, [](const PendingTimer& timer) { return !timer.from_start; });
    std::vector<PendingTimer> left;
    for (const PendingTimer& timer : timers) {
        const auto again = std::ranges::find(restarted, timer.settings.delay,
                                             [](const PendingTimer& each) { return each.settings.delay; });
        if (timer.from_start && again != restarted.end()) {
            restarted.erase(again);
        } else {
            left.push_back(timer);
        }
    }
    // An old timer could run twice if it has been restarted with another delay, or is about to be restarted.
    const bool may_repeat = !restarted.empty() || !PluginState::has(successor, PluginState::started);
    for (const PendingTimer& timer : left) {
        if (store_->type_of(successor).code.keeps_timers && !(timer.from_start && may_repeat)) {
            scheduler_->timers().resume(successor, timer.settings, timer.seconds_left, timer.id)->from_start =
                timer.from_start;
            continue;
        }
        const auto tenths = static_cast<std::int64_t>(std::ceil(std::min(timer.seconds_left, 1e9) * 10));
        warn(successor, concat("the hot reload cancelled a timer that was due in ", tenths / 10, '.',
                               tenths % 10, " s; to keep it, start it again in on_start"));
    }
}

void ReloadHandover::finish(const std::function<bool(const void*)>& is_replaced) {
    for (const std::shared_ptr<RunningTween>& tween : tweens_) {
        if (!tween->has_ended()) {
            tween->continue_after_reload();
        }
    }
    for (const std::shared_ptr<RunningTask>& task : scheduler_->activities().all<RunningTask>()) {
        if (!task->has_ended() && task->body().is_outdated(is_replaced)) {
            note_ended(*task, false);
            scheduler_->activities().cancel(*task);
        }
    }
    for (const auto& [ended, entities] : ended_tasks_) {
        const std::size_t count = entities.size();
        calls_->report_at(ended.is_restarted ? Severity::info : Severity::warning,
                          count == 1 ? entities[0] : Entity{}, ended.location,
                          concat(ended.type, ": the hot reload ended ",
                                 count == 1 ? "a task" : concat(count, " tasks"), " that waited at ",
                                 ended.location.file, ':', ended.location.line,
                                 ended.is_restarted ? ", and on_start runs again" : ""));
    }
}

void ReloadHandover::note_ended(const RunningTask& task, bool is_restarted) {
    ended_tasks_[{store_->type_of(task.owner()).schema->name, task.body().location(), is_restarted}]
        .push_back(task.owner().entity());
}

void ReloadHandover::warn(const Plugin& plugin, std::string_view message) const {
    calls_->report(Severity::warning, plugin.entity(),
                   concat(store_->type_of(plugin).schema->name, ": ", message));
}

}  // namespace tenon
