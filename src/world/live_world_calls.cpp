// Every call from a world into plugin code. Each is guarded, so that a failure costs one instance.
#include "assets/loading/data_cache.hpp"
#include "base/text.hpp"
#include "document/schema/findings.hpp"
#include "world/capture.hpp"
#include "world/guard.hpp"
#include "world/live_world.hpp"

namespace tenon {
namespace {

/// The instances that one guard calls in turn.
class InstanceSuspect final : public os::Suspect {
public:
    InstanceSuspect(std::span<Plugin* const> plugins, std::string_view callback)
        : plugins_(plugins), callback_(callback) {}

    [[nodiscard]] os::SuspectName name(std::size_t progress) const override {
        const Plugin& plugin = *plugins_[progress];
        const EntityRecord& record = PluginState::record(plugin);
        const RegisteredType& type = record.scene->world->plugins().type_of(plugin);
        return {.entity = record.name.text(),
                .type = type.schema->name,
                .callback = callback_,
                .is_script = type.code.cpp_type == nullptr};
    }

private:
    std::span<Plugin* const> plugins_;
    std::string_view callback_;
};

}  // namespace

template <class Call>
std::optional<PluginFailure> LiveWorld::contain(Call call, const os::Suspect* suspect) {
    const Batch batch{*this};
    DataCache::select_for_this_thread(*assets_);
    const int depth = callback_depth_;
    const int pauses = capture_ != nullptr ? capture_->pauses() : 0;
    std::optional<PluginFailure> failure = run_guarded(call, suspect);
    if (failure) {  // A crash runs no destructors.
        callback_depth_ = depth;
        if (capture_ != nullptr) {
            capture_->set_pauses(pauses);
        }
        crashes_ += failure->crashed ? 1 : 0;
    }
    return failure;
}

template <class Call>
void LiveWorld::contain_each(std::span<Plugin* const> plugins, std::string_view callback, Call call) {
    const InstanceSuspect suspect{plugins, callback};
    for (std::size_t first = 0; first < plugins.size();) {
        const auto call_the_rest = [plugins, first, call](os::Progress& progress) {
            const Call local = call;  // Copies that no callback can reach stay in registers.
            const std::span<Plugin* const> all = plugins;
#pragma GCC unroll 4
            for (std::size_t index = first; index < all.size(); ++index) {
                progress.store(index, std::memory_order_relaxed);
                local(*all[index], index);
            }
        };
        const std::optional<PluginFailure> failure = contain(call_the_rest, &suspect);
        if (!failure) {
            return;
        }
        disable(*plugins[failure->progress], callback, *failure);
        first = failure->progress + 1;
    }
}

bool LiveWorld::call(Plugin& plugin, std::string_view callback, const std::function<void()>& code) {
    if (PluginState::has(plugin, PluginState::faulted) || PluginState::has(plugin, PluginState::retired)) {
        return false;
    }
    const std::array only{&plugin};
    const InstanceSuspect suspect{only, callback};
    const std::optional<PluginFailure> failure = contain(std::cref(code), &suspect);
    if (failure) {
        disable(plugin, callback, *failure);
    }
    return !failure;
}

std::optional<PluginFailure> LiveWorld::call(const std::function<void()>& code, const os::Suspect* suspect) {
    return contain(std::cref(code), suspect);
}

void LiveWorld::call_each(std::span<Plugin* const> plugins, std::string_view callback,
                          const std::function<void(std::size_t)>& code) {
    for (std::size_t first = 0; first < plugins.size(); first += work_between_signals) {
        if (first > 0) {
            working.notify();
        }
        contain_each(plugins.subspan(first, std::min(work_between_signals, plugins.size() - first)), callback,
                     [&code, first](Plugin& /*plugin*/, std::size_t index) { code(first + index); });
    }
}

void LiveWorld::invoke(Plugin& plugin, std::string_view callback, void (Plugin::*member)()) {
    if (!PluginState::has(plugin, PluginState::faulted)) {
        const Capture::Pause transient{capture_};
        will_change(PluginState::record(plugin));
        const bool was_starting = PluginState::has(plugin, PluginState::starting);
        PluginState::set(plugin, PluginState::starting);
        const std::array only{&plugin};
        const InstanceSuspect suspect{only, callback};
        if (const auto failure = contain([&] { (plugin.*member)(); }, &suspect)) {
            disable(plugin, callback, *failure);
        }
        PluginState::set(plugin, PluginState::starting, was_starting);
    }
}

void LiveWorld::run(Phase phase, float seconds) {
    // Nothing starts during a callback, so the list stays as it is.
    const auto update = [&]<void (Plugin::*Callback)(float)>(std::string_view name) {
        contain_each(plugins_.list(phase), name, [seconds](Plugin& plugin, std::size_t /*index*/) {
            if (PluginState::has(plugin, PluginState::running)) {
                (plugin.*Callback)(seconds);
            }
        });
    };
    switch (phase) {
    case Phase::update:
        update.operator()<&Plugin::on_update>("on_update");
        break;
    case Phase::fixed_update:
        input_.begin_fixed_step();
        update.operator()<&Plugin::on_fixed_update>("on_fixed_update");
        input_.end_fixed_step();
        break;
    case Phase::late_update:
        update.operator()<&Plugin::on_late_update>("on_late_update");
        break;
    }
    start_pending();
}

void LiveWorld::bind(EntityRecord& record, Slot& slot, const RegisteredType* type) {
    if (type == nullptr || type->code.is_kind != slot.is_kind) {
        return;
    }
    const NamedSuspect suspect{type->schema->name, "its constructor"};
    if (const auto failure = contain([&] { slot.plugin = &plugins_.create(*type, record); }, &suspect)) {
        report(*failure, record, type->schema->name, "its constructor");
        return;
    }
    slot.key = type->code.key;
    const std::uint8_t watching = feeds_.watching(type->system_key);
    record.watchers |= watching;
    feeds_.edited(record, watching);
}

void LiveWorld::collect_plugins() {
    plugins_.collect([this](std::span<Plugin* const> retired) {
        for (Plugin* plugin : retired) {
            const EntityRecord& record = PluginState::record(*plugin);
            const TypeSchema& type = *plugins_.type_of(*plugin).schema;
            const NamedSuspect suspect{type.name, "its destructor"};
            if (const auto failure = contain([plugin] { std::destroy_at(plugin); }, &suspect)) {
                report(*failure, record, type.name, "its destructor");
            }
        }
    });
}

void LiveWorld::disable(Plugin& plugin, std::string_view callback, const PluginFailure& failure) {
    if (!PluginState::has(plugin, PluginState::faulted)) {
        PluginState::set(plugin, PluginState::faulted);
        plugins_.set_running(plugin, false);
        ++structure_revision_;
        report(failure, PluginState::record(plugin), plugins_.type_of(plugin).schema->name, callback);
    }
}

void LiveWorld::report(const PluginFailure& failure, const EntityRecord& record, std::string_view type,
                       std::string_view callback) const {
    Diagnostic diagnostic = explain(failure, {type, callback, "is disabled", assets_->root()});
    diagnostic.message = concat(entity_label(record.name.text(), record.id), ": ", diagnostic.message);
    diagnostic.entity = record.id;
    if (const RegisteredType* known = registry_->find(type);
        diagnostic.file.empty() && known != nullptr && known->code.context) {
        diagnostic.file = assets_->root() / known->schema->source_file;  // A script's.
        diagnostic.line = known->schema->source_line;
    } else if (diagnostic.file.empty()) {
        diagnostic.file = record.scene->file;
        diagnostic.line = record.scene->line_of(record.source);
    }
    log_->report(diagnostic);
}

}  // namespace tenon
