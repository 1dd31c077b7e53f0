// A world's scenes and entities. The files beside this have its plugins, its calls to them, and reloading.
#include "world/live_world.hpp"

#include "base/assert.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/schema/findings.hpp"
#include "world/capture.hpp"
#include "world/loading/scene_binding.hpp"
#include "world/loading/spawn_cache.hpp"

#include <algorithm>

namespace tenon {

namespace {

// Each load or spawn that an on_attach starts is a level deeper, and a scene or prefab may well name itself.
constexpr int max_callback_depth = 128;

}  // namespace

LiveWorld::LiveWorld(std::shared_ptr<const Registry> registry, AssetLibrary& assets, Log& log,
                     std::uint64_t seed)
    : registry_(std::move(registry)), assets_(&assets), log_(&log), ids_(seed), random_(~seed), input_(&log),
      spawnable_(std::make_unique<SpawnCache>()) {
    plugins_.use(registry_);
    assets.use_types(registry_->asset_types());
}

LiveWorld::~LiveWorld() {
    clear();
}

void LiveWorld::clear() {
    for (std::vector<Scene> loaded = scenes(); !loaded.empty(); loaded = scenes()) {  // on_stop may make more
        std::ranges::for_each(loaded, &Scene::unload);
        collect();
    }
    collect();
    playing_ = false;
}

std::vector<Scene> LiveWorld::scenes() const {
    std::vector<Scene> loaded;
    for (const auto& scene : scenes_) {
        if (scene->loaded) {
            loaded.push_back(handle(*scene));
        }
    }
    return loaded;
}

SceneRecord* LiveWorld::record(const Scene& scene) {
    if (scene.world_ == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(scene.world_->scenes_, scene.serial_, &SceneRecord::serial);
    return found != scene.world_->scenes_.end() && (*found)->loaded ? found->get() : nullptr;
}

Scene LiveWorld::load_scene(const AssetRef& scene) {
    const Result<Scene> loaded = assets_->locate(scene).and_then([this](const std::filesystem::path& file) {
        return callback_depth_ < max_callback_depth ? load_scene_file(*this, file)
                                                    : fail("scenes are loading each other without end", file);
    });
    return log_->succeeded(loaded) ? *loaded : Scene{};
}

SceneRecord& LiveWorld::add_scene(std::filesystem::path file) {
    SceneRecord& scene = *scenes_.emplace_back(std::make_unique<SceneRecord>());
    scene.world = this;
    scene.serial = next_scene_serial_++;
    scene.file = std::move(file);
    scene.root.scene = &scene;
    ++structure_revision_;
    return scene;
}

void LiveWorld::remove_scene(SceneRecord& scene) {
    destroy(scene.root);
}

EntityRecord& LiveWorld::parent_for_new(Entity parent) {
    if (EntityRecord* above = EntityRecord::of(parent)) {
        return *above;
    }
    // A scene with no file may be what is left of an earlier level.
    auto first = std::ranges::find_if(scenes_, [this](const auto& scene) {
        return !scene->root.dying && !(playing_ && scene->file.empty());
    });
    first = first != scenes_.end()
                ? first
                : std::ranges::find_if(scenes_, [](const auto& scene) { return !scene->root.dying; });
    return first != scenes_.end() ? (*first)->root : add_scene({}).root;
}

Entity LiveWorld::create(std::string_view name, Entity parent) {
    return create_under(parent_for_new(parent), name);
}

Entity LiveWorld::instantiate(std::string_view kind, std::string_view name, Entity parent) {
    const RegisteredType* type = registry_->find(kind);
    if (type == nullptr || !type->code.is_kind) {
        const std::vector<KindInfo> known = kinds();
        const std::vector<std::string_view> names{std::from_range,
                                                  std::views::transform(known, &KindInfo::name)};
        log_->error(concat("cannot instantiate ", quote(kind), ": no TENON_KIND registers it",
                           did_you_mean(kind, names)));
        return {};
    }
    const Entity entity = create(name.empty() ? type->schema->display_name : name, parent);
    if (EntityRecord* record = EntityRecord::of(entity)) {
        add_from_code(*record, *type);
    }
    return entity;
}

std::vector<KindInfo> LiveWorld::kinds() const {
    std::vector<KindInfo> kinds;
    for (const auto& [name, type] : registry_->schema().types()) {
        if (type.is_kind) {
            kinds.push_back(
                {.name = name, .display_name = type.display_name, .icon = type.icon, .shelf = type.shelf});
        }
    }
    return kinds;
}

Entity LiveWorld::spawn_prepared(const AssetRef& prefab, Entity parent, void* context,
                                 void (*prepare)(void*, Entity)) {
    const std::shared_ptr<Spawnable> instance = spawnable_->find(prefab, *assets_, registry_, *log_);
    EntityRecord& above = parent_for_new(parent);
    if (!instance || above.dying) {
        return {};
    }
    if (callback_depth_ >= max_callback_depth) {
        log_->error(concat(quote(prefab.path), " is being spawned from on_attach without end"));
        return {};
    }
    return spawn_under(above, instance->stamp, unused_id(*above.scene), [&](EntityRecord& root) {
        if (capture_ != nullptr) {
            capture_->created(root, encode(prefab));
        }
        if (prepare != nullptr) {
            prepare(context, root.handle());
        }
    });
}

Entity LiveWorld::create_under(EntityRecord& parent, std::string_view name) {
    if (parent.dying) {
        return {};
    }
    EntityRecord& record = add_record(*parent.scene, unused_id(*parent.scene));
    record.name = Value::string(name);
    place(record, parent, parent.last_child);
    if (capture_ != nullptr) {
        capture_->created(record);
    }
    return record.handle();
}

Id LiveWorld::unused_id(const SceneRecord& scene) {
    Id id = ids_.next();
    while (scene.by_id.contains(id)) {
        id = ids_.next();
    }
    return id;
}

EntityRecord& LiveWorld::add_record(SceneRecord& scene, Id id) {
    constexpr std::uint32_t runaway_entity_count = 10'000'000;  // Code that goes on would use up all memory.
    count_work();
    const bool reused = !free_records_.empty();
    EntityRecord& record =
        reused ? *free_records_.back()
               : *::new (record_memory_.allocate(sizeof(EntityRecord), alignof(EntityRecord))) EntityRecord{};
    if (reused) {
        free_records_.pop_back();
    } else {
        if (record_count_ >= runaway_entity_count) {
            os::end_guarded_call_fatally("kept creating entities until there were over 10 million");
        }
        TENON_ASSERT(record_count_ < EntityRecord::index_mask);
        record.index = ++record_count_ & EntityRecord::index_mask;
    }
    record.scene = &scene;
    record.id = record.source = id;
    scene.by_id.insert(id, record);
    return record;
}

void LiveWorld::place(EntityRecord& record, EntityRecord& parent, EntityRecord* previous) {
    record.link(parent, previous);
    record.unsettle();
    for (EntityRecord* below = &record; below != nullptr; below = below->next_below(record)) {
        feeds_.edited(*below, below->watchers);
        if (below->scene != parent.scene) {
            below->scene->by_id.erase(below->id);
            below->scene = parent.scene;
            below->id = parent.scene->by_id.contains(below->id) ? unused_id(*parent.scene) : below->id;
            below->scene->by_id.insert(below->id, *below);
        }
    }
    refresh_activity(record);
}

void LiveWorld::rename(EntityRecord& record, Value name) {
    record.name = std::move(name);
    ++structure_revision_;
}

void LiveWorld::refresh_activity(EntityRecord& top) {
    ++structure_revision_;
    for (EntityRecord* record = &top; record != nullptr;) {
        const bool awake = record->active && record->parent->awake;
        const bool changed = record->awake != awake;
        record->awake = awake;
        if (changed) {
            feeds_.edited(*record, record->watchers);
            for (const Slot& slot : record->slots) {
                if (slot.plugin != nullptr && !awake) {
                    plugins_.set_running(*slot.plugin, false);
                }
            }
            if (!record->slots.empty()) {
                pending_starts_.push_back(record->handle());
            }
        }
        record = record->next_below(top, changed);
    }
}

void LiveWorld::destroy(EntityRecord& top) {
    if (top.dying) {
        return;
    }
    // Everything is detached while all of it can still be seen. `dying` keeps callbacks from adding to it.
    const Batch batch{*this};
    std::vector<EntityRecord*> doomed;
    std::vector<Plugin*> plugins;
    for (EntityRecord* record = &top; record != nullptr; record = record->next_below(top)) {
        record->dying = true;
        doomed.push_back(record);
        append_plugins(*record, plugins);
    }
    detach(plugins);

    top.unlink();
    for (EntityRecord* record : doomed) {
        if (record->dead) {
            continue;  // A callback destroyed something above it meanwhile.
        }
        count_work();
        for (Slot& slot : record->slots) {
            unbind(*record, slot);
        }
        record->dead = true;
        ++record->generation;
        if (record == &record->scene->root) {
            record->scene->loaded = false;
        } else {
            record->scene->by_id.erase(record->id);
            dead_records_.push_back(record);
        }
    }
    ++structure_revision_;
}

void LiveWorld::collect() {
    if (callback_depth_ > 0) {
        return;
    }
    const Batch destructors{*this};
    scheduler_.collect();
    collect_plugins();
    for (EntityRecord* record : std::exchange(dead_records_, {})) {
        count_work();
        const std::uint32_t index = record->index;
        const std::uint32_t generation = record->generation;
        record->slots.clear(slot_memory_);
        std::destroy_at(record);
        std::construct_at(record);
        record->index = index & EntityRecord::index_mask;
        record->generation = generation;
        free_records_.push_back(record);
    }
    std::erase_if(scenes_, [](const auto& scene) { return !scene->loaded; });
}

void LiveWorld::will_change(EntityRecord& record) {
    if (capture_ != nullptr && !record.dead) {
        capture_->will_change(record);
    }
}

std::vector<EntityRecord*> LiveWorld::all_records() const {
    std::vector<EntityRecord*> all;
    for (const auto& scene : scenes_) {
        for (EntityRecord* record = scene->loaded ? scene->root.first_child : nullptr; record != nullptr;
             record = record->next_below(scene->root)) {
            all.push_back(record);
        }
    }
    return all;
}

Entity LiveWorld::find(Id id) const {
    for (const auto& scene : scenes_) {
        if (const Entity entity = handle(*scene).find(id)) {
            return entity;
        }
    }
    return {};
}

Entity LiveWorld::find(std::string_view name) const {
    for (const auto& scene : scenes_) {
        if (const Entity entity = handle(*scene).find(name)) {
            return entity;
        }
    }
    return {};
}

std::vector<Entity> LiveWorld::entities_with_type(const TypeId& type) const {
    std::vector<Entity> entities;
    each_instance(type, [&](const Plugin& plugin) { entities.push_back(plugin.entity()); });
    return entities;
}

void* LiveWorld::find_service(TypeKey key) const {
    const auto found = services_.find(key);
    return found == services_.end() ? nullptr : found->second;
}

ChangeFeed& LiveWorld::open_feed(std::vector<TypeKey> types) {
    ChangeFeed& feed = feeds_.open(std::move(types));
    for (EntityRecord* record : all_records()) {
        refresh_watchers(*record);
    }
    return feed;
}

void LiveWorld::close_feed(ChangeFeed& feed) {
    ChangeFeeds::close(feed);
    for (EntityRecord* record : all_records()) {
        refresh_watchers(*record);
    }
}

void LiveWorld::refresh_watchers(EntityRecord& record) {
    std::uint8_t watchers = 0;
    for (const Slot& slot : record.slots) {
        watchers |= slot.plugin != nullptr ? feeds_watching(*slot.plugin) : std::uint8_t{0};
    }
    feeds_.edited(record, watchers & static_cast<std::uint8_t>(~std::exchange(record.watchers, watchers)));
}

void LiveWorld::report(Severity severity, Entity entity, std::string_view message) const {
    Diagnostic diagnostic{.severity = severity, .message = std::string{message}};
    if (const EntityRecord* record = EntityRecord::of(entity)) {
        diagnostic.message = concat(entity_label(record->name.text(), record->id), ": ", message);
        diagnostic.entity = record->id;
        if (severity != Severity::info) {
            diagnostic.file = record->scene->file;
            diagnostic.line = record->scene->line_of(record->source);
        }
    }
    log_->report(diagnostic);
}

}  // namespace tenon
