#include "world/plugins/components.hpp"

#include "world/types/value_archive.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {

Slot& Components::add_slot(EntityRecord& record, Value type, Value values, bool is_kind) {
    const RegisteredType* registered = store_->registry()->find(type.text());
    return add_slot(record, {.type = std::move(type), .values = std::move(values), .is_kind = is_kind},
                    registered);
}

Slot& Components::add_slot(EntityRecord& record, Slot slot, const RegisteredType* type) {
    Slot& added = record.slots.add(std::move(slot), graph_->slot_memory());
    bind(record, added, type);
    graph_->count_change();
    return added;
}

void Components::add_from_code(EntityRecord& record, const RegisteredType& type) {
    const Entity entity = record.handle();
    if (Plugin* plugin = add_slot(record, {.type = type.name, .is_kind = type.code.is_kind}, &type).plugin) {
        const CallbackScope nothing_starts{*calls_};
        lifecycle_->attach({&plugin, 1});
        if (type.code.is_kind) {
            lifecycle_->notify_created(entity);
        }
    }
    lifecycle_->start_pending();
}

void Components::remove_slot(EntityRecord& record, std::string_view type) {
    const bool had_geometry = record.has_geometry;
    Plugin* plugin = record.slot(type) != nullptr ? record.slot(type)->plugin : nullptr;
    if (plugin != nullptr) {
        lifecycle_->detach({&plugin, 1});
    }
    if (Slot* slot = record.slot(type);
        slot != nullptr && slot->plugin == plugin) {  // on_detach may have removed it already.
        unbind(record, *slot);
        record.slots.erase(*slot);
        graph_->count_change();
    }
    if (had_geometry) {
        match_renderer_to_geometry(record);
    }
}

void Components::bind(EntityRecord& record, Slot& slot, const RegisteredType* type) {
    if (type == nullptr || type->code.is_kind != slot.is_kind) {
        return;
    }
    slot.plugin = calls_->construct(*type, record);
    if (slot.plugin != nullptr) {
        slot.key = type->code.key;
        const std::uint8_t watching = graph_->feeds().watching(slot.key);
        record.watchers |= watching;
        graph_->feeds().edited(record, watching);
    }
}

void Components::unbind(EntityRecord& record, Slot& slot) {
    if (slot.plugin == nullptr) {
        return;
    }
    Plugin& plugin = *std::exchange(slot.plugin, nullptr);
    store_->retire(plugin);
    if (record.has_geometry && geometry_.at(&record).supplier == &plugin) {
        geometry_.erase(&record);
        record.has_geometry = false;
        changes_->edited(record, type_key<MeshRenderer>);
    }
    if (record.watchers != 0) {
        changes_->edited(record, slot.key);
        changes_->refresh_watchers(record);
    }
}

void Components::load_values(Plugin& plugin, const Value& values) {
    EntityRecord& record = PluginState::record(plugin);
    const RegisteredType& type = store_->type_of(plugin);
    ValueLoader loader{values, SceneGraph::handle(*record.scene)};
    calls_->call_each(std::array{&plugin}, "serialize",
                      [&](std::size_t) { type.code.serialize(plugin, loader); });
    changes_->edited(record, type.code.key);
    if (const Value& flag = values[enabled_key]; flag && type.schema->value->has_enabled_flag) {
        lifecycle_->set_enabled(plugin, flag.as_bool() != false);
    }
}

Value Components::live_values(Plugin& plugin) {
    ValueSaver saver;
    const RegisteredType& type = store_->type_of(plugin);
    calls_->call_each(std::array{&plugin}, "serialize",
                      [&](std::size_t) { type.code.serialize(plugin, saver); });
    return with_enabled_flag(saver.finish(), plugin, type);
}

/// Calls `visit(Plugin&)` for each instance that Entity::get() would find for that type. Instances of the
/// exact type come first, followed by each subclass in turn, oldest first. Instances that `visit` adds are
/// skipped.
template <class Visit>
void Components::each_instance(const TypeId& type, Visit visit) const {
    const std::uint64_t made_before = store_->instances_made();
    const auto visit_all_of = [&](TypeKey key, bool is_subclass) {
        const std::vector<Plugin*>& instances = store_->instances(key);
        const std::size_t count = store_->count_among_first(key, made_before);
        for (std::size_t index = 0; index < count; ++index) {
            Plugin& plugin = *instances[index];
            if (!PluginState::has(plugin, PluginState::retired) &&
                (!is_subclass || PluginState::record(plugin).find_slot(type)->plugin == &plugin)) {
                visit(plugin);
            }
        }
    };
    visit_all_of(type.key, false);
    for (const TypeKey subclass : graph_->subclasses().subclasses_of(type)) {
        visit_all_of(subclass, true);
    }
}

std::vector<Entity> Components::entities_with(const TypeId& type) const {
    std::vector<Entity> entities;
    each_instance(type,
                  [&](const Plugin& plugin) { entities.push_back(PluginState::record(plugin).handle()); });
    return entities;
}

void Components::visit_each(std::span<const detail::QueryTerm> terms, void* context,
                            detail::QueryVisitor visitor) {
    const std::size_t queued = lifecycle_->queued_starts();
    {
        const CallbackScope nothing_is_freed{*calls_};
        std::array<Plugin*, detail::max_query_terms> found{};
        const auto find_others = [&](EntityRecord& record) {
            for (std::size_t index = 1; index < terms.size(); ++index) {
                const Slot* slot = record.find_slot(terms[index].type);
                if (slot == nullptr || PluginState::has(*slot->plugin, PluginState::switched_off)) {
                    return false;
                }
                found[index] = slot->plugin;
            }
            return true;
        };
        const bool writes = std::ranges::any_of(terms, &detail::QueryTerm::writes);
        each_instance(terms.front().type, [&](Plugin& first) {
            EntityRecord& record = PluginState::record(first);
            found[0] = &first;
            if (!PluginState::is_on(first) || !find_others(record)) {
                return;
            }
            for (std::size_t index = 0; writes && index < terms.size(); ++index) {
                if (terms[index].writes) {
                    will_change(*found[index]);
                }
            }
            visitor(context, record.handle(), found.data());
        });
    }
    if (lifecycle_->queued_starts() > queued) {
        lifecycle_->start_pending();
    }
}

void Components::set_geometry(const Plugin& supplier, std::shared_ptr<const Model> model) {
    EntityRecord& record = PluginState::record(supplier);
    if (PluginState::has(supplier, PluginState::retired)) {
        return;
    }
    geometry_.insert_or_assign(&record, SuppliedGeometry{.supplier = &supplier, .model = std::move(model)});
    record.has_geometry = true;
    match_renderer_to_geometry(record);
    changes_->edited(record, type_key<MeshRenderer>);
}

std::shared_ptr<const Model> Components::geometry_of(const EntityRecord& record) const {
    return record.has_geometry ? geometry_.at(&record).model : nullptr;
}

void Components::match_renderer_to_geometry(EntityRecord& record) {
    const Slot* renderer = record.find_slot(type_id<MeshRenderer>);
    const bool needed = record.has_geometry;
    if (record.dying || (needed ? renderer != nullptr : renderer == nullptr || renderer->values)) {
        return;
    }
    const TransientWrites transient{*changes_};
    changes_->will_change(record);
    if (needed) {
        add_from_code(record, *store_->registry()->find(type_key<MeshRenderer>));
    } else {
        remove_slot(record, type_name<MeshRenderer>);
    }
}

}  // namespace tenon
