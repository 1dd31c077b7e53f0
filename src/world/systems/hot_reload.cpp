#include "world/systems/hot_reload.hpp"

#include "assets/asset_library.hpp"
#include "base/assert.hpp"
#include "base/os/faults/stack_trace.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/former_names.hpp"
#include "world/scheduling/reload_handover.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Returns whether loading `values` would give the attribute its current value.
bool loads_as(const Value& values, const ValueSchema& type, const Member& live) {
    const Value& given = values[live.name()];
    const Value& initial = type.initial[live.name()];
    if (live.value == (given ? given : initial)) {
        return true;
    }
    const AttributeSchema* attribute = type.attribute(live.name());
    return attribute != nullptr && effective_value(live.value, *attribute->type, initial) ==
                                       effective_value(given, *attribute->type, initial);
}

/// Replaces former names with the current type and attribute names, in a slot that has no instance.
void adopt_names(EntityRecord& record, Slot& slot, const Schema& schema) {
    const TypeSchema* type = schema.find_current_or_former(slot.type.text());
    if (type != nullptr && (type->name == slot.type.text() || record.slot(type->name) == nullptr)) {
        slot.type = Value::string(type->name);
        slot.values = schema.has_former_names() ? adopt_former_names(slot.values, *type->value) : slot.values;
    }
}

/// The state that an old instance passes to the instance that replaces it.
struct Handover {
    bool started = false;
    Value state;
};

struct Successor {
    Plugin* plugin = nullptr;
    Value values;
    // May be null. The old instance is destroyed, so this is only a key.
    const Plugin* predecessor = nullptr;
};

/// Tells whether an address is in a library that only the former registry uses.
class ReplacedLibraries {
public:
    ReplacedLibraries(const Registry& former, const Registry& next) : former_(&former), next_(&next) {}

    bool operator()(const void* address) {
        const auto [known, is_new] = answers_.try_emplace(address);
        if (is_new) {
            const std::filesystem::path library =
                os::library_holding(reinterpret_cast<std::uintptr_t>(address));
            known->second = uses(*former_, library) && !uses(*next_, library);
        }
        return known->second;
    }

private:
    static bool uses(const Registry& registry, const std::filesystem::path& library) {
        const auto is_inside = [&library](const RegisteredType& type) {
            return os::library_holding(reinterpret_cast<std::uintptr_t>(type.code.construct)) == library;
        };
        return std::ranges::any_of(registry.systems(), is_inside, &RegisteredSystem::type) ||
               std::ranges::any_of(std::views::keys(registry.schema().types()),
                                   [&](const std::string& name) { return is_inside(*registry.find(name)); });
    }

    const Registry* former_;
    const Registry* next_;
    std::map<const void*, bool> answers_;
};

class HotReload {
public:
    HotReload(const ReloadTarget& world, std::shared_ptr<const Registry> registry)
        : world_(world), registry_(std::move(registry)) {}

    void run() {
        const std::shared_ptr<const Registry> former_code = world_.store.registry();
        const PluginStore::Lists update_order = world_.store.lists();
        note_what_is_running();
        stop_systems();
        detach_components();
        remove_systems();

        // No slot is added or removed from here until the new instances attach.
        unbind_components();
        world_.hierarchy.collect();
        world_.store.use(registry_);
        world_.assets.use_types(registry_->asset_types());
        world_.graph.use(registry_->subclasses());
        construct_systems();
        bind_components();

        const std::vector<Plugin*> plugins{std::from_range,
                                           std::views::transform(successors_, &Successor::plugin)};
        world_.calls.call_each(plugins, "serialize", [this](std::size_t index) { load(successors_[index]); });
        world_.graph.count_change();
        for (const Successor& successor : successors_) {
            activities_.before_attach(*successor.plugin, successor.predecessor);
        }
        world_.lifecycle.attach(plugins);
        resume_systems();
        for (const Successor& successor : successors_) {
            activities_.after_attach(*successor.plugin, successor.predecessor);
        }
        activities_.finish(ReplacedLibraries{*former_code, *registry_});
        world_.lifecycle.start_pending();
        remove_unused_renderers();
        world_.store.order_as(update_order, predecessors_);
    }

private:
    [[nodiscard]] bool is_outdated(const Plugin& plugin) const {
        const RegisteredType& type = world_.store.type_of(plugin);
        const RegisteredType* next = registry_->find_counterpart(type);
        return next == nullptr || !next->same_code_as(type);
    }

    [[nodiscard]] std::vector<Plugin*> outdated_components() const {
        std::vector<Plugin*> plugins;
        for (const EntityRecord* record : world_.graph.all_records()) {
            append_plugins(*record, plugins);
        }
        std::erase_if(plugins, [this](const Plugin* plugin) { return !is_outdated(*plugin); });
        return plugins;
    }

    [[nodiscard]] std::vector<Plugin*> outdated_systems() const {
        std::vector<Plugin*> plugins;
        for (const SystemInstance& system : std::views::reverse(world_.systems.instances())) {
            if (is_outdated(*system.plugin)) {
                plugins.push_back(system.plugin);
            }
        }
        return plugins;
    }

    /// Saves each instance's activities and its `started` flag, because detaching clears both.
    void note_what_is_running() {
        std::vector<Plugin*> plugins = outdated_systems();
        plugins.append_range(outdated_components());
        for (const Plugin* plugin : plugins) {
            handovers_[plugin].started = PluginState::has(*plugin, PluginState::started);
        }
        activities_.save(plugins);
    }

    void stop_systems() {
        const CallbackScope scope{world_.calls};
        const std::vector<Plugin*> systems = outdated_systems();
        for (Plugin* system : systems) {
            PluginState::set(*system, PluginState::reloading);
        }
        world_.lifecycle.stop(systems);
    }

    void detach_components() {
        std::vector<Plugin*> plugins;
        do {  // Repeat, because on_detach may add more components.
            const CallbackScope scope{world_.calls};
            plugins = outdated_components();
            std::erase_if(plugins, [](const Plugin* plugin) {
                return !PluginState::has(*plugin, PluginState::attached);
            });
            for (Plugin* plugin : plugins) {
                PluginState::set(*plugin, PluginState::reloading);
            }
            world_.lifecycle.detach(plugins);
        } while (!plugins.empty());
    }

    void remove_systems() {
        const auto remember = [this](const SystemInstance& system) {
            const Value& settings = world_.systems.settings_of(*system.type);
            Value changed = world_.playing ? changed_values(*system.plugin, settings) : Value{};
            if (!system.plugin->enabled()) {
                changed = with_enabled_flag(changed, *system.plugin, system.type->type);
            }
            save_state(*system.plugin);
            former_systems_[std::string{system.type->name()}] = {.values = std::move(changed),
                                                                 .predecessor = system.plugin};
        };
        world_.systems.remove_if([this](const SystemInstance& system) { return is_outdated(*system.plugin); },
                                 remember);
        if (!former_systems_.empty()) {
            detach_components();  // The systems' on_detach may have added components.
        }
    }

    void unbind_components() {
        for (EntityRecord* record : world_.graph.all_records()) {
            const bool had_geometry = record->has_geometry;
            for (Slot& slot : record->slots) {
                if (slot.plugin == nullptr || !is_outdated(*slot.plugin)) {
                    continue;
                }
                carry_values_over(slot);
                save_state(*slot.plugin);
                former_slots_[&slot] = slot.plugin;
                world_.components.unbind(*record, slot);
            }
            if (had_geometry && !record->has_geometry) {
                lost_geometry_.push_back(record->handle());
            }
        }
    }

    void save_state(Plugin& plugin) {
        ValueSaver state{SceneGraph::handle(*PluginState::record(plugin).scene)};
        world_.calls.call_each(std::array{&plugin}, "TENON_STATE", [&](std::size_t) {
            world_.store.type_of(plugin).code.serialize_state(plugin, state);
        });
        handovers_[&plugin].state = state.finish();
    }

    /// Returns the attributes whose values have changed since `stored` was loaded.
    [[nodiscard]] Value changed_values(Plugin& plugin, const Value& stored) const {
        const RegisteredType& type = world_.store.type_of(plugin);
        ValueSaver saver{SceneGraph::handle(*PluginState::record(plugin).scene)};
        world_.calls.call_each(std::array{&plugin}, "serialize",
                               [&](std::size_t) { type.code.serialize(plugin, saver); });
        const Value live = saver.finish();
        Value changed;
        for (const Member& attribute : live.members()) {
            if (!loads_as(stored, *type.schema->value, attribute)) {
                changed = with_member(changed, attribute.name(), attribute.value);
            }
        }
        return changed;
    }

    /// Keeps the values that changed at run time. An unchanged attribute follows the new code's default.
    void carry_values_over(Slot& slot) const {
        if (!world_.playing && slot.values) {
            return;  // In edit mode, the values always come from the document.
        }
        const RegisteredType& type = world_.store.type_of(*slot.plugin);
        const Value changed = changed_values(*slot.plugin, slot.values);
        if (type.schema->value->has_enabled_flag) {
            slot.values = with_enabled_flag(with_member(slot.values, enabled_key, {}), *slot.plugin, type);
        }
        for (const Member& attribute : changed.members()) {
            slot.values = with_member(slot.values, attribute.name(), attribute.value);
        }
    }

    void construct_systems() {
        for (Plugin* plugin :
             world_.systems.exist() ? world_.systems.construct_missing() : std::vector<Plugin*>{}) {
            Successor successor = former_systems_[world_.store.type_of(*plugin).schema->name];
            successor.plugin = plugin;
            successors_.push_back(std::move(successor));
        }
    }

    void bind_components() {
        for (EntityRecord* record : world_.graph.all_records()) {
            for (Slot& slot : record->slots) {
                if (slot.plugin != nullptr) {
                    continue;
                }
                adopt_names(*record, slot, registry_->schema());
                world_.components.bind(*record, slot, registry_->find(slot.type.text()));
                if (slot.plugin != nullptr) {
                    successors_.emplace_back(slot.plugin, slot.values, former_slots_[&slot]);
                }
            }
        }
    }

    void load(const Successor& successor) {
        Plugin& plugin = *successor.plugin;
        const RegisteredType& type = world_.store.type_of(plugin);
        const Scene scene = SceneGraph::handle(*PluginState::record(plugin).scene);
        ValueLoader loader{successor.values, scene};
        load_enabled_flag(plugin, type, successor.values);
        type.code.serialize(plugin, loader);
        if (successor.predecessor != nullptr) {
            const Handover& handover = handovers_.at(successor.predecessor);
            predecessors_[&plugin] = successor.predecessor;
            PluginState::set(plugin, PluginState::reloading);
            PluginState::set(plugin, PluginState::resumes, handover.started);
            ValueLoader state{handover.state, scene};
            type.code.serialize_state(plugin, state);
        }
    }

    /// Restarts the reloaded systems. If no component was reloaded, they would otherwise wait for the next
    /// frame.
    void resume_systems() {
        if (std::ranges::any_of(former_systems_, [this](const auto& entry) {
                return entry.second.predecessor != nullptr && handovers_.at(entry.second.predecessor).started;
            })) {
            world_.systems.start_first();
            world_.lifecycle.start_pending();
        }
    }

    /// Removes a renderer that was added for a plugin's geometry, if the new code supplies no geometry.
    void remove_unused_renderers() const {
        for (const Entity& entity : lost_geometry_) {
            if (EntityRecord* record = EntityRecord::of(entity)) {
                world_.components.match_renderer_to_geometry(*record);
            }
        }
    }

    ReloadTarget world_;
    std::shared_ptr<const Registry> registry_;
    ReloadHandover activities_{world_.scheduler, world_.store, world_.calls};
    entt::dense_map<const Plugin*, Handover> handovers_;
    std::map<std::string, Successor> former_systems_;  // Keyed by name. `plugin` is not set in these.
    entt::dense_map<const Slot*, const Plugin*> former_slots_;
    std::vector<Entity> lost_geometry_;
    std::vector<Successor> successors_;
    entt::dense_map<const Plugin*, const Plugin*> predecessors_;
};

}  // namespace

void hot_reload(const ReloadTarget& world, std::shared_ptr<const Registry> registry) {
    TENON_ASSERT(world.calls.depth() == 0);
    HotReload{world, std::move(registry)}.run();
}

}  // namespace tenon
