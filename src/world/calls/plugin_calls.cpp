#include "world/calls/plugin_calls.hpp"

#include "assets/loading/data_cache.hpp"
#include "base/os/faults/throw_site.hpp"
#include "document/schema/findings.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Identifies the running instance, among those that one guard calls in turn.
class GuardedInstanceCode final : public os::GuardedCode {
public:
    GuardedInstanceCode(const PluginStore& store, std::span<Plugin* const> plugins, std::string_view callback)
        : store_(&store), plugins_(plugins), callback_(callback) {}

    [[nodiscard]] os::GuardedCodeName name(std::size_t progress) const override {
        const Plugin& plugin = *plugins_[progress];
        const RegisteredType& type = store_->type_of(plugin);
        return {.entity = PluginState::record(plugin).name.text(),
                .type = type.schema->name,
                .callback = callback_,
                .is_script = type.code.cpp_type == nullptr};
    }

private:
    const PluginStore* store_;
    std::span<Plugin* const> plugins_;
    std::string_view callback_;
};

bool can_be_called(const Plugin& plugin) {
    return !PluginState::has(plugin, PluginState::faulted) && !PluginState::has(plugin, PluginState::retired);
}

}  // namespace

template <class Call>
std::optional<PluginFailure> PluginCalls::call_guarded(Call call, const os::GuardedCode* suspect) {
    const CallbackScope scope{*this};
    DataCache::select_for_this_thread(*assets_);
    const int depth = depth_;
    EditRecorder* const recorder = changes_->recorder();
    const int pauses = recorder != nullptr ? recorder->pauses : 0;
    std::optional<PluginFailure> failure = run_guarded(call, suspect);
    if (failure) {  // A crash runs no destructors, so restore the counters here.
        depth_ = depth;
        if (recorder != nullptr) {
            recorder->pauses = pauses;
        }
        crashes_ += failure->crashed ? 1 : 0;
    }
    return failure;
}

template <class Call>
void PluginCalls::call_each_guarded(std::span<Plugin* const> plugins, std::string_view callback, Call call) {
    const GuardedInstanceCode suspect{*store_, plugins, callback};
    std::size_t first = 0;
    do {
        const auto call_the_rest = [plugins, first, call](os::Progress& progress) {
            const Call local = call;  // Local copies stay in registers, because no callback can reach them.
            const std::span<Plugin* const> all = plugins;
#pragma GCC unroll 4
            for (std::size_t index = first; index < all.size(); ++index) {
                progress.store(index, std::memory_order_relaxed);
                local(*all[index], index);
            }
        };
        const std::optional<PluginFailure> failure = call_guarded(call_the_rest, &suspect);
        if (!failure) {
            return;
        }
        disable(*plugins[failure->progress], callback, *failure);
        first = failure->progress + 1;
    } while (first < plugins.size());
}

TimedZone PluginCalls::zone_for(const Plugin& plugin) const {
    Profiler* const profiler = Profiler::active();
    if (profiler == nullptr) {
        return {nullptr, 0};
    }
    const RegisteredType& type = store_->type_of(plugin);
    return {profiler, &PluginState::record(plugin) == &graph_->system_host()
                          ? profiler->begin_call(type.schema->display_name, ZoneKind::system)
                          : profiler->begin_call(type.schema->name, zone_kind_of(type))};
}

std::optional<PluginFailure> PluginCalls::call_as(Plugin& plugin, std::string_view callback,
                                                  const std::function<void()>& code) {
    const TimedZone zone = zone_for(plugin);
    PluginState::record(plugin).was_touched = true;
    const std::array only{&plugin};
    const GuardedInstanceCode suspect{*store_, only, callback};
    return call_guarded(std::cref(code), &suspect);
}

bool PluginCalls::call(Plugin& plugin, std::string_view callback, const std::function<void()>& code) {
    if (!can_be_called(plugin)) {
        return false;
    }
    const std::optional<PluginFailure> failure = call_as(plugin, callback, code);
    if (failure) {
        disable(plugin, callback, *failure);
    }
    return !failure;
}

bool PluginCalls::call_task(Plugin& plugin, const std::function<void()>& code,
                            const std::function<detail::TaskLocation()>& waiting_at) {
    constexpr std::string_view callback = "a task";
    if (!can_be_called(plugin)) {
        return false;
    }
    os::ThrowSiteRecorder throw_site;
    std::optional<PluginFailure> failure = call_as(plugin, callback, code);
    if (!failure) {
        return true;
    }
    if (const bool is_script = store_->type_of(plugin).code.cpp_type == nullptr;
        !failure->crashed && !is_script) {
        failure->stack = std::move(throw_site.stack);
    }
    if (waiting_at) {
        detail::TaskLocation location = waiting_at();
        failure->nearby_file = std::move(location.file);
        failure->nearby_line = location.line;
    }
    disable(plugin, callback, *failure);
    return false;
}

void PluginCalls::call_cleanup(Plugin& plugin, std::string_view callback, const std::function<void()>& code) {
    if (const std::optional<PluginFailure> failure = call_as(plugin, callback, code)) {
        disable(plugin, callback, *failure);
    }
}

std::optional<PluginFailure> PluginCalls::call(const std::function<void()>& code,
                                               const os::GuardedCode* suspect) {
    return call_guarded(std::cref(code), suspect);
}

void PluginCalls::call_each(std::span<Plugin* const> plugins, std::string_view callback,
                            const std::function<void(std::size_t)>& code) {
    constexpr std::size_t batch = ProgressNotifier::units_between_signals;
    for (std::size_t first = 0; first < plugins.size(); first += batch) {
        if (first > 0) {
            graph_->pulse().working.notify();
        }
        call_each_guarded(plugins.subspan(first, std::min(batch, plugins.size() - first)), callback,
                          [&code, first](Plugin& /*plugin*/, std::size_t index) { code(first + index); });
    }
}

void PluginCalls::call_lifecycle(Plugin& plugin, std::string_view callback, void (Plugin::*member)()) {
    if (PluginState::has(plugin, PluginState::faulted)) {
        return;
    }
    const TimedZone zone = zone_for(plugin);
    const TransientWrites transient{*changes_};
    changes_->will_change(PluginState::record(plugin));
    const bool was_starting = PluginState::has(plugin, PluginState::starting);
    PluginState::set(plugin, PluginState::starting);
    const std::array only{&plugin};
    const GuardedInstanceCode suspect{*store_, only, callback};
    if (const auto failure = call_guarded([&] { (plugin.*member)(); }, &suspect)) {
        disable(plugin, callback, *failure);
    }
    PluginState::set(plugin, PluginState::starting, was_starting);
}

void PluginCalls::run_updates(FramePhase phase, float seconds) {
    // Nothing starts during a callback, so the list does not change during the loop.
    const std::span<Plugin* const> list = store_->list(phase);
    if (list.empty()) {
        return;
    }
    const auto update = [&]<void (Plugin::*Callback)(float)>(std::string_view name) {
        const auto update_part = [&](std::span<Plugin* const> part) {
            call_each_guarded(part, name, [seconds](Plugin& plugin, std::size_t /*index*/) {
                if (PluginState::has(plugin, PluginState::running)) {
                    (plugin.*Callback)(seconds);
                }
            });
        };
        Profiler* const profiler = Profiler::active();
        profiler != nullptr ? update_profiles_[phase].run(*profiler, *store_, list, std::cref(update_part))
                            : update_part(list);
    };
    if (phase == FramePhase::update) {
        update.operator()<&Plugin::on_update>("on_update");
    } else if (phase == FramePhase::fixed_update) {
        update.operator()<&Plugin::on_fixed_update>("on_fixed_update");
    } else if (phase == FramePhase::late_update) {
        update.operator()<&Plugin::on_late_update>("on_late_update");
    }
}

Plugin* PluginCalls::construct(const RegisteredType& type, EntityRecord& record) {
    Plugin* plugin = nullptr;
    const NamedGuardedCode suspect{type.schema->name, "its constructor"};
    if (const auto failure = call_guarded([&] { plugin = &store_->create(type, record); }, &suspect)) {
        report(*failure, record, type, "its constructor");
    }
    return plugin;
}

void PluginCalls::destroy_retired() {
    store_->collect([this](std::span<Plugin* const> retired) {
        for (Plugin* plugin : retired) {
            const EntityRecord& record = PluginState::record(*plugin);
            const RegisteredType& type = store_->type_of(*plugin);
            const NamedGuardedCode suspect{type.schema->name, "its destructor"};
            if (const auto failure = call_guarded([plugin] { std::destroy_at(plugin); }, &suspect)) {
                report(*failure, record, type, "its destructor");
            }
        }
    });
}

void PluginCalls::disable(Plugin& plugin, std::string_view callback, const PluginFailure& failure) {
    if (!PluginState::has(plugin, PluginState::faulted)) {
        PluginState::set(plugin, PluginState::faulted);
        store_->set_running(plugin, false);
        graph_->count_change();
        report(failure, PluginState::record(plugin), store_->type_of(plugin), callback);
    }
}

void PluginCalls::report(const PluginFailure& failure, const EntityRecord& record, const RegisteredType& type,
                         std::string_view callback) const {
    Diagnostic diagnostic = explain(failure, {type.schema->name, callback, "is disabled", assets_->root()});
    const bool is_system = &record == &graph_->system_host();
    if (!is_system) {
        diagnostic.message = concat(entity_label(record.name.text(), record.id), ": ", diagnostic.message);
        diagnostic.entity = record.id;
    }
    if (const bool is_script = type.code.context != nullptr;
        diagnostic.file.empty() && (is_script || is_system)) {
        diagnostic.file = (assets_->root() / type.schema->source_file).lexically_normal();
        diagnostic.line = type.schema->source_line;
    } else if (diagnostic.file.empty()) {
        diagnostic.file = record.scene->file;
        diagnostic.line = record.scene->line_of(record.source);
    }
    log_->report(diagnostic);
}

void PluginCalls::report(Severity severity, Entity entity, std::string_view message) const {
    report_at(severity, entity, {}, message);
}

void PluginCalls::report_at(Severity severity, Entity entity, const detail::TaskLocation& location,
                            std::string_view message) const {
    Diagnostic diagnostic{.severity = severity, .message = std::string{message}};
    const EntityRecord* record = EntityRecord::of(entity);
    if (record != nullptr) {
        diagnostic.message = concat(entity_label(record->name.text(), record->id), ": ", message);
        diagnostic.entity = record->id;
    }
    if (!location.file.empty()) {
        diagnostic.file = (assets_->root() / location.file).lexically_normal();
        diagnostic.line = location.line;
    } else if (record != nullptr && severity != Severity::info) {
        diagnostic.file = record->scene->file;
        diagnostic.line = record->scene->line_of(record->source);
    }
    log_->report(diagnostic);
}

}  // namespace tenon
