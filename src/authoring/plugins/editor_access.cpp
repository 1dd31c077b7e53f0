#include "authoring/plugins/editor_access.hpp"

#include "assets/asset_folders.hpp"
#include "assets/loading/resolved_data.hpp"
#include "assets/types/data_file.hpp"
#include "authoring/active_scene.hpp"
#include "authoring/assets/data_changes.hpp"
#include "authoring/edits/captured_edit.hpp"
#include "authoring/edits/copy_edit.hpp"
#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/files/new_assets.hpp"
#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/hierarchy/visibility.hpp"
#include "authoring/plugins/actions.hpp"
#include "authoring/scene_view/placement.hpp"
#include "base/hash.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/stored_fields.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

Result<Value> fields_of_asset(AssetLibrary& assets, const AssetRef& asset) {
    return assets.locate(asset).and_then(
        [&](const std::filesystem::path& file) { return fields_placing(assets, file); });
}

Result<Id> create_placed(SceneEdit& edit, Value fields, const AssetPlacement& placement) {
    if (!is_finite(placement.pose.position + placement.pose.angles + placement.pose.scale)) {
        return fail(concat("cannot place ", quote(placement.asset.path), ": its pose is not finite"));
    }
    if (!placement.name.empty()) {
        fields = with_member(fields, "name", Value::string(placement.name), Shape::entity);
    }
    // An instance would otherwise inherit the position and the rotation of its prefab's root.
    const Pose inherited = fields["prefab"] ? Pose{.position = Vec3{NAN}, .angles = Vec3{NAN}} : Pose{};
    const Id keyed{hash_pair(placement.parent.id().value, hash_bytes(placement.key))};
    const bool has_key = !placement.key.empty() && edit.resolved().find(keyed) == nullptr;
    return HierarchyEdit{edit}.create(
        with_pose(fields, inherited, placement.pose),
        {.parent = placement.parent ? std::optional{placement.parent.id()} : std::nullopt},
        has_key ? std::optional{keyed} : std::nullopt);
}

}  // namespace

std::vector<Entity> EditorAccess::selection() const {
    return to_select_ ? *to_select_ : workspace_->selection().entities();
}

void EditorAccess::select(const std::vector<Entity>& entities) {
    std::vector<Entity> existing = entities;
    std::erase_if(existing, [](const Entity& entity) { return !entity; });
    if (edit_ != nullptr) {
        to_select_ = std::move(existing);
    } else {
        workspace_->selection().set(existing);
    }
}

void EditorAccess::edit(std::string_view label, const std::function<void()>& changes) {
    if (edit_ != nullptr) {
        changes();
        return;
    }
    workspace_->selection().about_to_change.notify();  // Commit any text being typed first.
    edit_as(label, concat("the command ", quote(label)), changes);
    record_new_files();
}

bool EditorAccess::edit_as(std::string_view label, std::string_view callback,
                           const std::function<void()>& changes) {
    const auto run = [&](Edit& edit) {
        edit_ = &edit;
        Result<> done = edit.run_code(
            [&] { return guard_(callback, changes) ? Result<>{} : plugin_code_failed(label); }, {});
        edit_ = nullptr;
        if (const auto chosen = std::exchange(to_select_, {})) {
            edit.select(*chosen);
        }
        return done;
    };
    const bool is_kept = workspace_->edit(std::string{label}, run).has_value();
    is_kept ? write_data_changes() : data_changes_.clear();
    return is_kept;
}

Scene EditorAccess::active_scene() const {
    return view_.active_scene != nullptr ? view_.active_scene->get() : ActiveScene{*workspace_}.get();
}

std::vector<AssetRef> EditorAccess::selected_assets() const {
    std::vector<AssetRef> references;
    for (const std::string& path : workspace_->selection().assets()) {
        if (const AssetEntry* entry = workspace_->assets().index().at_path(path)) {
            references.push_back({.path = path, .id = entry->id});
        }
    }
    return references;
}

bool EditorAccess::is_hidden(Entity entity) const {
    return view_.visibility != nullptr && view_.visibility->is_hidden(entity);
}

std::optional<PickedSurface> EditorAccess::pick(const Ray& ray,
                                                const std::function<bool(Entity)>& ignored) const {
    const auto skips = [&](Entity entity) { return is_hidden(entity) || (ignored && ignored(entity)); };
    return tenon::pick(workspace_->world(), workspace_->models(), ray, skips)
        .transform([](const PickHit& hit) {
            return PickedSurface{.entity = hit.entity, .point = hit.point, .normal = hit.normal};
        });
}

std::vector<Entity> EditorAccess::meshes_in(const Bounds& region) const {
    std::vector<Entity> found = meshes_touching(workspace_->world(), workspace_->models(), region);
    std::erase_if(found, [this](Entity entity) { return is_hidden(entity); });
    return found;
}

Bounds EditorAccess::bounds(Entity entity) const {
    return world_bounds(entity, workspace_->models());
}

Bounds EditorAccess::asset_bounds(const AssetRef& asset) const {
    Bounds bounds;
    for (const LooseMesh& mesh : meshes_of_asset(*workspace_, asset)) {
        if (const auto model = mesh.model ? mesh.model : workspace_->models().model(mesh.mesh)) {
            bounds.add(model->bounds.transformed(mesh.matrix));
        }
    }
    return bounds;
}

std::vector<Entity> EditorAccess::change_scenes(std::string_view label, const SceneCommands& commands) {
    if (workspace_->play_mode().state() != PlayState::editing) {
        log_error(concat(quote(label), " works only in edit mode"));
        return {};
    }
    std::vector<Entity> made;
    edit(label, [&] {
        auto& stage = static_cast<StageEdit&>(*edit_);
        std::vector<EntityKey> keys;
        if (stage.interrupt_code([&] { return commands(stage, keys); })) {
            made.assign_range(std::views::transform(keys, &EntityKey::entity));
        }
    });
    return made;
}

std::vector<Entity> EditorAccess::place(std::span<const AssetPlacement> placements) {
    return change_scenes("Place", [&](StageEdit& stage, std::vector<EntityKey>& keys) {
        const AssetRef* known = nullptr;
        Result<Value> fields;
        return for_all(placements, [&](const AssetPlacement& placement) {
            if (known == nullptr || *known != placement.asset) {
                known = &placement.asset;
                fields = fields_of_asset(workspace_->assets(), placement.asset);
            }
            const Scene scene = placement.parent ? placement.parent.scene() : active_scene();
            return fields.and_then([&](const Value& /*fields*/) { return stage.in(scene); })
                .and_then([&](SceneEdit edit) { return create_placed(edit, *fields, placement); })
                .transform([&](Id id) { keys.push_back({.scene = scene, .id = id}); });
        });
    });
}

Entity EditorAccess::replace(Entity entity, const AssetRef& asset) {
    const EntityKey key = EntityKey::of(entity);
    const std::vector<Entity> made =
        change_scenes("Replace", [&](StageEdit& stage, std::vector<EntityKey>& keys) {
            keys.push_back(key);
            return fields_of_asset(workspace_->assets(), asset).and_then([&](const Value& fields) {
                return stage.in(key.scene).and_then(
                    [&](SceneEdit edit) { return HierarchyEdit{edit}.replace(key.id, fields); });
            });
        });
    return made.empty() ? Entity{} : made.front();
}

std::vector<Entity> EditorAccess::duplicate(const std::vector<Entity>& entities) {
    return change_scenes("Duplicate", [&](StageEdit& stage, std::vector<EntityKey>& keys) {
        return for_all(workspace_->world().scenes(), [&](const Scene& scene) -> Result<> {
            const std::vector<Id> ids = ids_within(scene, entities);
            if (ids.empty()) {
                return {};
            }
            return stage.in(scene)
                .and_then([&](SceneEdit edit) { return CopyEdit{edit}.duplicate(ids); })
                .transform([&](const std::vector<Id>& copies) {
                    for (const Id id : copies) {
                        keys.push_back({.scene = scene, .id = id});
                    }
                });
        });
    });
}

void EditorAccess::set_previewed(std::vector<Entity> entities) {
    workspace_->stage().preview().entities = std::move(entities);
}

std::vector<std::pair<Entity, std::string>> EditorAccess::take_entered_values() {
    std::vector<std::pair<Entity, std::string>> entered;
    for (const auto& [entity, path] : std::exchange(workspace_->stage().preview().entered, {})) {
        const bool is_in_plugin = path.front() == "components" || path.front() == "kind";
        entered.emplace_back(entity,
                             join_text(FieldPath{path.begin() + (is_in_plugin ? 1 : 0), path.end()}, "."));
    }
    return entered;
}

AssetRef EditorAccess::create_file(std::string_view path, std::string_view bytes) {
    AssetLibrary& assets = workspace_->assets();
    const std::filesystem::path wanted = (assets.root() / path).lexically_normal();
    const std::optional<std::string> relative = assets.index().relative(wanted);
    if (!relative || !wanted.has_filename() || !is_place_for_assets(assets.root(), *relative)) {
        log_error(concat("cannot create ", quote(path), ": name a file in a visible folder of the project"));
        return {};
    }
    const std::filesystem::path file = unused_path(wanted, false);
    const Result<AssetRef> reference = write_file(file, bytes).and_then([&] {
        new_files_.push_back(file);
        assets.refresh(file);
        return assets.reference_to(file);
    });
    workspace_->log().succeeded(reference);
    if (edit_ == nullptr) {
        record_new_files();
    }
    return reference.value_or(AssetRef{});
}

AssetRef EditorAccess::create_data_file(std::string_view path, const TypeId& id, const ValueType& type,
                                        void* values) {
    AssetLibrary& assets = workspace_->assets();
    const AssetType* data_type = assets.types().find(id.key);
    if (data_type == nullptr) {
        log_error(concat("cannot create ", quote(path), ": its type is not registered with TENON_DATA"));
        return {};
    }
    const Value stored = without_defaults(saved_with_ids(type, values), *data_type->values);
    return create_file(path, to_json(make_data_file(data_type->category, IdSource{}.next(), stored)));
}

Value EditorAccess::saved_with_ids(const ValueType& type, void* values) const {
    return map_assets(ValueSaver::save(type, values), [this](const AssetRef& asset) {
        return std::optional{with_asset_id(asset, workspace_->assets()).value_or(asset)};
    });
}

bool EditorAccess::read_data_file(const AssetRef& asset, const TypeId& id, const ValueType& type,
                                  void* values) const {
    const AssetLibrary& assets = workspace_->assets();
    const AssetType* data_type = asset ? assets.types().find(id.key) : nullptr;
    const Value stored =
        data_type != nullptr ? resolve_data(assets.index(), asset, data_type->category).values : Value{};
    return stored && load_value(stored, type, values);
}

void EditorAccess::edit_data_file(std::string_view label, const AssetRef& asset, const ValueType& type,
                                  void* before, void* after) {
    Result<Transaction> change = data_asset_change(workspace_->assets().index(), std::string{label}, asset,
                                                   saved_with_ids(type, before), saved_with_ids(type, after));
    if (workspace_->log().succeeded(change) && !change->empty()) {
        data_changes_.push_back(*std::move(change));
    }
    if (edit_ == nullptr) {
        write_data_changes();
    }
}

void EditorAccess::write_data_changes() {
    for (Transaction& change : std::exchange(data_changes_, {})) {
        workspace_->log().succeeded(workspace_->stage().write(std::move(change)));
    }
}

void EditorAccess::record_new_files() {
    for (const std::filesystem::path& file : std::exchange(new_files_, {})) {
        workspace_->stage().record("Create " + file.filename().native(), {{.to = file}});
        workspace_->files_changed({&file, 1});
    }
}

void EditorAccess::log(Severity severity, std::string_view message) {
    workspace_->log().report({.severity = severity, .message = concat(name_, ": ", message)});
}

}  // namespace tenon
